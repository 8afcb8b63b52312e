import type { ReportedStep } from '../analysis/request.js'
import type { Input } from '../sources/input.js'
import { FULL_PAGES, type GitHubClient, type Octokit } from './client.js'
import { download } from './download.js'

export type JobState = 'waiting' | 'running' | 'passed' | 'skipped' | 'failed' | 'cancelled' | 'unknown'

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
  /** GitHub's own words on a failure that came from outside the job's steps. */
  readonly failureNotice?: string
}

type ListedJob = Awaited<ReturnType<Octokit['rest']['actions']['listJobsForWorkflowRun']>>['data']['jobs'][number]

const STATE_BY_CONCLUSION: Readonly<Record<string, JobState>> = {
  success: 'passed',
  skipped: 'skipped',
  failure: 'failed',
  timed_out: 'failed',
  cancelled: 'cancelled',
}

/** By default lists the latest attempt, which after a partial re-run includes the jobs that were not run again. */
export async function listJobs(
  client: GitHubClient,
  runId: number,
  attempts: 'latest' | 'all' = 'latest',
): Promise<WorkflowJob[]> {
  const jobs = await client.call('actions: read', (octokit) =>
    octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, {
      ...client.repository,
      ...FULL_PAGES,
      run_id: runId,
      filter: attempts,
    }),
  )
  return jobs.map((job) => ({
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

export function logOf(client: GitHubClient, job: WorkflowJob): Input {
  return {
    name: `${job.name}.log`,
    url: job.url,
    open: () =>
      download(client, (octokit, options) =>
        octokit.rest.actions.downloadJobLogsForWorkflowRun({ ...client.repository, ...options, job_id: job.id }),
      ),
  }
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
