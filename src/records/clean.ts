import { SPACE } from './bytes.js'
import type { LogRecord } from './record.js'

export type CleanLine = Pick<LogRecord, 'text' | 'stream' | 'marker' | 'timestamp'>

/* eslint-disable no-control-regex -- removing control characters is this file's job */
const ESCAPES = /(?:\x1b|\^\[)\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[()].|\^\[\(B|\x1b[=>78M]?/
const INVISIBLE = /[\0\x07\x08\x0e\x0f\uFEFF]/
const UNSEEN = new RegExp(`${ESCAPES.source}|${INVISIBLE.source}`, 'g')
/* eslint-enable no-control-regex */

const TIMESTAMP = /^\[?(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d))\]?(?: std(?:out|err) [FP])?(?: |$)/
// `kubectl logs --prefix`
export const POD = /^\[(pod\/[\w.-]+\/[\w-]+)\](?: |$)/
const MARKER = /^##\[([a-z-]+)(?: [^\]]*)?\]|^\[(command)\]/
const BRACKETED_STREAM = /^\[([a-z][a-z0-9-]*(?: : [a-z0-9][a-z0-9-]*)?)\](?: |$)/
const COMPOSE_STREAM = /^([a-zA-Z][\w.-]*[-_]\d+) +\|(?: |$)/
const BUILDKIT_STREAM = /^(#\d+) (?:\d+\.\d+(?: |$)|(?=\[[^\]]+\] |DONE |ERROR: |CACHED$|CANCELED$))/
// How any of the above begins. Most lines are done with after this one test.
const MAY_HAVE_PREFIX = /^(?:\[(?!info\]|warn\]|error\])[a-z\d]|#[#\d]|\d{4}-\d\d-\d\dT|[\w.-]+ +\|)/
const NOT_A_STREAM =
  /^(?:gw\d+|trace|debug|info|notice|warn|warning|err|error|fatal|emerg|crit|success|ok|fail|failed|x)$/

/** Whether `[label]` can name a step, and is not a log level or an xdist worker. */
export function isStreamLabel(label: string): boolean {
  return !NOT_A_STREAM.test(label)
}

interface Known {
  /** The runner's timestamp is off already, so that another one is the program's own. */
  readonly wasStamped?: boolean
  /** There is nothing to strip. */
  readonly isPlain?: boolean
}

/** Whether `clean` would leave a plain line as it is. */
export function isClean(plain: string): boolean {
  return plain.charCodeAt(plain.length - 1) > SPACE && !MAY_HAVE_PREFIX.test(plain)
}

export function clean(raw: string, { wasStamped = false, isPlain = false }: Known = {}): CleanLine {
  const text = (isPlain ? raw : raw.replace(UNSEEN, '')).trimEnd()
  const isBare = !MAY_HAVE_PREFIX.test(text) && (isPlain || !text.includes('\r'))
  return isBare ? { text, stream: '', marker: '', timestamp: '' } : withoutPrefixes(text, wasStamped)
}

function withoutPrefixes(line: string, wasStamped: boolean): CleanLine {
  let text = line
  let timestamp = ''
  const take = (match: RegExpExecArray | null): string => {
    if (match) text = text.slice(match[0].length)
    return match?.[1] ?? match?.[2] ?? ''
  }
  const takeTimestamp = (): boolean => {
    const time = take(TIMESTAMP.exec(text))
    timestamp ||= time
    return time !== ''
  }
  // `kubectl logs --timestamps` puts its own before any that the line has.
  const takeTimestamps = (): void => {
    if (takeTimestamp()) takeTimestamp()
  }

  if (!wasStamped) takeTimestamps()
  const pod = take(POD.exec(text))
  if (pod) takeTimestamps()
  text = lastRedraw(text)
  const marker = take(MARKER.exec(text))
  const label = BRACKETED_STREAM.exec(text) ?? COMPOSE_STREAM.exec(text) ?? BUILDKIT_STREAM.exec(text)
  const stream = isStreamLabel(label?.[1] ?? '') ? take(label) : ''
  if (stream) takeTimestamp()
  return { text, stream: stream || pod, marker, timestamp }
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
