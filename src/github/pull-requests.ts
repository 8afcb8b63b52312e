import { FULL_PAGES, type GitHubClient } from './client.js'
import { GitHubError } from './github-error.js'
import type { Branch, WorkflowRun } from './runs.js'

export interface PullRequest {
  readonly number: number
  /** It has moved on from the run's commit. Absent when that is not known. */
  readonly hasNewerCommit?: boolean
  readonly baseBranch?: string
  /** GitHub's latest merge of the run's commit with that branch. */
  readonly mergeSha?: string | undefined
}

interface PullDescription {
  readonly number: number
  readonly head: { readonly sha: string; readonly ref: string }
  readonly base: { readonly ref: string }
  readonly merge_commit_sha: string | null
}

const QUEUE_BRANCH = /^gh-readonly-queue\/(?<baseBranch>.+)\/pr-(?<number>\d+)-[0-9a-f]+$/

/** Finds the pull request that a run is about, from what GitHub says and never from what the run produced. */
export async function findPullRequest(client: GitHubClient, run: WorkflowRun): Promise<PullRequest | undefined> {
  if (run.event === 'merge_group') {
    // The queue tests a commit of its own, which is never the pull request's head.
    const { number, baseBranch } = QUEUE_BRANCH.exec(run.branch?.name ?? '')?.groups ?? {}
    return number === undefined ? undefined : { number: Number(number), baseBranch }
  }
  if (run.event !== 'push' && !run.event.startsWith('pull_request')) return undefined
  if (run.pullNumber !== undefined) return byNumber(client, run.pullNumber, run.headSha)
  return run.branch && byBranch(client, run.branch, run.headSha)
}

export async function fetchPullHead(client: GitHubClient, number: number): Promise<{ sha: string; branch: string }> {
  const { head } = await fetchPull(client, number)
  return { sha: head.sha, branch: head.ref }
}

async function fetchPull(client: GitHubClient, number: number): Promise<PullDescription> {
  const { data } = await client.call('pull-requests: read', (octokit) =>
    octokit.rest.pulls.get({ ...client.repository, pull_number: number }),
  )
  return data
}

async function byNumber(client: GitHubClient, number: number, sha: string): Promise<PullRequest> {
  try {
    return pullOf(await fetchPull(client, number), sha)
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error
    // The number is all that a comment needs, and one that names an older commit is better than none.
    return { number }
  }
}

async function byBranch(client: GitHubClient, branch: Branch, sha: string): Promise<PullRequest | undefined> {
  const owner = branch.repository.replace(/\/.*/, '')
  const listed = await client.call('pull-requests: read', (octokit) =>
    octokit.paginate(octokit.rest.pulls.list, {
      ...client.repository,
      ...FULL_PAGES,
      state: 'open',
      head: `${owner}:${branch.name}`,
    }),
  )
  // One owner can have several forks, and a deleted fork is null in spite of its type.
  const pulls = listed.filter(({ head }) => (head.repo as typeof head.repo | null)?.full_name === branch.repository)
  const pull = pulls.find(({ head }) => head.sha === sha) ?? pulls[0]
  return pull && pullOf(pull, sha)
}

function pullOf(pull: PullDescription, sha: string): PullRequest {
  const hasNewerCommit = pull.head.sha !== sha
  const mergeSha = hasNewerCommit ? undefined : (pull.merge_commit_sha ?? undefined)
  return { number: pull.number, hasNewerCommit, baseBranch: pull.base.ref, mergeSha }
}
