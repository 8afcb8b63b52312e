import { parse as parseYaml } from 'yaml'
import type { LogRecord } from '../../records/record.js'

/** A key with what stands beside and under it, or an item of a list, which has no key. */
export interface Entry {
  readonly key: string
  /** A scalar as it was printed, over however many lines. Empty for a mapping or a list. */
  readonly lines: string[]
  readonly children: Entry[]
  readonly first: LogRecord
  last: LogRecord
}

const LINE = /^( *)(- )?(?:"?([\w./-][\w./ -]{0,320})"?:(?: +|$))?(.*)/s
const OPENS = /^(?:[{[]|\{\},?|\[\],?)?$/
const CLOSES = /^\s*(?:[}\]],?)?$/
const FLOW_MAPPING = /^\{.{1,2000}\},?$/
const MOST = { lines: 10_000, depth: 12 }

/**
 * Builds entries from indented JSON, YAML or `kubectl describe`, a line at a time.
 * Going by indentation lets a dump be read in flat memory, amid other output, and when it is cut short.
 */
export class EntryTree {
  readonly root: Entry
  private readonly open: { readonly depth: number; readonly entry: Entry }[] = []
  private lines = 0

  constructor(first: LogRecord) {
    this.root = entryAt(first, '')
  }

  add(record: LogRecord): void {
    this.root.last = record
    if (CLOSES.test(record.text) || this.lines++ >= MOST.lines) return
    const [, { length: indent } = '', dash, key = '', value = ''] = LINE.exec(record.text) ?? []
    // YAML may put a list's dashes right under its key. The root's own dash begins no list.
    const isItem = dash !== undefined && record !== this.root.first
    const parent = this.parentAt(isItem ? indent + 1 : depthOf(record.text))
    if (parent.lines.length > 0) {
      parent.lines.push(record.text)
      parent.last = record
      return
    }
    if (isItem && key !== '') this.push(indent + 1, entryAt(record, ''))
    const entry = FLOW_MAPPING.test(value) ? entryOf(parsedYaml(value), record, key) : entryAt(record, key, value)
    this.push(isItem && key === '' ? indent + 1 : depthOf(record.text), entry)
  }

  private parentAt(depth: number): Entry {
    while ((this.open.at(-1)?.depth ?? -1) >= depth) this.open.pop()
    return this.open.at(-1)?.entry ?? this.root
  }

  private push(depth: number, entry: Entry): void {
    this.parentAt(depth).children.push(entry)
    this.open.push({ depth, entry })
  }
}

function entryAt(record: LogRecord, key: string, value = ''): Entry {
  return { key, lines: OPENS.test(value) ? [] : [value], children: [], first: record, last: record }
}

/** The entry of a value that was parsed from one record. */
export function entryOf(value: unknown, record: LogRecord, key = '', depth = 0): Entry {
  if (typeof value !== 'object' || value === null) return entryAt(record, key, JSON.stringify(value ?? null))
  const fields = depth < MOST.depth ? Object.entries(value) : []
  return { ...entryAt(record, key), children: fields.map(([name, each]) => entryOf(each, record, name, depth + 1)) }
}

/** How far a line's key is indented. */
export function depthOf(text: string): number {
  return /^ *(?:- )?/.exec(text)?.[0].length ?? 0
}

export function entryIn(entry: Entry | undefined, ...path: string[]): Entry | undefined {
  return path.reduce((parent, name) => parent?.children.find(({ key }) => key === name), entry)
}

export function itemsIn(entry: Entry | undefined, ...path: string[]): Entry[] {
  return entryIn(entry, ...path)?.children ?? []
}

/** A string or a number of JSON or YAML, however it is quoted or folded. */
export function textIn(entry: Entry | undefined, ...path: string[]): string | undefined {
  const [inline, ...folded] = entryIn(entry, ...path)?.lines ?? []
  if (inline === undefined) return undefined
  const simple = folded.length === 0 ? /^"([^"\\]*)",?$|^([\w./-][^#'"]*?),?$/.exec(inline) : null
  if (simple) return simple[2] === 'null' ? undefined : (simple[1] ?? simple[2])
  const value = parsedYaml([inline, ...folded].join('\n'))
  return typeof value === 'string' ? value : inline
}

/** The scalars of a mapping. */
export function pairsIn(entry: Entry | undefined, ...path: string[]): Record<string, string> {
  return Object.fromEntries(itemsIn(entry, ...path).map((each) => [each.key, textIn(each) ?? '']))
}

function parsedYaml(source: string): unknown {
  try {
    return parseYaml(source.replace(/(?<=["}]),$/, ''), { schema: 'failsafe', logLevel: 'error' })
  } catch {
    return undefined
  }
}
