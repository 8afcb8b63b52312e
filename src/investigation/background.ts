import type { Diff } from '../github/diffs.js'
import { findPullRequest, type PullRequest } from '../github/pull-requests.js'
import { DIFF_LIMITS, fetchChanges } from '../history/changes.js'
import { logsByWorth, comparedJobsOf } from '../history/compared-jobs.js'
import { HISTORY_LIMITS, LookUp } from '../history/look-up.js'
import type { FetchedPast } from '../history/past.js'
import { NO_SURVEY, survey } from '../history/survey.js'
import type { RunRequest } from './run-request.js'
import { isListed, jobsToExplain, type Scope } from './scope.js'

export interface Background extends FetchedPast {
  /** By the id of the job in the report. */
  readonly diffs: ReadonlyMap<string, Diff>
  readonly pull: PullRequest | undefined
  /** What could not be looked up. It is no warning, since the report is whole without it. */
  readonly remarks: readonly string[]
}

const NO_BACKGROUND: Background = {
  compared: new Map(),
  logs: new Map(),
  diffs: new Map(),
  pull: undefined,
  remarks: [],
}

/** A log and an artifact. */
const REQUESTS_FOR_A_JOB = 2

/** Fetches the past of the scope's failed jobs and what has changed, if that leaves enough of `requestsLeft` for the present. */
export async function fetchBackground(request: RunRequest, scope: Scope, requestsLeft: number): Promise<Background> {
  const { connection, run, history, jobLogs, defaultBranch } = request
  const failed = jobsToExplain(scope)
  if (failed.length === 0) return NO_BACKGROUND
  if (requestsLeft < HISTORY_LIMITS.requests + DIFF_LIMITS.requests + failed.length * REQUESTS_FOR_A_JOB) {
    const remark = "Earlier runs and the changed files were not looked up, as GitHub's rate limit is nearly reached."
    return { ...NO_BACKGROUND, remarks: [remark] }
  }

  const lookUp = new LookUp(connection)
  const pull = await lookUp.ask(async (client) => (await findPullRequest(client, run)) ?? null)
  // With a budget for each leg, one matrix could use up the repository's requests for the hour.
  const isLeg = scope.kind === 'matrix-leg'
  const looksBack = history && !isLeg && failed.some(isListed)
  const surveyed = looksBack ? await survey(lookUp, run, pull, defaultBranch) : NO_SURVEY
  const peers = looksBack ? [...scope.jobs, ...scope.bystanders] : []
  const compared = new Map(failed.map((job) => [String(job.id), comparedJobsOf(job, peers, surveyed)]))
  const logs = await lookUp.logsOf(jobLogs ? logsByWorth([...compared.values()]) : [])
  const { diffs, setbacks } = await fetchChanges(connection, { run, pull: pull ?? undefined, compared, isLeg })
  const remarks = [
    ...[...lookUp.setbacks].map((reason) => `A look-up of earlier runs or their logs failed: ${reason}.`),
    ...[...setbacks].map((reason) => `Not all the changed files could be listed: ${reason}.`),
  ]
  return { compared, logs, diffs, pull: pull ?? undefined, window: surveyed.window, remarks }
}
