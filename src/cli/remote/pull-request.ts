import type { Analysis } from '../../analysis/analyse.js'
import { sum } from '../../basics/lists.js'
import { code, counted, listed, shortSha } from '../../basics/prose.js'
import { fetchPullHead } from '../../github/pull-requests.js'
import { hasFailed, isSameCheck, listCommitRuns, type WorkflowRun } from '../../github/runs.js'
import { combineReports } from '../../report/combine.js'
import type { RemoteRepository } from './repository.js'
import { resultOf, withNotes } from './wording.js'

/** Each may take some tens of requests. */
const MAX_RUNS = 10

/** Explains what failed on a pull request's head commit, in one report. */
export async function explainPullRequest(remote: RemoteRepository, pullNumber: number): Promise<Analysis> {
  const head = await remote.fetch(`pull request ${pullNumber}`, (client) => fetchPullHead(client, pullNumber))
  const commit = `commit ${shortSha(head.sha)}`
  const onCommit = await remote.fetch(`the runs of ${commit}`, (client) => listCommitRuns(client, head.sha))
  // Another branch can be at the same commit.
  const runs = latestOfEach(onCommit.filter(({ branch }) => !branch || branch.name === head.branch))
  if (runs.length === 0) throw new Error(`no workflow has run on ${commit}, the head of pull request ${pullNumber}`)

  // A run that is unfinished or cancelled can hold a failed job too.
  const notPassed = runs
    .filter(({ conclusion }) => conclusion !== 'success')
    .sort((a, b) => Number(hasFailed(b)) - Number(hasFailed(a)))
  const analyses: Analysis[] = []
  const notes: string[] = []
  // If all passed, any one of them gives the report that says so.
  for (const run of notPassed.length > 0 ? notPassed.slice(0, MAX_RUNS) : runs.slice(0, 1)) {
    // GitHub ties no run to a pull request that is closed, or from a fork.
    const analysis = await remote.explain({ run: { ...run, pullNumber } })
    analyses.push(analysis)
    if (run.conclusion === undefined || analysis.report.outcome === 'unknown')
      notes.push(`${code(run.workflow)} ${resultOf(run)}: ${run.url}`)
  }

  const unread = notPassed.slice(MAX_RUNS).map(({ workflow }) => code(workflow))
  if (unread.length > 0) notes.push(`${counted(unread.length, 'more run')} went unread: ${listed(unread)}.`)
  const report = combineReports(
    analyses.map((each) => each.report),
    { partial: unread.length > 0 },
  )
  if (report.outcome === 'unknown' && !report.partial) notes.unshift(`No job has been seen to fail on ${commit}.`)
  const filesRead = sum(analyses.map((each) => each.filesRead))
  const jobFindingsOf: Analysis['jobFindingsOf'] = (finding) => analyses.flatMap((each) => each.jobFindingsOf(finding))
  return withNotes({ report, filesRead, jobFindingsOf }, notes)
}

function latestOfEach(newestFirst: readonly WorkflowRun[]): WorkflowRun[] {
  const ran = newestFirst.filter(({ conclusion }) => conclusion !== 'skipped')
  return ran.filter((run) => run === ran.find((other) => isSameCheck(run, other)))
}
