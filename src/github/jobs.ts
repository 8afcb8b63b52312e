import type { ReportedStep } from '../analysis/request.js'
import { withoutMatrixValues } from '../report/jobs.js'
import type { Input } from '../sources/input.js'
import { FULL_PAGES, type GitHubClient, type Octokit } from './client.js'
import { download } from './download.js'

/** Of the jobs that did not pass, one is `allowed` by `continue-on-error`, or `ignored` by the config. */
export type JobState =
  'waiting' | 'running' | 'passed' | 'skipped' | 'failed' | 'allowed' | 'ignored' | 'cancelled' | 'unknown'

export interface WorkflowJob {
  readonly id: number
  readonly checkRunId?: number
  /** The display name, which is the key in the workflow file only by default. */
  readonly name: string
  readonly state: JobState
  /** The attempt of the run that lists it. */
  readonly attempt?: number
  readonly url?: string
  readonly runnerName?: string
  /** Milliseconds since the epoch, exact to the second. */
  readonly startedAt?: number
  readonly completedAt?: number
  /** The steps that ran to their end. */
  readonly steps: readonly ReportedStep[]
}

type ListedJob = Awaited<ReturnType<Octokit['rest']['actions']['listJobsForWorkflowRun']>>['data']['jobs'][number]

const STATE_BY_CONCLUSION: Readonly<Record<string, JobState>> = {
  success: 'passed',
  skipped: 'skipped',
  failure: 'failed',
  timed_out: 'failed',
  cancelled: 'cancelled',
}

/** Lists one attempt or all. By default it is the latest, which after a partial re-run includes the jobs that were not run again. */
export async function listJobs(
  client: GitHubClient,
  runId: number,
  attempts: 'latest' | 'all' | number = 'latest',
): Promise<WorkflowJob[]> {
  const jobs = await client.call('actions: read', (octokit) =>
    octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, {
      ...client.repository,
      ...FULL_PAGES,
      run_id: runId,
      filter: attempts === 'latest' ? 'latest' : 'all',
    }),
  )
  // A server that lists no labels leaves no way to tell a check from a job that never got a runner.
  const canTell = jobs.some((job) => 'labels' in job)
  return jobs
    .filter((job) => !canTell || isJob(job))
    .filter((job) => typeof attempts !== 'number' || job.run_attempt === attempts)
    .map((job) => ({
      id: job.id,
      checkRunId: Number(job.check_run_url.split('/').at(-1)),
      name: job.name,
      state: stateOf(job),
      attempt: job.run_attempt,
      url: job.html_url ?? undefined,
      runnerName: job.runner_name ?? undefined,
      startedAt: job.started_at ? Date.parse(job.started_at) : undefined,
      completedAt: job.completed_at ? Date.parse(job.completed_at) : undefined,
      steps: stepsOf(job),
    }))
}

/** The run and the attempt that a job belongs to. */
export async function fetchJobPlace(client: GitHubClient, id: number): Promise<{ runId: number; attempt?: number }> {
  const { data } = await client.call('actions: read', (octokit) =>
    octokit.rest.actions.getJobForWorkflowRun({ ...client.repository, job_id: id }),
  )
  return { runId: data.run_id, attempt: data.run_attempt }
}

export function logOf(client: GitHubClient, job: WorkflowJob): Input {
  const name = `${job.name}.log`
  return {
    name,
    url: job.url,
    open: () =>
      download(client, name, (octokit, options) =>
        octokit.rest.actions.downloadJobLogsForWorkflowRun({ ...client.repository, ...options, job_id: job.id }),
      ),
  }
}

/** The name that the legs of its matrix share, if it is one. */
export function matrixOf({ name }: WorkflowJob): string | undefined {
  const shared = withoutMatrixValues(name)
  return shared === name ? undefined : shared
}

/**
 * Checks that were made through the API, this action's own included, are listed among the jobs. They have no trace
 * of a runner, while even a job that never got one has the labels that it asked for.
 */
function isJob(job: Partial<ListedJob>): boolean {
  const { labels, steps, runner_id, runner_name, runner_group_name, conclusion } = job
  return (
    conclusion === 'skipped' || [labels?.length, steps?.length, runner_id, runner_name, runner_group_name].some(Boolean)
  )
}

function stateOf({ status, conclusion }: ListedJob): JobState {
  if (status === 'completed') return STATE_BY_CONCLUSION[conclusion ?? ''] ?? 'unknown'
  return status === 'in_progress' ? 'running' : 'waiting'
}

function stepsOf(job: ListedJob): ReportedStep[] {
  return (job.steps ?? []).flatMap(({ number, name, conclusion, started_at, completed_at }) => {
    if (conclusion === 'skipped' || !started_at || !completed_at) return []
    const failed = conclusion === 'failure'
    return [{ number, name, failed, startedAt: Date.parse(started_at), completedAt: Date.parse(completed_at) }]
  })
}
