import { following, preceding, type LogRecord } from '../../records/record.js'
import type { REQUIREMENTS, VersionKind } from './version.js'

type Groups = Partial<Record<string, string>>

/** One way in which a tool prints what it has installed or is about to use. */
export interface VersionForm {
  readonly kind: VersionKind | typeof REQUIREMENTS
  /** A line that `pattern` matches holds one of these, in any case. They should be rare, as each wakes the form. */
  readonly keywords: readonly string[]
  /** It gives the groups `name` and `version`, by itself or together with one of the three below. */
  readonly pattern: RegExp
  /** For each entry of a list on the same line. It has the flag `g`. */
  readonly entries?: RegExp
  /** For each line of a list that the line heads, or closes. */
  readonly below?: RegExp
  readonly above?: RegExp
  /** The next line, where it shows that another tool printed this one. */
  readonly unlessNext?: RegExp
  /** For a name or a version that is not printed in one piece. */
  readonly spell?: (groups: Groups) => Groups
  /** These are its tests. */
  readonly examples: {
    /** What a tool printed, and each `name version` that is read from it. */
    readonly match: readonly (readonly [printed: string, ...read: string[]])[]
    readonly ignore: readonly string[]
  }
}

/** So many lines in a row that are no entries end a list. */
const MAX_STRAY_LINES = 3
/** Only a list on one line is read at any length. */
const MAX_LINE = 1000

/** The names and versions that a form finds at a record. */
export function groupsAt(record: LogRecord, form: VersionForm): Groups[] {
  const match = form.entries || record.text.length <= MAX_LINE ? form.pattern.exec(record.text) : null
  if (!match || form.unlessNext?.test(record.next()?.text ?? '')) return []
  const all = entriesOf(record, form)?.map((entry) => ({ ...match.groups, ...entry })) ?? [match.groups ?? {}]
  return form.spell ? all.map(form.spell) : all
}

function entriesOf(record: LogRecord, { pattern, entries, below, above }: VersionForm): Groups[] | undefined {
  if (entries) return Array.from(record.text.matchAll(entries), ({ groups = {} }) => groups)
  const entry = below ?? above
  if (!entry) return undefined

  const found: Groups[] = []
  let strays = 0
  for (const { text, marker } of below ? following(record) : preceding(record)) {
    if (marker !== '' || text.length > MAX_LINE || pattern.test(text)) break
    const match = entry.exec(text)
    if (match) found.push(match.groups ?? {})
    strays = match ? 0 : strays + 1
    if (strays === MAX_STRAY_LINES) break
  }
  return found
}
