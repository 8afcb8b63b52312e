// What a comment remembers, in a hidden last line. A log can put text anywhere else, but not there.

export interface CommentState {
  /** The call of a reusable workflow that it is about. */
  readonly call: string | undefined
  readonly commit: string
  /** The runs that have failed on that commit and not passed since, by event. */
  readonly failing: ReadonlyMap<string, number>
}

const LAST_LINE = /\n<!-- about (\S+) -->\s*$/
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
