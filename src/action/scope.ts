import type { JobState, WorkflowJob } from '../github/jobs.js'
import type { Outcome } from '../report/report.js'
import { findOwnJob } from './own-job.js'
import type { Settings } from './settings.js'
import type { Step } from './step.js'

/** What the step explains: a whole run, or the job that it is in. docs/action.md has the rules. */
export interface Scope {
  readonly kind: 'run' | 'job' | 'matrix-leg'
  /** What GitHub says of it; `unknown` when it is cancelled or unfinished and nothing has failed. */
  readonly outcome: Outcome
  readonly jobs: readonly WorkflowJob[]
  /** The run's jobs that are out of scope, but may have uploaded artifacts. */
  readonly bystanders: readonly WorkflowJob[]
  /** The job that the step is in, in the state that it has reached so far. */
  readonly ownJob: WorkflowJob
}

/** The id of a job that GitHub's list does not show. */
const UNLISTED = 0

const STATE_BY_STATUS: Readonly<Record<Settings['jobStatus'], JobState>> = {
  success: 'passed',
  failure: 'failed',
  cancelled: 'cancelled',
}

/** `listed` is undefined when the run's jobs could not be listed. */
export function decideScope(step: Step, listed: readonly WorkflowJob[] | undefined): Scope {
  const { settings, environment, run } = step
  const isOwnRun = run.id === environment.ownRun.id
  const clues = { checkRunId: settings.checkRunId, runnerName: environment.runnerName, jobKey: environment.jobKey }
  const found = isOwnRun && listed ? findOwnJob(listed, clues) : undefined
  const others = listed?.filter((job) => job !== found)
  const ownJob = {
    ...(found ?? { id: UNLISTED, name: environment.jobKey, steps: [] }),
    state: STATE_BY_STATUS[settings.jobStatus],
  }

  const isLeg = settings.matrixSize > 1
  if (isOwnRun && (ownJob.state === 'failed' || isLeg || others?.length === 0)) {
    const jobs = [ownJob]
    return { kind: isLeg ? 'matrix-leg' : 'job', outcome: outcomeOf(jobs), jobs, bystanders: others ?? [], ownJob }
  }

  const jobs = others ?? [wholeRunAsJob(step)]
  // The jobs of a run that was cancelled or is still going can all look fine, because later ones are not listed yet.
  const ranItsCourse = isOwnRun ? ownJob.state !== 'cancelled' : ![undefined, 'cancelled'].includes(run.conclusion)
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
export function suspectsOf({ jobs }: Scope): WorkflowJob[] {
  return jobs.filter((job) => job.state === 'failed' || (job.state === 'unknown' && !isListed(job)))
}

export function isListed(job: WorkflowJob): boolean {
  return job.id !== UNLISTED
}

function outcomeOf(jobs: readonly WorkflowJob[]): Outcome {
  if (jobs.some((job) => job.state === 'failed')) return 'failed'
  const green = jobs.length > 0 && jobs.every((job) => job.state === 'passed' || job.state === 'skipped')
  return green ? 'passed' : 'unknown'
}

/** Without the list of jobs, `paths` and artifacts can still be read as the run's. */
function wholeRunAsJob({ run }: Step): WorkflowJob {
  const state = run.conclusion === 'failure' ? 'failed' : 'unknown'
  return { id: UNLISTED, name: run.workflow, url: run.url, state, steps: [] }
}
