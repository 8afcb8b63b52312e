// What a comment or an issue remembers, in a hidden last line. A log can put text anywhere else, but not there.
import * as z from 'zod/mini'
import { parsedJson } from '../../basics/json.js'

export const MAX_PAST_FAILURES = 10
export const MAX_PAST_TEXT = 300

const pastFailureSchema = z.object({
  runId: z.int(),
  /** Absent when an earlier release did not record it. */
  attempt: z.optional(z.int()),
  /** The first of the jobs that it failed. */
  job: z.optional(z.string()),
  /** The jobs and the title: redacted, but still untrusted. */
  text: z.string().check(z.maxLength(MAX_PAST_TEXT)),
  mayBeFlaky: z.boolean(),
  /** A later attempt of its run has passed. */
  hasPassed: z.boolean(),
})

const detailsSchema = z.object({
  /** The attempt that wrote the post. */
  writer: z.optional(z.object({ runId: z.int(), attempt: z.int() })),
  /** What failed on the commit, newest first. */
  failures: z.array(pastFailureSchema).check(z.maxLength(MAX_PAST_FAILURES)),
  /** Those of the latest causes, on whatever commit. */
  fingerprints: z.array(z.string()),
})

export type PastFailure = Readonly<z.output<typeof pastFailureSchema>>
type Details = Readonly<z.output<typeof detailsSchema>>

export interface Memory extends Details {
  /** The call of a reusable workflow that it is about. */
  readonly call: string | undefined
  readonly commit: string
  /** The runs that have failed on that commit and not passed since, by event. */
  readonly failing: ReadonlyMap<string, number>
}

export const NO_DETAILS: Details = { failures: [], fingerprints: [] }

const LAST_LINE = /\n<!-- about (\S+) -->\s*$/
const RUN_PREFIX = 'on.'

/** It cannot end the HTML comment early, because `>` is encoded in it. */
export function memoryLine({ call, commit, failing, ...details }: Memory): string {
  const fields = new URLSearchParams({ commit, ...(call !== undefined && { call }) })
  for (const [event, runId] of failing) fields.append(RUN_PREFIX + event, String(runId))
  fields.append('details', Buffer.from(JSON.stringify(details)).toString('base64url'))
  return `\n<!-- about ${fields.toString()} -->\n`
}

/** Undefined for a post from a release that wrote none. */
export function memoryIn(text: string): Memory | undefined {
  const line = LAST_LINE.exec(text)?.[1]
  if (line === undefined) return undefined
  const fields = new URLSearchParams(line)
  const runs = [...fields].filter(([name]) => name.startsWith(RUN_PREFIX))
  return {
    call: fields.get('call') ?? undefined,
    commit: fields.get('commit') ?? '',
    failing: new Map(runs.map(([name, runId]) => [name.slice(RUN_PREFIX.length), Number(runId)])),
    ...detailsIn(fields.get('details') ?? ''),
  }
}

/** An earlier release wrote none, and a maintainer's edit can damage them. */
function detailsIn(encoded: string): Details {
  return detailsSchema.safeParse(parsedJson(Buffer.from(encoded, 'base64url').toString())).data ?? NO_DETAILS
}
