import { parse as parseYaml } from 'yaml'
import { following, preceding, type LogRecord } from '../../records/record.js'

/** A key of a mapping, with the records that its value takes up. */
export interface Field {
  readonly records: readonly [LogRecord, ...LogRecord[]]
  /** What follows the key on its own line. */
  readonly inline: string
}

const KEY = /^(\s*(?:- )?)"?([\w./-]+)"?:(?: (.*)|$)/
const FARTHEST_KEY = 150

/**
 * The keys beside the one at `anchor`, in indented JSON or YAML.
 * Going by indentation lets a dump be read in flat memory, amid other output, and when it is cut short.
 */
export function mappingAround(anchor: LogRecord): Map<string, Field> {
  const depth = depthOf(anchor.text)
  const records = [anchor]
  for (const record of preceding(anchor, FARTHEST_KEY)) {
    if (startsItem(records[0]?.text ?? '', depth) || isOutside(record.text, depth)) break
    records.unshift(record)
  }
  for (const record of following(anchor, FARTHEST_KEY)) {
    if (startsItem(record.text, depth) || isOutside(record.text, depth)) break
    records.push(record)
  }

  const fields = new Map<string, Field>()
  let current: [LogRecord, ...LogRecord[]] | undefined
  for (const record of records) {
    const [, indent, key, inline = ''] = KEY.exec(record.text) ?? []
    if (key !== undefined && indent?.length === depth) fields.set(key, { records: (current = [record]), inline })
    else current?.push(record)
  }
  return fields
}

/** A field's value if it is a string or a number, however it is quoted or folded. */
export function scalarOf(field: Field | undefined): string | undefined {
  if (!field) return undefined
  const simple = /^"([^"\\]*)",?$|^([\w./-][^#'"]*?),?$/.exec(field.inline)
  if (simple && field.records.length === 1) return simple[2] === 'null' ? undefined : (simple[1] ?? simple[2])
  const continuation = field.records.slice(1).map((record) => record.text)
  try {
    const source = [field.inline.replace(/(?<="),$/, ''), ...continuation].join('\n')
    const value: unknown = parseYaml(source, { schema: 'failsafe', logLevel: 'error' })
    return typeof value === 'string' ? value : undefined
  } catch {
    return field.inline
  }
}

/** The scalar at `key` in the mapping that is a field's value, be it on one line or on many. */
export function nestedScalar(field: Field | undefined, key: string): string | undefined {
  const text = [field?.inline, ...(field?.records.slice(1).map((record) => record.text) ?? [])].join('\n')
  return new RegExp(String.raw`(?:^|[\s{,])"?${key}"?: ?"?([\w.:-]+)`).exec(text)?.[1]
}

function depthOf(text: string): number {
  return /^\s*(?:- )?/.exec(text)?.[0].length ?? 0
}

function startsItem(text: string, depth: number): boolean {
  return depthOf(text) === depth && text.trimStart().startsWith('- ')
}

function isOutside(text: string, depth: number): boolean {
  return text === '---' || (text !== '' && depthOf(text) < depth)
}
