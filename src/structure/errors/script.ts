// What a step's script, echoed or traced, says of how the step stopped. Records come last first.
import type { LogRecord } from '../../records/record.js'
import { classify } from '../classify/classify.js'

const EXITS_BADLY = /(?:^|[;{&|]\s*)(?:exit\s+[1-9]|false\s*$)/i
const PRINTS = /\b(?:echo|printf|Write-(?:Host|Error|Output))\s+(?:-\w+\s+|>&2\s+)?(.+)/
/** What the shell replaces or removes before it prints. */
const NOT_LITERAL = /\$\{[^}]{0,80}\}+|\$\([^)]{0,200}\)|\$\w+|::\w+[^:]{0,200}::|\\\w|%\w|["'`\\]|[;>|&]/
const MIN_LITERAL = 6
const LAST_RECORDS = 40
/** These cannot be what failed: they end a script or tidy up after it. */
const INCIDENTAL =
  /^\++ (?:exit|return|echo|printf|set|trap|popd|local|export|kill|rm|cleanup\w*|true|:|\w+=\S*)(?: |$)/

const TRAP = /^\++ trap '?([^']+?)'? (?:EXIT|ERR|0)\b/

/** The lines that the script printed just before an `exit 1` of its own, in the order of the log. */
export function ownMessageIn(
  backwards: readonly LogRecord[],
  script: readonly string[] = [],
): [LogRecord, ...LogRecord[]] | undefined {
  const tail = backwards.slice(0, LAST_RECORDS)
  const traced = tail
    .filter((record) => classify(record).kind === 'shell-trace')
    .map(({ text }) => text.replace(/^\++ ?/, ''))
  const printed = tail.filter(
    (record) => !['shell-trace', 'exit', 'marker'].includes(classify(record).kind) && /\w/.test(record.text),
  )
  for (const literals of [...partingWordsOf(traced.reverse()), ...partingWordsOf(script)]) {
    const isOwn = ({ prefix, text }: LogRecord): boolean =>
      literals.some((literal) => (prefix + text).includes(literal))
    if (!printed[0] || !isOwn(printed[0])) continue
    const others = printed.findIndex((record, at) => at === literals.length || !isOwn(record))
    const [first = printed[0], ...rest] = printed.slice(0, others < 0 ? undefined : others).reverse()
    return [first, ...rest]
  }
  return undefined
}

/** For each `exit 1`, the fixed text of each line that is printed right before it. */
function partingWordsOf(script: readonly string[]): string[][] {
  return script.flatMap((line, at) => {
    if (!EXITS_BADLY.test(line)) return []
    const before = script.slice(0, at)
    const run = [...before.slice(before.findLastIndex((each) => !PRINTS.test(each)) + 1), line]
    const literals = run.map((each) => longest((PRINTS.exec(each)?.[1] ?? '').split(NOT_LITERAL)))
    return [literals.filter(({ length }) => length >= MIN_LITERAL)]
  })
}

function longest(parts: readonly string[]): string {
  return parts.reduce((best, part) => (part.trim().length > best.length ? part.trim() : best), '')
}

/** The last command that `set -x` traced, if nothing but the exit status follows it. */
export function silentCommandIn(backwards: readonly LogRecord[]): LogRecord | undefined {
  // What a handler of EXIT runs comes after the failure.
  const handler = backwards.map(({ text }) => TRAP.exec(text)?.[1]).find(Boolean)
  const handled = backwards.findIndex(({ text }) => handler !== undefined && text.replace(/^\++ /, '') === handler)
  for (const record of backwards.slice(handled + 1)) {
    const { kind } = classify(record)
    if (kind === 'shell-trace' && record.text.includes('+ ') && !INCIDENTAL.test(record.text)) return record
    if (!['shell-trace', 'exit', 'notice', 'marker', 'filler'].includes(kind)) break
  }
  return undefined
}
