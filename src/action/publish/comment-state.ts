// What a comment remembers, in a hidden last line. A log can put text anywhere else, but not there.
import type { GitHubClient } from '../../github/client.js'
import { unlessRefused } from '../../github/github-error.js'
import { fetchRun, type WorkflowRun } from '../../github/runs.js'

export interface CommentState {
  /** The call of a reusable workflow that it is about. */
  readonly call: string | undefined
  readonly commit: string
  /** The runs that have failed on that commit and not passed since, by event. */
  readonly failing: ReadonlyMap<string, number>
}

const LAST_LINE = /\n<!-- about (\S+) -->\s*$/
const LINK_TO_A_RUN = /\]\([^\s()\]]{1,300}\/actions\/runs\/(\d{1,15})\b/
const RUN_PREFIX = 'on.'

/** It cannot end the HTML comment early, because `>` is encoded in it. */
export function stateLine({ call, commit, failing }: CommentState): string {
  const fields = new URLSearchParams({ commit, ...(call !== undefined && { call }) })
  for (const [event, runId] of failing) fields.append(RUN_PREFIX + event, String(runId))
  return `\n<!-- about ${fields.toString()} -->\n`
}

/** Undefined for a comment from a release that wrote none. */
export function stateIn(text: string): CommentState | undefined {
  const line = LAST_LINE.exec(text)?.[1]
  if (line === undefined) return undefined
  const fields = new URLSearchParams(line)
  const runs = [...fields].filter(([name]) => name.startsWith(RUN_PREFIX))
  return {
    call: fields.get('call') ?? undefined,
    commit: fields.get('commit') ?? '',
    failing: new Map(runs.map(([name, runId]) => [name.slice(RUN_PREFIX.length), Number(runId)])),
  }
}

/** What the copies of a comment remember. For one with no such line, GitHub is asked about the run that it links. */
export async function statesOf(
  texts: readonly string[],
  run: WorkflowRun,
  client: GitHubClient,
): Promise<CommentState[]> {
  const states = texts.flatMap((text) => stateIn(text) ?? [])
  const red = texts.find((text) => !stateIn(text) && !text.trimStart().startsWith('**Resolved.**'))
  const id = Number(LINK_TO_A_RUN.exec(red ?? '')?.[1])
  const linked = id && id !== run.id ? await unlessRefused(fetchRun(client, id)) : undefined
  if (!linked || linked.conclusion === 'success') return states
  return [...states, { call: undefined, commit: linked.headSha, failing: new Map([[linked.event, id]]) }]
}
