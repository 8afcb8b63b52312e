// Which runs an issue may speak of.
import { code, listed } from '../../basics/prose.js'
import { listBranchRuns } from '../../github/branch-runs.js'
import { findTip, isOwnBranch } from '../../github/branches.js'
import type { GitHubClient } from '../../github/client.js'
import { unlessRefused } from '../../github/github-error.js'
import { listJobs } from '../../github/jobs.js'
import { findPullRequest } from '../../github/pull-requests.js'
import type { Branch, WorkflowRun } from '../../github/runs.js'
import type { Report } from '../../report/report.js'
import type { Step } from '../step.js'
import { stateOfJob } from './past-failures.js'

/** Only someone who can write to the repository starts these. Other events may build a stranger's code. */
const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'repository_dispatch']
const NOT_A_BRANCH = 'No issue is kept for a tag, a fork or a branch that is gone, where no later run would close it.'

/** The branch whose issue the run belongs to. If there is none, a remark says why, unless a pull request is the reason. */
export function issueBranchOf(
  client: GitHubClient,
  { event, branch }: WorkflowRun,
): { branch?: Branch; remark?: string } {
  // A merge queue's branches get pushes too.
  if (/^(?:pull_request|merge_group)/.test(event) || branch?.name.startsWith('gh-readonly-queue/')) return {}
  if (!TRUSTED_EVENTS.includes(event)) {
    return { remark: `An issue is kept only for ${listed(TRUSTED_EVENTS.map(code), 4)}, and not for ${code(event)}.` }
  }
  return branch && isOwnBranch(client, branch) ? { branch } : { remark: NOT_A_BRANCH }
}

/** Why a failure on the branch is no matter for its issue. A look-up of the pull request that fails is thrown. */
export async function objectionToIssue(
  client: GitHubClient,
  { run, environment }: Step,
  branch: Branch,
  report: Report,
): Promise<string | undefined> {
  if (await findPullRequest(client, run)) return 'This run has a pull request, so it gets no issue.'
  // The API and the `workflow_run` event give a tag's name as a branch's.
  const mayBeTag = run !== environment.ownRun && run.event !== 'schedule' && branch.name !== environment.defaultBranch
  if (mayBeTag && (await findTip(client, branch)) === undefined) return NOT_A_BRANCH
  const isOver = await unlessRefused(hasPassedSince(client, run, branch, report))
  return isOver ? 'A later run has passed, so this one gets no issue.' : undefined
}

/** A run that passes while no issue is open leaves no trace in one, so GitHub is asked. */
async function hasPassedSince(
  client: GitHubClient,
  run: WorkflowRun,
  branch: Branch,
  report: Report,
): Promise<boolean> {
  if (run.workflowPath === undefined) return false
  const latest = (await listBranchRuns(client, run.workflowPath, branch.name)).find(({ event }) => event === run.event)
  if (!latest || latest.id <= run.id || latest.conclusion !== 'success') return false
  const jobs = await listJobs(client, latest.id)
  return !report.jobs.some(
    ({ name, outcome }) => outcome === 'failed' && stateOfJob(name, { jobs, ownJob: undefined }) === 'skipped',
  )
}
