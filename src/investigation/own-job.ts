import type { WorkflowJob } from '../github/jobs.js'
import { withoutMatrixValues } from '../report/jobs.js'

export interface OwnJobHints {
  readonly checkRunId: number | undefined
  readonly runnerName: string | undefined
  readonly jobKey: string
}

/** Finds the action's own job among those of its run. No environment variable holds its id or its display name. */
export function findOwnJob(jobs: readonly WorkflowJob[], hints: OwnJobHints): WorkflowJob | undefined {
  const { checkRunId, runnerName, jobKey } = hints
  if (checkRunId !== undefined) return jobs.find((job) => job.id === checkRunId || job.checkRunId === checkRunId)

  // Each hint narrows the field, unless it fits nobody. Runners can share a name, and a job can be renamed.
  const fits: ((job: WorkflowJob) => boolean)[] = [
    (job) => job.state === 'running',
    (job) => runnerName !== undefined && job.runnerName === runnerName,
    (job) => defaultKeyOf(job.name) === jobKey,
  ]
  let candidates = jobs.filter((job) => job.state === 'running' || job.state === 'waiting')
  for (const fit of fits) {
    if (candidates.some(fit)) candidates = candidates.filter(fit)
  }
  return candidates.length === 1 ? candidates[0] : undefined
}

/** A job with no `name` is shown as `key`, as `key (matrix, values)`, or in a reusable workflow as `caller / key`. */
function defaultKeyOf(displayName: string): string {
  return withoutMatrixValues(displayName.replace(/^.* \/ /, ''))
}
