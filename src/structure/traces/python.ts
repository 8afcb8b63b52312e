import { following, indentOf, type LogRecord } from '../../records/record.js'
import { locationsIn } from '../frames.js'
import type { TraceForm } from './error-first.js'
import type { Runtime, Trace } from './trace.js'

const OPENING = 'Traceback (most recent call last):'
const LINK = /^\s*(?:During handling of the above exception|The above exception was the direct cause)/
const ERROR = /^\s*[A-Za-z_][\w.<>]*(?::|$)/
// A handler prints only the frames below itself, so a traceback that starts at the top was not handled.
const TOP_FRAME = /, in (?:<module>|_run_module_as_main)$/
const SURVIVED = /^Exception (?:ignored|in thread)|^Error in (?:atexit|sys\.exitfunc)/
// An exception group draws a margin beside its tracebacks.
const GROUP_MARGIN = /^ +[|+](?: |$)/
const MAX_MESSAGE_LINES = 20

/** One traceback of a chain. */
interface Traceback {
  readonly frames: readonly LogRecord[]
  readonly error: LogRecord
}

/** Python prints the innermost error of a chain first, and within each traceback the innermost frame last. */
export const python: Runtime = {
  name: 'python',
  keywords: [OPENING],
  traceAt: (record, text) => (text.endsWith(OPENING) ? chainFrom(record) : undefined),
}

/** What `faulthandler` prints when the interpreter itself dies. */
export const pythonFault: TraceForm = {
  name: 'python',
  keywords: ['Fatal Python error: ', 'Windows fatal exception: '],
  headline: /(?<message>(?:Fatal Python error|Windows fatal exception): .+)/,
  frame: /^ {2}(?:File "|<no Python frame>|Binary file |\.\.\.$|Garbage-collecting)/,
  filler: /^(?:(?:Current t|T)hread 0x|Stack \(most recent|Python runtime state)/,
  messageLines: 2,
  fatal: /Fatal Python error/,
  // These frames are innermost first, unlike a traceback's.
  locate: (texts) => locationsIn(texts.toReversed()),
}

function chainFrom(first: LogRecord): Trace | undefined {
  const chain: Traceback[] = []
  for (let next = tracebackAfter(first); next; next = linkedTo(next)) chain.push(next)
  const [innermost, outermost] = [chain[0], chain.at(-1)]
  if (!innermost || !outermost) return undefined
  const isFromTop = outermost.frames.slice(0, 1).some(({ text }) => TOP_FRAME.test(text))
  return {
    first,
    last: outermost.error,
    key: innermost.error,
    message: textOf(innermost.error),
    locations: chain.slice(0, 10).flatMap(({ frames }) => locationsIn(frames.map(textOf))),
    frames: new Set(chain.flatMap(({ frames }) => frames.map(({ index }) => index))),
    isFatal: isFromTop && !SURVIVED.test(first.previous()?.text ?? ''),
  }
}

function tracebackAfter(opening: LogRecord): Traceback | undefined {
  const frames: LogRecord[] = []
  let frameIndent: number | undefined
  for (const record of following(opening)) {
    const text = textOf(record)
    if (text === '') continue
    if (frameIndent === undefined && !/^\s+File "/.test(text)) return undefined
    frameIndent ??= indentOf(text)
    if (indentOf(text) >= frameIndent) frames.push(record)
    else return ERROR.test(text) ? { frames, error: record } : undefined
  }
  return undefined
}

function linkedTo({ error }: Traceback): Traceback | undefined {
  let isLinked = false
  for (const record of following(error, MAX_MESSAGE_LINES)) {
    const text = textOf(record)
    if (text.endsWith(OPENING)) return isLinked ? tracebackAfter(record) : undefined
    isLinked ||= LINK.test(text)
  }
  return undefined
}

function textOf(record: LogRecord): string {
  return record.unlabelled.replace(GROUP_MARGIN, '')
}
