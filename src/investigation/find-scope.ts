import { setTimeout as sleep } from 'node:timers/promises'
import type { Ignores } from '../config/config.js'
import type { GitHubClient } from '../github/client.js'
import type { FailureNotices } from '../github/failure-notices.js'
import { listJobs, type WorkflowJob } from '../github/jobs.js'
import type { WorkflowRun } from '../github/runs.js'
import type { ReadProblems } from './read-problems.js'
import type { RunRequest } from './run-request.js'
import { decideScope, type Scope } from './scope.js'
import { fetchWorkflowFile, WorkflowFile } from './workflow-file.js'

interface ScopeSources {
  readonly client: GitHubClient
  readonly ignores: Ignores
  readonly notices: FailureNotices
  readonly problems: ReadProblems
}

/** The list of jobs can show one as running for some seconds after it has ended. */
const RELISTING_PAUSES_MS = [1000, 2000, 5000]
const MIN_JOB_MS = 10_000

/** Decides which of the run's jobs are to be explained. The workflow's file is read only after a failure. */
export async function findScope(
  request: RunRequest,
  sources: ScopeSources,
): Promise<{ scope: Scope; workflowFile: WorkflowFile }> {
  const jobs = await findJobs(request, sources)
  const scope = decideScope(request, jobs)
  if (scope.outcome !== 'failed') return { scope, workflowFile: new WorkflowFile() }

  const workflowFile = await fetchWorkflowFile(sources.client, request.run)
  const declared = jobs?.map((job): WorkflowJob =>
    job.state === 'failed' && workflowFile.job(job.name)?.mayFail ? { ...job, state: 'allowed' } : job,
  )
  return { scope: decideScope(request, declared), workflowFile }
}

/** Asks GitHub what became of the run's jobs. Undefined when they cannot be listed. */
async function findJobs(request: RunRequest, sources: ScopeSources): Promise<WorkflowJob[] | undefined> {
  const { client, ignores, notices, problems } = sources
  const attempt = request.part?.isSuperseded ? request.run.attempt : 'latest'
  const list = async (consequence: string): Promise<WorkflowJob[] | undefined> => {
    const jobs = await problems.tolerate(consequence, () => listJobs(client, request.run.id, attempt))
    return jobs?.map((job) => excused(job, request.run, ignores))
  }
  let listed = await list("The run's jobs could not be listed")
  for (const pauseMs of RELISTING_PAUSES_MS) {
    if (!mayLag(decideScope(request, listed), request)) break
    await sleep(pauseMs)
    const again = await list("The run's jobs could not be listed again")
    if (!again) break
    listed = again
  }

  const scope = decideScope(request, listed)
  if (scope.kind !== 'run' || !listed) return listed
  await problems.tolerate(
    'A job that timed out or lost its runner may go unexplained, as its annotations could not be read',
    () => notices.search(scope.jobs),
    { leftUnread: false },
  )
  return listed.map((job) => notices.corrected(job))
}

function excused(job: WorkflowJob, run: WorkflowRun, ignores: Ignores): WorkflowJob {
  if (job.state !== 'failed' && job.state !== 'cancelled') return job
  if (ignores.job?.(job.name)) return { ...job, state: 'ignored' }
  // The conclusion may come from an event, and says nothing of an attempt that has begun since.
  return run.conclusion === 'success' && (job.attempt ?? 1) <= run.attempt ? { ...job, state: 'allowed' } : job
}

/** Whether a job that is listed as unfinished may be over: its run is, or the job that asks may need it. */
function mayLag({ kind, jobs, ownJob }: Scope, { run, asker, local }: RunRequest): boolean {
  const unfinished = kind === 'run' ? jobs.filter(({ state }) => state === 'running' || state === 'waiting') : []
  if (run.id !== asker?.runId) return run.conclusion !== undefined && unfinished.length > 0
  // A step with `paths` is mostly in a job that runs beside the others, and must not wait for them on every run.
  const isWellBefore = ({ startedAt = 0 }: WorkflowJob): boolean => startedAt + MIN_JOB_MS < (ownJob?.startedAt ?? 0)
  return unfinished.some((job) => local.inputs.length === 0 || isWellBefore(job))
}
