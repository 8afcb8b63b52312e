import { logsByWorth, comparedJobsOf } from '../history/compared-jobs.js'
import { LookUp, MOST_REQUESTS } from '../history/look-up.js'
import type { Records } from '../history/past.js'
import { survey } from '../history/survey.js'
import type { RunRequest } from './run-request.js'
import { isListed, jobsToExplain, type Scope } from './scope.js'

export interface FetchedRecords extends Records {
  /** What could not be looked up. It is no warning, since the report is whole without it. */
  readonly remarks: readonly string[]
}

const NO_RECORDS: FetchedRecords = { compared: new Map(), logs: new Map(), remarks: [] }

/** A log and an artifact. */
const REQUESTS_FOR_A_JOB = 2

/** Fetches the past of the scope's failed jobs, if that leaves enough of `requestsLeft` for the present. */
export async function fetchRecords(request: RunRequest, scope: Scope, requestsLeft: number): Promise<FetchedRecords> {
  const { connection, run, history, jobLogs, defaultBranch } = request
  const failed = jobsToExplain(scope).filter(isListed)
  // With a budget for each leg, one matrix could use up the repository's requests for the hour.
  if (!history || scope.kind === 'matrix-leg' || failed.length === 0) return NO_RECORDS
  if (requestsLeft < MOST_REQUESTS + failed.length * REQUESTS_FOR_A_JOB) {
    return { ...NO_RECORDS, remarks: ["Earlier runs were not looked up, as GitHub's rate limit is nearly reached."] }
  }

  const lookUp = new LookUp(connection)
  const surveyed = await survey(lookUp, run, defaultBranch)
  const peers = [...scope.jobs, ...scope.bystanders]
  const compared = new Map(failed.map((job) => [String(job.id), comparedJobsOf(job, peers, surveyed)]))
  const logs = await lookUp.logsOf(jobLogs ? logsByWorth([...compared.values()]) : [])
  const remarks = [...lookUp.setbacks].map((reason) => `A look-up of earlier runs or their logs failed: ${reason}.`)
  return { compared, logs, window: surveyed.window, remarks }
}
