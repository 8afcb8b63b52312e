import type { Run } from '../report/report.js'
import { FULL_PAGES, type GitHubClient } from './client.js'

export interface WorkflowRun extends Run {
  /** The workflow's file, from the root of the repository. */
  readonly workflowPath: string | undefined
  /** The event that started it. */
  readonly event: string
  /** Absent until the run is over. */
  readonly conclusion: string | undefined
  /** Absent for a tag, and once a fork has been deleted. */
  readonly branch: Branch | undefined
  /** Set when GitHub names one pull request, which it does not for a fork's finished run. */
  readonly pullNumber: number | undefined
  /** The branch that this pull request is to be merged into. */
  readonly baseBranch: string | undefined
  /** The merge with that branch on which its jobs ran. Only they are told. */
  readonly mergeSha?: string | undefined
}

export interface Branch {
  /** The repository that holds it, as `owner/name`. */
  readonly repository: string
  readonly name: string
}

/** What is read of a run, which the API and the `workflow_run` event describe alike. */
export interface RunDescription {
  readonly id: number
  readonly run_attempt?: number
  readonly name?: string | null
  readonly path?: string
  readonly event: string
  readonly conclusion: string | null
  readonly html_url: string
  readonly head_sha: string
  readonly head_branch: string | null
  readonly head_repository?: { readonly id?: number; readonly full_name: string } | null
  readonly repository?: { readonly id: number }
  readonly pull_requests?:
    readonly { readonly number: number; readonly base?: { ref?: string; repo?: { id: number } } }[] | null
}

export async function fetchRun(client: GitHubClient, id: number): Promise<WorkflowRun> {
  const { data } = await client.call('actions: read', (octokit) =>
    octokit.rest.actions.getWorkflowRun({ ...client.repository, run_id: id }),
  )
  return describedRun(data)
}

export async function fetchAttempt(client: GitHubClient, id: number, attempt: number): Promise<WorkflowRun> {
  const { data } = await client.call('actions: read', (octokit) =>
    octokit.rest.actions.getWorkflowRunAttempt({ ...client.repository, run_id: id, attempt_number: attempt }),
  )
  return describedRun(data)
}

/** Newest first. */
export async function listCommitRuns(client: GitHubClient, sha: string): Promise<WorkflowRun[]> {
  // GitHub ends a filtered list at 1,000.
  const runs = await client.call('actions: read', (octokit) =>
    octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, {
      ...client.repository,
      ...FULL_PAGES,
      head_sha: sha,
    }),
  )
  return runs.map(describedRun).sort((a, b) => b.id - a.id)
}

/** One page of the runs of every workflow on a branch of this repository, or of the fork `owner/name`. */
export async function listRecentRuns(client: GitHubClient, branch: string, fork?: string): Promise<WorkflowRun[]> {
  const { data } = await client.call('actions: read', (octokit) =>
    octokit.rest.actions.listWorkflowRunsForRepo({ ...client.repository, ...FULL_PAGES, branch }),
  )
  // The filter goes by the branch's name alone. Ids are compared, since a remote may have a repository's old name.
  const isOfBranch = ({ head_repository: head, repository }: RunDescription): boolean =>
    fork === undefined ? head?.id === repository?.id : head?.full_name.toLowerCase() === fork.toLowerCase()
  return data.workflow_runs.filter(isOfBranch).map(describedRun)
}

export function hasFailed({ conclusion }: WorkflowRun): boolean {
  return conclusion === 'failure' || conclusion === 'timed_out' || conclusion === 'startup_failure'
}

/** A workflow that runs for a push and for its pull request gives two checks, and neither replaces the other. */
export function isSameCheck(a: WorkflowRun, b: WorkflowRun): boolean {
  return (a.workflowPath ?? a.workflow) === (b.workflowPath ?? b.workflow) && a.event === b.event
}

/** Asks once, because a request whose reply was lost may have gone through. */
export async function rerunFailedJobs(client: GitHubClient, id: number): Promise<void> {
  await client.callOnce('actions: write', (octokit) =>
    octokit.rest.actions.reRunWorkflowFailedJobs({ ...client.repository, run_id: id }),
  )
}

export function describedRun(run: RunDescription): WorkflowRun {
  // The list also holds pull requests from this branch into other repositories, whose numbers mean nothing here.
  const pulls = (run.pull_requests ?? []).filter((pull) => pull.base?.repo?.id === run.repository?.id)
  // GitHub lists those with the same branch or commit. A fork chooses both, and its own is never among them.
  const isFromFork = run.head_repository?.id !== undefined && run.head_repository.id !== run.repository?.id
  const pull = pulls.length === 1 && !isFromFork ? pulls[0] : undefined
  return {
    id: run.id,
    attempt: run.run_attempt ?? 1,
    workflow: run.name ?? run.path ?? `Run ${run.id}`,
    workflowPath: run.path?.replace(/@.*/, ''),
    headSha: run.head_sha,
    url: run.html_url,
    event: run.event,
    conclusion: run.conclusion ?? undefined,
    branch:
      run.head_repository && run.head_branch
        ? { repository: run.head_repository.full_name, name: run.head_branch }
        : undefined,
    pullNumber: pull?.number,
    baseBranch: pull?.base?.ref,
  }
}
