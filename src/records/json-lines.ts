import type { Content, Envelope } from './envelopes.js'

type Fields = Readonly<Record<string, unknown>>

const MESSAGE_FIELDS = ['log', 'message', 'msg', 'MESSAGE', 'textPayload']
const TIME_FIELDS = ['time', 'timestamp', '@timestamp', 'ts']
const LEVEL_FIELDS = ['level', 'severity', 'levelname', 'log.level']
// Where and when, but not what. journald's own fields are in upper case.
const BOOKKEEPING =
  /^(?:stream|attrs|logger(?:_name)?|name|caller|source|pid|host(?:name)?|thread(?:_name)?|service|kubernetes|labels|v|@version|[A-Z_]+)$/
const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/

// What a field of such a name holds may be the error, though it is only a word or a number.
const TELLING = /err|exc|stack|reason|cause|detail|status|code|fail|exit|signal|result/i
const LEAST_LINES_ALIKE = 3

/**
 * The messages in the lines of Docker's JSON driver, `journalctl -o json` or a JSON logger. A field that all of the
 * first lines have is the logger's too, while it holds no words. A line with other fields, any of which may hold the
 * error, is left whole.
 */
export function jsonLines(firstLines: readonly string[]): Envelope {
  const objects = firstLines.map(parse).filter((fields) => MESSAGE_FIELDS.some((name) => name in fields))
  const [first = {}] = objects.length < LEAST_LINES_ALIKE ? [] : objects
  const shared = Object.keys(first).filter((name) => !TELLING.test(name) && objects.every((fields) => name in fields))
  return (line) => unwrap(parse(line), shared)
}

function unwrap(fields: Fields, shared: readonly string[]): Content | undefined {
  const messageField = MESSAGE_FIELDS.find((name) => name in fields)
  const message = textOf(fields[messageField ?? ''])
  const isKnown = (name: string): boolean =>
    name === messageField ||
    TIME_FIELDS.includes(name) ||
    LEVEL_FIELDS.includes(name) ||
    BOOKKEEPING.test(name) ||
    (shared.includes(name) && !JSON.stringify(fields[name]).includes(' '))
  if (message === undefined || !Object.keys(fields).every(isKnown)) return undefined

  const channel = typeof fields.stream === 'string' ? fields.stream : undefined
  const endsLine = message.endsWith('\n')
  return {
    text: labelOf(fields) + (endsLine ? message.slice(0, -1) : message),
    timestamp: TIME_FIELDS.map((name) => textOf(fields[name]) ?? '').find((time) => ISO_TIME.test(time)),
    channel,
    isPartial: messageField === 'log' && channel !== undefined && !endsLine && message.length > SHORTEST_PIECE,
  }
}

// Docker cuts at 16 KB. Log shippers write the same fields, but drop every line's end.
const SHORTEST_PIECE = 4000

function parse(line: string): Fields {
  if (!line.startsWith('{') || !line.endsWith('}')) return {}
  try {
    return JSON.parse(line) as Fields
  } catch {
    return {}
  }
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
