import { analyse } from '../analysis/analyse.js'
import { InputReader } from '../analysis/input-reader.js'
import type { AnalysisRequest } from '../analysis/request.js'
import type { GitHubClient } from '../github/client.js'
import { withFailureNotices } from '../github/failure-notices.js'
import { listJobs } from '../github/jobs.js'
import { listRepositoryFiles } from '../github/repository-files.js'
import { Past } from '../history/past.js'
import { causesOf, type Report } from '../report/report.js'
import { gatherMaterial, type UnreadArtifacts } from './material.js'
import { fetchRecords } from './past-records.js'
import { ReadProblems } from './read-problems.js'
import { decideScope, type Scope } from './scope.js'
import type { Step } from './step.js'

export interface Investigation {
  readonly scope: Scope
  readonly report: Report
  readonly unreadArtifacts: UnreadArtifacts
  /** What could not be learnt of earlier runs. */
  readonly historyRemarks: readonly string[]
  /** Something failed, and left no log to say why. */
  readonly nothingToRead: boolean
  /** All that was meant to be read was read. */
  readonly complete: boolean
}

/** Reads and analyses what the step's scope calls for. Whatever GitHub refuses becomes a warning in the report. */
export async function investigate(client: GitHubClient, step: Step): Promise<Investigation> {
  const { id, attempt, workflow, headSha, url } = step.run
  const listing = new ReadProblems()
  const scope = await findScope(client, step, listing)
  const records = await fetchRecords(step, scope)
  const reader = new InputReader()
  const past = new Past(records, reader)
  const { unreadArtifacts, ...material } = await gatherMaterial(step, scope, {
    client,
    reader,
    past,
    problems: listing,
  })

  const locating = new ReadProblems()
  const request: AnalysisRequest = {
    run: { id, attempt, workflow, headSha, url },
    ...material,
    problems: listing.all,
    listRepositoryFiles: () =>
      locating.tolerate("The repository's files could not be listed, so locations are unchecked", () =>
        listRepositoryFiles(client, headSha),
      ),
  }
  const { report: analysed, filesRead } = await analyse(request, reader)

  const report: Report = {
    ...(await past.label(analysed, material.jobs)),
    // Only the scope knows whether a run with no failed job is green or merely unfinished.
    outcome: causesOf(analysed).length > 0 ? 'failed' : scope.outcome,
    warnings: [...analysed.warnings, ...locating.all.map((problem) => problem.message)],
  }
  const nothingToRead = report.outcome === 'failed' && filesRead === 0
  const complete = !report.partial && !nothingToRead && locating.all.length === 0
  return { scope, report, unreadArtifacts, historyRemarks: records.remarks, nothingToRead, complete }
}

async function findScope(client: GitHubClient, step: Step, problems: ReadProblems): Promise<Scope> {
  const listed = await problems.tolerate("The run's jobs could not be listed", () => listJobs(client, step.run.id))
  const scope = decideScope(step, listed)
  if (scope.kind !== 'run' || !listed) return scope

  const explained = await problems.tolerate(
    'A job that timed out or lost its runner may go unexplained, as its annotations could not be read',
    () => withFailureNotices(client, listed),
    { leftUnread: false },
  )
  return explained ? decideScope(step, explained) : scope
}
