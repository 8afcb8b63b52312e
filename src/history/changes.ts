import type { Connection } from '../github/client.js'
import { compareCommits, listPullFiles, type Diff } from '../github/diffs.js'
import type { PullRequest } from '../github/pull-requests.js'
import type { WorkflowRun } from '../github/runs.js'
import type { ComparedJobs } from './compared-jobs.js'
import { LookUp } from './look-up.js'

/** The change that each failed job is judged by. */
export interface Changes {
  /** By the id of the job in the report. A job whose change is not known is left out. */
  readonly diffs: ReadonlyMap<string, Diff>
  readonly setbacks: ReadonlySet<string>
}

export const DIFF_LIMITS = { requests: 10, seconds: 10 }
/** Every failed leg of a matrix spends its own. */
const LEG_LIMITS = { ...DIFF_LIMITS, requests: 1 }
const NO_CHANGE: Diff = { files: [], isWhole: true }

interface Subject {
  readonly run: WorkflowRun
  readonly pull: PullRequest | undefined
  readonly compared: ReadonlyMap<string, ComparedJobs>
  readonly isLeg: boolean
}

/** The pull request's files or, with none, those changed since each job last passed. */
export async function fetchChanges(connection: Connection, { run, pull, compared, isLeg }: Subject): Promise<Changes> {
  const lookUp = new LookUp(connection, isLeg ? LEG_LIMITS : DIFF_LIMITS)
  const ofPull = pull && (await diffOfPull(lookUp, pull, run))
  const byCommit = new Map<string, Diff | undefined>([[run.headSha, NO_CHANGE]])
  const diffs = new Map<string, Diff>()
  for (const [id, { lastPass }] of compared) {
    const commit = pull ? undefined : lastPass?.commit
    if (commit !== undefined && !byCommit.has(commit)) byCommit.set(commit, await diffSince(lookUp, commit, run))
    const diff = commit === undefined ? ofPull : byCommit.get(commit)
    if (diff) diffs.set(id, diff)
  }
  return { diffs, setbacks: lookUp.setbacks }
}

async function diffOfPull(lookUp: LookUp, pull: PullRequest, { headSha }: WorkflowRun): Promise<Diff> {
  const { hasNewerCommit, baseBranch } = pull
  const unread: Diff = { files: [], isWhole: false }
  // Its list of files is that of its latest commit.
  if (hasNewerCommit && baseBranch !== undefined) {
    return (await lookUp.ask((client) => compareCommits(client, baseBranch, headSha))) ?? unread
  }
  let diff = unread
  for (let number = 1; !diff.isWhole; number++) {
    const page = await lookUp.ask((client) => listPullFiles(client, pull.number, number))
    if (!page) break
    diff = { files: [...diff.files, ...page.files], isWhole: page.isWhole }
  }
  return diff
}

async function diffSince(lookUp: LookUp, commit: string, { headSha }: WorkflowRun): Promise<Diff | undefined> {
  const diff = await lookUp.ask((client) => compareCommits(client, commit, headSha))
  // After a force push, or on a branch that is behind, what only the passing commit had is not listed.
  return diff && { files: diff.files, isWhole: diff.isWhole && diff.isAhead }
}
