import { readFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import type { Connection } from '../github/client.js'
import { describedRun, type Branch, type RunDescription, type WorkflowRun } from '../github/runs.js'

/** What the runner says of where the action runs. */
export interface Environment extends Omit<Connection, 'token'> {
  readonly ownRun: WorkflowRun
  /** Set under `workflow_run`. */
  readonly triggeringRun: WorkflowRun | undefined
  readonly defaultBranch: string | undefined
  /** The commit that a checkout would give: for a pull request, its merge with the base branch. */
  readonly workflowSha: string | undefined
  /** The key of the action's own job in the workflow file. */
  readonly jobKey: string
  readonly runnerName: string | undefined
  readonly workspace: string
  readonly temporaryFolder: string
}

interface EventPayload {
  readonly pull_request?: {
    readonly number: number
    readonly head: { readonly sha: string }
    readonly base?: { readonly ref: string }
  }
  readonly repository?: { readonly default_branch?: string }
  readonly merge_group?: { readonly head_sha: string; readonly head_ref: string }
  readonly workflow_run?: RunDescription
}

export async function readEnvironment(variables: NodeJS.ProcessEnv): Promise<Environment> {
  const [owner = '', repo = ''] = required(variables, 'GITHUB_REPOSITORY').split('/')
  const eventPath = variables.GITHUB_EVENT_PATH
  const payload = eventPath ? (JSON.parse(await readFile(eventPath, 'utf8')) as EventPayload) : {}
  return {
    apiUrl: variables.GITHUB_API_URL ?? 'https://api.github.com',
    repository: { owner, repo },
    ownRun: ownRun(variables, payload),
    triggeringRun: payload.workflow_run && describedRun(payload.workflow_run),
    defaultBranch: payload.repository?.default_branch,
    workflowSha: variables.GITHUB_SHA,
    jobKey: variables.GITHUB_JOB ?? 'job',
    runnerName: variables.RUNNER_NAME,
    workspace: variables.GITHUB_WORKSPACE ?? process.cwd(),
    temporaryFolder: variables.RUNNER_TEMP ?? tmpdir(),
  }
}

/** Built without the API, so that a step on local `paths` works whatever the token may read. */
function ownRun(variables: NodeJS.ProcessEnv, payload: EventPayload): WorkflowRun {
  const repository = required(variables, 'GITHUB_REPOSITORY')
  const id = Number(required(variables, 'GITHUB_RUN_ID'))
  return {
    id,
    attempt: Number(variables.GITHUB_RUN_ATTEMPT ?? 1),
    workflow: variables.GITHUB_WORKFLOW ?? `Run ${id}`,
    // The variable reads `owner/repo/.github/workflows/ci.yml@refs/heads/main`.
    workflowPath: /^[^/]+\/[^/]+\/([^@]+)/.exec(variables.GITHUB_WORKFLOW_REF ?? '')?.[1],
    // For a pull request GITHUB_SHA is a merge commit, on which nobody would see the check.
    headSha: payload.pull_request?.head.sha ?? payload.merge_group?.head_sha ?? required(variables, 'GITHUB_SHA'),
    url: `${variables.GITHUB_SERVER_URL ?? 'https://github.com'}/${repository}/actions/runs/${id}`,
    event: required(variables, 'GITHUB_EVENT_NAME'),
    conclusion: undefined,
    branch: branchOf(repository, payload.merge_group?.head_ref ?? variables.GITHUB_REF ?? ''),
    pullNumber: payload.pull_request?.number,
    baseBranch: payload.pull_request?.base?.ref,
    mergeSha: variables.GITHUB_EVENT_NAME === 'pull_request' ? variables.GITHUB_SHA : undefined,
  }
}

function branchOf(repository: string, ref: string): Branch | undefined {
  const name = /^refs\/heads\/(.+)/.exec(ref)?.[1]
  return name === undefined ? undefined : { repository, name }
}

function required(variables: NodeJS.ProcessEnv, name: string): string {
  const value = variables[name]
  if (!value) throw new Error(`${name} is not set. Outside GitHub Actions, use the \`faultmark\` command.`)
  return value
}
