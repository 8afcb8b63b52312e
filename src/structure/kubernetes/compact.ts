import { parsedJson } from '../../basics/json.js'
import type { LogRecord } from '../../records/record.js'
import { ValueEntry, type Entry } from './entries.js'

const HOLDS_EVENT = /"(?:involvedObject|regarding)": ?\{/
/** Errors quote other objects than events, so those count only on a line that is nothing else. */
const IS_LISTING = /^\[?\{ ?"(?:apiVersion|kind|metadata|items)":/
const TOKEN = /[{}]|"(?:[^"\\]|\\.)*"?/g
const KEYS_OF_EVENT = ['"involvedObject"', '"regarding"']
const KEYS_OF_OBJECT = [...KEYS_OF_EVENT, '"spec"', '"provisioner"']

/**
 * The events and objects in JSON that has no line breaks.
 * A record may hold only a stretch of a longer document, so they are found by their braces.
 */
export function compactObjectsIn(record: LogRecord): Entry[] {
  const { text } = record
  const isListing = IS_LISTING.test(text)
  if (!isListing && !HOLDS_EVENT.test(text)) return []
  const keys = isListing ? KEYS_OF_OBJECT : KEYS_OF_EVENT
  const open: { start: number; isWanted: boolean }[] = []
  const found: { start: number; end: number }[] = []
  for (let match; (match = TOKEN.exec(text));) {
    const { 0: token, index } = match
    const innermost = open.at(-1)
    if (token === '{') open.push({ start: index, isWanted: false })
    else if (token !== '}') {
      if (innermost && keys.includes(token)) innermost.isWanted = true
    } else if (open.pop()?.isWanted && innermost) {
      // The templates in a workload are no objects of their own.
      while ((found.at(-1)?.start ?? -1) > innermost.start) found.pop()
      found.push({ start: innermost.start, end: index + 1 })
    }
  }
  return found.flatMap(({ start, end }) => parsed(text.slice(start, end), record))
}

function parsed(json: string, record: LogRecord): Entry[] {
  const value = parsedJson(json)
  return value === undefined ? [] : [new ValueEntry(value, record)]
}
