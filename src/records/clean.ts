import { SPACE } from '../basics/bytes.js'
import { MAY_NAME_TASK, taskPrefixOf, testEventIn, type Prefix } from './prefixes.js'
import type { LogRecord } from './record.js'

export type CleanLine = Pick<LogRecord, 'text' | 'prefix' | 'task' | 'test' | 'marker' | 'timestamp'>

/* eslint-disable no-control-regex -- removing control characters is this file's job */
const ESCAPES = /(?:\x1b|\^\[)\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[()].|\^\[\(B|\x1b[=>78M]?/
const INVISIBLE = /[\0\x07\x08\x0e\x0f\uFEFF]/
const UNSEEN = new RegExp(`${ESCAPES.source}|${INVISIBLE.source}`, 'g')
/* eslint-enable no-control-regex */

/** The form of the timestamps that are taken off a line. */
export const ISO_TIME = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)`
const TIMESTAMP = new RegExp(String.raw`^\[?(${ISO_TIME})\]?(?: std(?:out|err) [FP])?(?: |$)`)
// `kubectl logs --prefix`
export const POD = /^\[(pod\/[\w.-]+\/[\w-]+)\](?: |$)/
const MARKER = /^##\[([a-z-]+)(?: [^\]]*)?\]|^\[(command)\]/
const MAY_HAVE_PREFIX = new RegExp(String.raw`^(?:##|\d{4}-\d\d-\d\dT|\{"[TAI])|${MAY_NAME_TASK.source}`)
const NO_PREFIX: Prefix = { prefix: '', task: '' }

interface Known {
  /** The runner's timestamp is off already, so that another one is the program's own. */
  readonly wasStamped?: boolean
  /** There is nothing to strip. */
  readonly isPlain?: boolean
  /** Whether a neighbouring line begins with some text. */
  readonly repeats?: (start: string) => boolean
}

/** A line without colours and other invisible characters, or spaces at its end. */
export function withoutColours(raw: string, isPlain = false): string {
  const text = isPlain ? raw : raw.replace(UNSEEN, '')
  return text.charCodeAt(text.length - 1) > SPACE && isPlain ? text : text.trimEnd()
}

/** Whether a visible line is all text, with no prefix and no redraw. */
export function isBare(line: string, isPlain = false): boolean {
  return !MAY_HAVE_PREFIX.test(line) && (isPlain || !line.includes('\r'))
}

export function clean(raw: string, known: Known = {}): CleanLine {
  return withoutPrefixes(withoutColours(raw, known.isPlain), known)
}

/** Whether a line, as printed, begins with some text once the runner's own prefixes are off. */
export function beginsWith(raw: string, start: string): boolean {
  return withoutColours(raw).replace(TIMESTAMP, '').replace(MARKER, '').startsWith(start)
}

export function withoutPrefixes(line: string, { wasStamped = false, repeats = () => false }: Known): CleanLine {
  const rest = new Rest(line)
  if (!wasStamped) rest.takeTimestamps()
  const pod = rest.text.startsWith('[p') ? rest.take(POD) : ''
  if (pod) rest.takeTimestamps()
  rest.text = lastRedraw(rest.text)
  const marker = rest.text.startsWith('##') || rest.text.startsWith('[c') ? rest.take(MARKER) : ''
  const event = testEventIn(rest.text)
  if (event)
    return {
      text: withoutColours(event.text),
      prefix: '',
      task: event.task,
      test: event.test,
      marker,
      timestamp: rest.timestamp,
    }

  const { prefix, task } = taskPrefixOf(rest.text, repeats) ?? NO_PREFIX
  rest.text = rest.text.slice(prefix.length)
  if (task) rest.takeTimestamp()
  return { text: rest.text, prefix, task: task || pod, test: '', marker, timestamp: rest.timestamp }
}

/** What is left of a line as its prefixes are taken off, and the first timestamp among them. */
class Rest {
  timestamp = ''

  constructor(public text: string) {}

  take(prefix: RegExp): string {
    const match = prefix.exec(this.text)
    if (match) this.text = this.text.slice(match[0].length)
    return match?.[1] ?? match?.[2] ?? ''
  }

  takeTimestamp(): boolean {
    const time = this.text[4] === '-' || this.text[5] === '-' ? this.take(TIMESTAMP) : ''
    this.timestamp ||= time
    return time !== ''
  }

  // `kubectl logs --timestamps` puts its own before any that the line has.
  takeTimestamps(): void {
    if (this.takeTimestamp()) this.takeTimestamp()
  }
}

function lastRedraw(text: string): string {
  return text.includes('\r') ? text.slice(text.lastIndexOf('\r') + 1) : text
}

const WINDOWS_PATH = /\b[A-Za-z]:\\[^n"']/
const ESCAPED = /\\{1,15}([nt"'])/g
const UNESCAPED: Record<string, string> = { n: '\n', t: '\t', '"': '"', "'": "'" }

/** Restores the line breaks and quotes that a `repr` or a JSON logger escaped, however many times over. */
export function unescaped(text: string): string {
  if (!text.includes('\\') || WINDOWS_PATH.test(text) || text.includes('\\'.repeat(16))) return text
  return text.replace(ESCAPED, (escape, letter: string) => UNESCAPED[letter] ?? escape)
}
