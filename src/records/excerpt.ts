import { following, indentOf, preceding, type LogRecord } from './record.js'

/** A copy of some records that outlives the scan. */
export interface Excerpt {
  /** Position of the key record: the one that best says why. */
  readonly index: number
  readonly line: number
  readonly column: number | undefined
  readonly timestamp: string
  readonly startLine: number
  readonly endLine: number
  /** The records' texts; of a long excerpt, only those around the key record. */
  readonly lines: readonly string[]
  readonly keyIndex: number
  /** The lines as they stood in the log, where that may show a secret that they do not show alone. */
  readonly context?: readonly string[]
}

const KEPT = { before: 12, after: 24, characters: 4000 }
const MAX_LINES_ABOVE = 8

export function excerptOf(key: LogRecord, first: LogRecord = key, last: LogRecord = key): Excerpt {
  const before = keptOf(preceding(key, Math.min(KEPT.before, key.index - first.index))).reverse()
  const after = keptOf(following(key, Math.min(KEPT.after, last.index - key.index)))
  const records = [...before, key, ...after]
  return {
    index: key.index,
    line: key.line,
    column: key.column,
    timestamp: key.timestamp,
    startLine: Math.min(first.line, key.line),
    endLine: Math.max(last.line, key.line),
    lines: records.map(({ text }) => text),
    context: contextOf(records),
    keyIndex: before.length,
  }
}

export function keyText(excerpt: Excerpt): string {
  return excerpt.lines[excerpt.keyIndex] ?? ''
}

/** For how many ordinary excerpts it counts in memory. */
export function sizeOf({ lines }: Excerpt): number {
  return 1 + Math.floor(lines.reduce((sum, line) => sum + line.length, 0) / KEPT.characters)
}

/** The name by which a secret is known may be in a task's prefix, in a heading above, or across the cut in a line. */
function contextOf(records: readonly LogRecord[]): string[] | undefined {
  const [first, last] = [records[0], records.at(-1)]
  if (!first || !last) return undefined
  const all = [...headingOf(first), ...pieceBeside(first, 'previous'), ...records, ...pieceBeside(last, 'next')]
  if (all.length === records.length && all.every(({ prefix, column }) => prefix === '' && column === undefined))
    return undefined

  const lines: string[] = []
  for (const [at, { line, column, raw, prefix, text }] of all.entries()) {
    if (column === undefined) lines.push(prefix + text)
    else lines.push((all[at - 1]?.line === line ? (lines.pop() ?? '') : '') + raw)
  }
  return lines
}

function pieceBeside(record: LogRecord, side: 'previous' | 'next'): LogRecord[] {
  const neighbour = record.column === undefined ? undefined : record[side]()
  return neighbour?.line === record.line ? [neighbour] : []
}

/** The lines from the one under which a record is indented, if that is near. */
function headingOf(record: LogRecord): LogRecord[] {
  const indent = indentOf(record.text)
  if (indent === 0 || record.column !== undefined) return []
  const above = keptOf(preceding(record, MAX_LINES_ABOVE))
  return above.slice(0, above.findIndex(({ text }) => indentOf(text) < indent) + 1).reverse()
}

// Lines are kept whole or not at all: a secret cut in two would slip past redaction.
function keptOf(records: Iterable<LogRecord>): LogRecord[] {
  const kept: LogRecord[] = []
  let characters = 0
  for (const record of records) {
    characters += record.text.length
    if (characters > KEPT.characters) break
    kept.push(record)
  }
  return kept
}
