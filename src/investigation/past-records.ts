import { LookUp } from '../history/look-up.js'
import type { Records } from '../history/past.js'
import { logsByWorth, precedentsOf } from '../history/precedents.js'
import { survey } from '../history/survey.js'
import { isListed, suspectsOf, type Scope } from './scope.js'
import type { Inquiry } from './inquiry.js'

export interface FetchedRecords extends Records {
  /** What could not be looked up. It is no warning, since the report is whole without it. */
  readonly remarks: readonly string[]
}

const NO_RECORDS: FetchedRecords = { precedents: new Map(), logs: new Map(), remarks: [] }

/** Fetches the past of the scope's failed jobs. */
export async function fetchRecords(inquiry: Inquiry, scope: Scope): Promise<FetchedRecords> {
  const { connection, run, history, jobLogs, defaultBranch } = inquiry
  const failed = suspectsOf(scope).filter(isListed)
  // With a budget for each leg, one matrix could use up the repository's requests for the hour.
  if (!history || scope.kind === 'matrix-leg' || failed.length === 0) return NO_RECORDS

  const lookUp = new LookUp(connection)
  const surveyed = await survey(lookUp, run, defaultBranch)
  const peers = [...scope.jobs, ...scope.bystanders]
  const precedents = new Map(failed.map((job) => [String(job.id), precedentsOf(job, peers, surveyed)]))
  const logs = await lookUp.logsOf(jobLogs ? logsByWorth([...precedents.values()]) : [])
  const remarks = [...lookUp.setbacks].map((reason) => `A look-up of earlier runs or their logs failed: ${reason}.`)
  return { precedents, logs, window: surveyed.window, remarks }
}
