import type { LogRecord } from './record.js'

export type CleanLine = Pick<LogRecord, 'text' | 'stream' | 'marker' | 'timestamp'>

/* eslint-disable no-control-regex -- removing control characters is this file's job */
const NEEDS_STRIPPING = /[\0\x07\x08\x0e\x0f\x1b\uFEFF]|\^\[\[/
const ESCAPES = /(?:\x1b|\^\[)\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[()].|\x1b[=>78M]?/g
const INVISIBLE = /[\0\x07\x08\x0e\x0f\uFEFF]/g
/* eslint-enable no-control-regex */

// `gh run view --log` puts job and step before the runner's timestamp; CRI puts stream and tag after it.
const TIMESTAMP =
  /^(?:[^\t]{1,200}\t[^\t]{1,200}\t)?\[?(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d))\]?(?: std(?:out|err) [FP])?(?: |$)/
const MARKER = /^##\[([a-z-]+)(?: [^\]]*)?\]|^\[(command)\]/
const BRACKETED_STREAM = /^\[([a-z][a-z0-9-]*(?: : [a-z0-9][a-z0-9-]*)?|pod\/[\w.-]+\/[\w-]+)\](?: |$)/
const COMPOSE_STREAM = /^([a-zA-Z][\w.-]*[-_]\d+) +\|(?: |$)/
const BUILDKIT_STREAM = /^(#\d+) (?:\d+\.\d+(?: |$)|(?=\[[^\]]+\] |DONE |ERROR: |CACHED$|CANCELED$))/
const NOT_A_STREAM =
  /^(?:gw\d+|trace|debug|info|notice|warn|warning|err|error|fatal|emerg|crit|success|ok|fail|failed|x)$/

/** Whether `[label]` can name a step, and is not a log level or an xdist worker. */
export function isStreamLabel(label: string): boolean {
  return !NOT_A_STREAM.test(label)
}

export function clean(raw: string): CleanLine {
  let text = NEEDS_STRIPPING.test(raw) ? raw.replace(ESCAPES, '').replace(INVISIBLE, '') : raw
  text = text.trimEnd()

  let stamp = TIMESTAMP.exec(text)
  if (stamp) text = text.slice(stamp[0].length)
  text = lastRedraw(text)

  const marker = MARKER.exec(text)
  if (marker) text = text.slice(marker[0].length)

  const label = BRACKETED_STREAM.exec(text) ?? COMPOSE_STREAM.exec(text) ?? BUILDKIT_STREAM.exec(text)
  const stream = label?.[1] !== undefined && isStreamLabel(label[1]) ? label[1] : ''
  if (label && stream) {
    text = text.slice(label[0].length)
    const ownStamp = TIMESTAMP.exec(text)
    if (ownStamp) text = text.slice(ownStamp[0].length)
    stamp ??= ownStamp
  }
  return { text, stream, marker: marker?.[1] ?? marker?.[2] ?? '', timestamp: stamp?.[1] ?? '' }
}

function lastRedraw(text: string): string {
  const carriageReturn = text.lastIndexOf('\r')
  return carriageReturn < 0 ? text : text.slice(carriageReturn + 1)
}

const WINDOWS_PATH = /\b[A-Za-z]:\\[^n"']/
const ESCAPED = /\\+([nt"'])/g
const UNESCAPED: Record<string, string> = { n: '\n', t: '\t', '"': '"', "'": "'" }

/** Restores the line breaks and quotes that a `repr` or a JSON logger escaped, however many times over. */
export function unescaped(text: string): string {
  if (!text.includes('\\') || WINDOWS_PATH.test(text) || text.includes('\\'.repeat(16))) return text
  return text.replace(ESCAPED, (escape, letter: string) => UNESCAPED[letter] ?? escape)
}
