import { parsedJson } from '../basics/json.js'
import { ISO_TIME } from './clean.js'
import type { Content, Envelope } from './envelopes.js'

type Fields = Readonly<Record<string, unknown>>

const MESSAGE_FIELDS = ['log', 'message', 'msg', 'MESSAGE', 'textPayload', '@m', 'event']
const TIME_FIELDS = ['time', 'timestamp', '@timestamp', 'ts', '@t']
const LEVEL_FIELDS = ['level', 'severity', 'levelname', 'log.level', '@l']
// Where and when, but not what. journald's own fields are in upper case.
const BOOKKEEPING =
  /^(?:stream|attrs|logger(?:_name)?|name|caller|source|pid|host(?:name)?|thread(?:_name)?|service|kubernetes|labels|v|@version|[A-Z_]+)$/
const TIMESTAMP = new RegExp(`^${ISO_TIME}$`)

// What a field of such a name holds may be the error, though it is only a word or a number.
const TELLING = /err|exc|stack|reason|cause|detail|stat[eu]|code|fail|exit|signal|result/i
const ID = /^(?=\S*\d)\S*$/
const NAME = /^(?:[a-z]\S*)?$/
const MIN_LINES_ALIKE = 3

/**
 * The messages in the lines of Docker's JSON driver, `journalctl -o json` or a JSON logger. A line with other fields,
 * any of which may hold the error, is left whole.
 */
export function jsonLines(firstLines: readonly string[]): Envelope {
  const objects = firstLines.map(parse).filter((fields) => messageFieldOf(fields) !== undefined)
  const samples = objects.length < MIN_LINES_ALIKE ? [] : objects
  return (line) => unwrap(parse(line), samples)
}

function messageFieldOf(fields: Fields): string | undefined {
  return MESSAGE_FIELDS.find((name) => textOf(fields[name]) !== undefined)
}

/** Whether all the first lines have a field, and it holds no more than a number, an id or the name it had there. */
function isRoutine(name: string, fields: Fields, samples: readonly Fields[], mayNest = true): boolean {
  if (samples.length === 0 || TELLING.test(name) || !samples.every((sample) => name in sample)) return false
  const value = fields[name]
  if (typeof value === 'string')
    return ID.test(value) || (NAME.test(value) && samples.every((sample) => sample[name] === value))
  if (!isObject(value)) return true
  const inner = samples.map((sample) => sample[name]).filter(isObject)
  return mayNest && Object.keys(value).every((key) => isRoutine(key, value, inner, false))
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null
}

function unwrap(fields: Fields, samples: readonly Fields[]): Content | undefined {
  const messageField = messageFieldOf(fields)
  const message = textOf(fields[messageField ?? ''])
  const isKnown = (name: string): boolean =>
    name === messageField ||
    TIME_FIELDS.includes(name) ||
    LEVEL_FIELDS.includes(name) ||
    BOOKKEEPING.test(name) ||
    isRoutine(name, fields, samples)
  if (message === undefined || !Object.keys(fields).every(isKnown)) return undefined

  const channel = typeof fields.stream === 'string' ? fields.stream : undefined
  const endsLine = message.endsWith('\n')
  return {
    text: labelOf(fields) + (endsLine ? message.slice(0, -1) : message),
    timestamp: TIME_FIELDS.map((name) => textOf(fields[name]) ?? '').find((time) => TIMESTAMP.test(time)),
    channel,
    isPartial: messageField === 'log' && channel !== undefined && !endsLine && message.length > MIN_PIECE,
  }
}

// Docker cuts at 16 KB. Log shippers write the same fields, but drop every line's end.
const MIN_PIECE = 4000

function parse(line: string): Fields {
  const parsed = line.startsWith('{') && line.endsWith('}') ? parsedJson(line) : undefined
  return isObject(parsed) ? parsed : {}
}

/** journald gives a message with colour codes as a list of bytes. */
function textOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value
  const isBytes = Array.isArray(value) && value.every((byte) => typeof byte === 'number')
  return isBytes ? Buffer.from(value).toString() : undefined
}

/** The level as build tools print it, which readers know to look past. pino and bunyan number theirs. */
function labelOf(fields: Fields): string {
  const level = LEVEL_FIELDS.map((name) => fields[name])
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .join()
  if (/^(?:err|fatal|crit|panic|[56]0$)/i.test(level)) return '[ERROR] '
  return /^(?:warn|40$)/i.test(level) ? '[WARN] ' : ''
}
