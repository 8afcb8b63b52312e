import { SPACE } from '../../basics/bytes.js'
import type { LogRecord } from '../../records/record.js'
import { scalarOf, valueOf } from './scalars.js'

/** A key with what stands beside and under it, or an item of a list, which has no key. */
export interface Entry {
  readonly key: string
  /** A scalar as it was printed, over however many lines. Empty for a mapping or a list. */
  readonly lines: readonly string[]
  readonly children: readonly Entry[]
  readonly first: LogRecord
  /** Where its scalar ends, if it is one. */
  readonly last: LogRecord
}

interface Line {
  readonly record: LogRecord
  /** How far its key is indented. */
  readonly depth: number
  /** Less than that for an item of a list, but more than the list's key, under which YAML may put the dashes. */
  readonly level: number
}

const KEY = /"?([\w./-][\w./ -]{0,320})"?:(?: +|$)/y
const OPENS = /^(?:[{[]|\{\},?|\[\],?)?$/
const CLOSES = /^\s*(?:[}\]],?)?$/
const FLOW_MAPPING = /^\{.{1,2000}\},?$/
const MAX_LINES = 10_000
const DASH = 0x2d

/**
 * The lines of indented JSON, YAML or `kubectl describe`.
 * Going by indentation lets a dump be read in flat memory, amid other output, and when it is cut short.
 */
export class EntryTree {
  private readonly lines: Line[] = []
  last: LogRecord

  constructor(readonly first: LogRecord) {
    this.last = first
    this.add(first)
  }

  add(record: LogRecord, depth = keyDepthOf(record.text)): void {
    const { text } = record
    this.last = record
    if (this.lines.length === MAX_LINES || (text.length - depth <= '},'.length && CLOSES.test(text))) return
    this.lines.push({ record, depth, level: beginsItem(text, depth) ? depth - 1 : depth })
  }

  /** The mapping that the lines so far make up. */
  root(): Entry {
    return new IndentedEntry(this.lines, 0, this.lines.length, this.first, '', undefined)
  }
}

/** Most of an object bears on no failure, so an entry's lines are parsed only when someone asks what is in it. */
class IndentedEntry implements Entry {
  private parsed: readonly Entry[] | undefined

  constructor(
    private readonly all: readonly Line[],
    private readonly from: number,
    private readonly to: number,
    readonly first: LogRecord,
    readonly key: string,
    /** Where its value begins in its first line. Undefined for a mapping whose first key is on that line. */
    private readonly valueStart: number | undefined,
  ) {}

  get lines(): string[] {
    if (!this.isScalar) return []
    const lines = [this.value]
    for (let at = this.from + 1; at < this.to; at++) lines.push(this.all[at]?.record.text ?? '')
    return lines
  }

  get last(): LogRecord {
    return this.isScalar ? (this.all[this.to - 1]?.record ?? this.first) : this.first
  }

  get children(): readonly Entry[] {
    return (this.parsed ??= this.parse())
  }

  private get value(): string {
    return this.valueStart === undefined ? '' : this.first.text.slice(this.valueStart)
  }

  private get isScalar(): boolean {
    const { value } = this
    return !OPENS.test(value) && !FLOW_MAPPING.test(value)
  }

  private parse(): readonly Entry[] {
    const { all, from, to, value } = this
    if (!OPENS.test(value)) return this.isScalar ? [] : new ValueEntry(valueOf(value), this.first).children
    const children: Entry[] = []
    let start = this.valueStart === undefined ? from : from + 1
    for (let line = all[start]; line && start < to; line = all[start]) {
      const { record, depth } = line
      // The dash on its own first line begins no list.
      const level = start === from ? depth : line.level
      let end = start + 1
      while (end < to && (all[end]?.level ?? 0) > level) end++
      KEY.lastIndex = depth
      const key = KEY.exec(record.text)?.[1]
      if (key === undefined) children.push(new IndentedEntry(all, start, end, record, '', depth))
      else if (level < depth) children.push(new IndentedEntry(all, start, end, record, '', undefined))
      else children.push(new IndentedEntry(all, start, end, record, key, KEY.lastIndex))
      start = end
    }
    return children
  }
}

/** A value that was parsed from one record. */
export class ValueEntry implements Entry {
  readonly last: LogRecord
  private parsed: readonly Entry[] | undefined

  constructor(
    private readonly value: unknown,
    readonly first: LogRecord,
    readonly key = '',
  ) {
    this.last = first
  }

  get lines(): string[] {
    return isCollection(this.value) ? [] : [JSON.stringify(this.value ?? null)]
  }

  get children(): readonly Entry[] {
    const { value, first } = this
    return (this.parsed ??= isCollection(value)
      ? Object.entries(value).map(([key, each]) => new ValueEntry(each, first, key))
      : [])
  }
}

function isCollection(value: unknown): value is object {
  return typeof value === 'object' && value !== null
}

/** How far a line's key is indented. */
export function keyDepthOf(text: string): number {
  let indent = 0
  while (indent < text.length && text.charCodeAt(indent) === SPACE) indent++
  return text.startsWith('- ', indent) ? indent + 2 : indent
}

/** Whether a line of that depth has the dash of a list. */
export function beginsItem(text: string, depth: number): boolean {
  return depth >= 2 && text.charCodeAt(depth - 2) === DASH
}

export function entryIn(entry: Entry | undefined, ...path: string[]): Entry | undefined {
  let found = entry
  for (const name of path) found = found?.children.find(({ key }) => key === name)
  return found
}

export function itemsIn(entry: Entry | undefined, ...path: string[]): readonly Entry[] {
  return entryIn(entry, ...path)?.children ?? []
}

export function textIn(entry: Entry | undefined, ...path: string[]): string | undefined {
  const found = entryIn(entry, ...path)
  return found && scalarOf(found.lines)
}

/** The scalars of a mapping. */
export function pairsIn(entry: Entry | undefined, ...path: string[]): Record<string, string> {
  return Object.fromEntries(itemsIn(entry, ...path).map((each) => [each.key, textIn(each) ?? '']))
}
