import type { Run } from '../report/report.js'
import type { GitHubClient } from './client.js'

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
