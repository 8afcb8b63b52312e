import type { JobState, WorkflowJob } from '../github/jobs.js'
import type { WorkflowRun } from '../github/runs.js'
import type { Outcome } from '../report/report.js'
import { findOwnJob } from './own-job.js'
import type { Asker, RunRequest } from './run-request.js'

/** What is explained: a whole run, or the job that asks. docs/action.md has the rules. */
export interface Scope {
  readonly kind: 'run' | 'job' | 'matrix-leg'
  /** What GitHub says of it; `unknown` when it is cancelled or unfinished and nothing has failed. */
  readonly outcome: Outcome
  readonly jobs: readonly WorkflowJob[]
  /** The run's jobs that are out of scope, but may have uploaded artifacts. */
  readonly bystanders: readonly WorkflowJob[]
  /** The job that asks, in the state that it has reached so far. */
  readonly ownJob: WorkflowJob | undefined
}

/** The id of a job that GitHub's list does not show. */
const UNLISTED = 0

const STATE_BY_STATUS: Readonly<Record<Asker['status'], JobState>> = {
  success: 'passed',
  failure: 'failed',
  cancelled: 'cancelled',
}

/** `listed` is undefined when the run's jobs could not be listed. */
export function decideScope(request: RunRequest, listed: readonly WorkflowJob[] | undefined): Scope {
  const { asker, run } = request
  const isOwnRun = run.id === asker?.runId
  const found = isOwnRun && listed ? findOwnJob(listed, asker) : undefined
  const others = listed?.filter((job) => job !== found)
  const ownJob = asker && {
    ...(found ?? { id: UNLISTED, name: asker.jobKey, steps: [] }),
    state: STATE_BY_STATUS[asker.status],
  }

  const named = listed?.find(({ id }) => id === request.part?.jobId)
  if (listed && named) {
    const bystanders = listed.filter((job) => job !== named)
    return { kind: 'run', outcome: outcomeOf([named]), jobs: [named], bystanders, ownJob }
  }

  const isLeg = isOwnRun && asker.matrixSize > 1
  if (isOwnRun && ownJob && (ownJob.state === 'failed' || isLeg || others?.length === 0)) {
    const jobs = [ownJob]
    return { kind: isLeg ? 'matrix-leg' : 'job', outcome: outcomeOf(jobs), jobs, bystanders: others ?? [], ownJob }
  }

  const jobs = others ?? [wholeRunAsJob(request)]
  // The jobs of a run that was cancelled or is still going can all look fine, because later ones are not listed yet.
  const ranItsCourse = isOwnRun ? asker.status !== 'cancelled' : isAccountedFor(run, jobs)
  const outcome = outcomeOf(jobs)
  return {
    kind: 'run',
    outcome: outcome === 'passed' && !ranItsCourse ? 'unknown' : outcome,
    jobs,
    bystanders: [],
    ownJob,
  }
}

/** The jobs whose failure is to be explained, including a run of which nothing is known. */
export function jobsToExplain({ jobs }: Scope): WorkflowJob[] {
  return jobs.filter((job) => job.state === 'failed' || (job.state === 'unknown' && !isListed(job)))
}

export function isListed(job: WorkflowJob): boolean {
  return job.id !== UNLISTED
}

/** A run can fail with no job to show for it, as when a later job's matrix or `runs-on` cannot be evaluated. */
function isAccountedFor({ conclusion, attempt }: WorkflowRun, jobs: readonly WorkflowJob[]): boolean {
  if (conclusion !== 'failure') return conclusion === 'success'
  return jobs.some((job) => job.state === 'ignored' || (job.attempt ?? 1) > attempt)
}

function outcomeOf(jobs: readonly WorkflowJob[]): Outcome {
  if (jobs.some((job) => job.state === 'failed')) return 'failed'
  const ran = jobs.filter((job) => job.state !== 'skipped' && job.state !== 'ignored')
  return ran.length > 0 && ran.every((job) => job.state === 'passed' || job.state === 'allowed') ? 'passed' : 'unknown'
}

/** Without the list of jobs, `paths` and artifacts can still be read as the run's. */
function wholeRunAsJob({ run }: RunRequest): WorkflowJob {
  const state = run.conclusion === 'failure' ? 'failed' : 'unknown'
  return { id: UNLISTED, name: run.workflow, url: run.url, state, steps: [] }
}
