import { analyse, type Analysis } from '../analysis/analyse.js'
import type { InputReader } from '../analysis/input-reader.js'
import type { AnalysisRequest } from '../analysis/request.js'
import type { GitHubClient } from '../github/client.js'
import { FailureNotices } from '../github/failure-notices.js'
import { listRepositoryFiles } from '../github/repository-files.js'
import { Past } from '../history/past.js'
import { Cleaner, CLEANER } from '../report/clean.js'
import { causesOf, type Report } from '../report/report.js'
import { findScope } from './find-scope.js'
import { headLinesOf } from './head-lines.js'
import { gatherMaterial, type UnreadArtifacts } from './material.js'
import { withOrigins } from './origins.js'
import { fetchBackground } from './background.js'
import { ReadProblems } from './read-problems.js'
import type { RunRequest } from './run-request.js'
import type { Scope } from './scope.js'
import type { WorkflowFile } from './workflow-file.js'

export interface Investigation extends Analysis {
  readonly scope: Scope
  readonly workflowFile: WorkflowFile
  readonly unreadArtifacts: UnreadArtifacts
  /** What could not be learnt of earlier runs. */
  readonly historyRemarks: readonly string[]
  /** Something failed, and left no log to say why. */
  readonly nothingToRead: boolean
  /** All that was meant to be read was read. */
  readonly complete: boolean
}

/** Reads and analyses what the request's scope calls for. Whatever GitHub refuses becomes a warning in the report. */
export async function investigate(
  client: GitHubClient,
  runRequest: RunRequest,
  reader: InputReader,
): Promise<Investigation> {
  const { id, attempt, workflow, headSha, url } = runRequest.run
  const listing = new ReadProblems()
  const sources = { client, notices: new FailureNotices(client), problems: listing }
  const { scope, workflowFile } = await findScope(runRequest, { ...sources, ignores: reader.config.ignores })
  const background = await fetchBackground(runRequest, scope, client.requestsLeft)
  const past = new Past(background, reader)
  const { unreadArtifacts, ...material } = await gatherMaterial(runRequest, scope, { ...sources, reader, past })

  const locating = new ReadProblems()
  let repositoryFiles: string[] | undefined
  const changed = [...new Set(background.diffs.values())].flatMap(({ files }) => files)
  const changedFiles = new Set(changed.filter(({ action }) => action !== 'removes').map(({ path }) => path))
  const request: AnalysisRequest = {
    run: { id, attempt, workflow, headSha, url },
    ...material,
    jobs: material.jobs.map((job) => ({
      ...job,
      steps: job.steps?.map((step) => ({
        ...step,
        directory: step.failed ? workflowFile.reported(job, step)?.directory : undefined,
      })),
    })),
    renumber: headLinesOf(runRequest.run, background.pull, client),
    problems: listing.all,
    changedFiles,
    listRepositoryFiles: async () =>
      (repositoryFiles = await locating.tolerate(
        "The repository's files could not be listed, so locations are unchecked",
        () => listRepositoryFiles(client, headSha),
      )),
  }
  const analysis = await analyse(request, reader)
  const { report: analysed, filesRead } = analysis
  const findings = withOrigins(analysis, {
    ...{
      run: runRequest.run,
      background,
      workflowFile,
      repositoryFiles: [...(repositoryFiles ?? []), ...changedFiles],
    },
    pastOf: await past.recall(material.jobs, headSha),
    clean: new Cleaner(reader.config.findSecrets),
  })

  const report: Report = {
    ...analysed,
    findings,
    // Only the scope knows whether a run with no failed job is green or merely unfinished.
    outcome: causesOf(analysed).length > 0 ? 'failed' : scope.outcome,
    warnings: [...analysed.warnings, ...locating.all.map((problem) => CLEANER.line(problem.message))],
  }
  const nothingToRead = report.outcome === 'failed' && filesRead === 0
  const complete = !report.partial && !nothingToRead && locating.all.length === 0 && reader.config.mistakes.length === 0
  return {
    ...analysis,
    scope,
    workflowFile,
    report,
    unreadArtifacts,
    historyRemarks: background.remarks,
    nothingToRead,
    complete,
  }
}
