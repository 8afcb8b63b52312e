// Many assertions say on one line that they failed, and on the lines below with what values.
import { indentOf } from '../../records/record.js'

const MAX_LINES = { searched: 60, continued: 5 }

const SIDE = String.raw`(?:expected|actual|received|(?:but )?(?:got|was)|but|want(?:ed)?|found|left|right)`
const LABEL = String.raw`\x60?${SIDE}\x60?(?: [a-z]+){0,3}|locator|snapshot|evaluated|values|with expansion|passed in|number of calls`
const LABELLED = new RegExp(
  String.raw`^(?<label>(?:${LABEL}) *:|received(?= function did | promise re))(?: +(?<value>.+?),?)?$`,
  'i',
)
/** Tells which sign marks what was expected. */
const LEGEND = /(?:^|[ (])([-+])[-+]{0,2} ?(?:expected|want|snapshot)\b/i
const CHANGED = /^([-+])\s*(\S.*?),?$/
const NO_CHANGE = /^[-+]{3} |^[-+] ?(?:expected|actual|received|snapshot)(?: +[-+] ?\w+|:)?$/i
/** It could be a line of a key, which redaction knows only by the lines around it. */
const ENCODED = /^[\w+/=]{40,}$/
/** A stack frame, a place or a source listing. */
const PAST_THE_MESSAGE =
  /^(?:at |❯ |› |(?:# )?\S+\.\w+:\d+|>? ?\d+ ?\||stack(?: ?(?:back)?trace)?:|In \[\w+\] at: |\[ +FAILED |Test: )/i
const UNFINISHED = /(?:[:,{[]|^Expected|\bbut was|\bTimed out after [\d.]+s\.)$/
/** What heads any comparison. */
const SAYS_NOTHING =
  /^(?:\w*[Ee]rror: )?expect\(received\)\.to(?!Throw)\w+\(expected\)(?: \/\/.*)?$|^Difference \(|^--- expected$/i
const IS_VALUE = /[\p{L}\d]|^(?:\{\}|\[\]|""|'')$/u

/** A message with the values that the lines below it give. `depth` is the indentation of its own line. */
export function withValues(message: string, depth: number, below: readonly string[]): string {
  const lines = below.slice(0, MAX_LINES.searched)
  const end = lines.findIndex((line) => PAST_THE_MESSAGE.test(line.trim()))
  const details = end < 0 ? lines : lines.slice(0, end)
  const texts = details.map((line) => line.trim()).filter((text) => text !== '')

  if (LABELLED.test(message))
    return (
      labelledIn([message, ...texts])
        .map(said)
        .join(', ') || message
    )
  const rest = UNFINISHED.test(message) ? paragraphOf(details, depth) : []
  const isProse = rest.length > 0 && !LABELLED.test(rest[0] ?? '') && !LEGEND.test(`${message} ${rest[0]}`)
  if (isProse) return [message, ...rest].join(' ').replace(/\s+/g, ' ')

  const changes = changesIn(message, texts)
  const values = changes.length > 0 ? changes : labelledIn(texts)
  if (values.every(({ value }) => holds(message, value))) return message
  const facts = values.map(said).join(', ')
  if (SAYS_NOTHING.test(message)) return facts
  return `${message}${/[.:!]$/.test(message) ? '' : ':'} ${facts}`
}

interface Value {
  readonly label: string
  readonly value: string
}

function said({ label, value }: Value): string {
  return `${label} ${value}`
}

function holds(message: string, value: string): boolean {
  const words = (text: string): string => ` ${text.replace(/[\s'"`<>[\]{},:;]+|\.$/g, ' ').trim()} `
  return words(message).includes(words(value))
}

/** Lines such as `Expected: 5`. A label alone has its value on the next line. */
function labelledIn(texts: readonly string[]): Value[] {
  const values = new Map<string, Value>()
  for (const [at, text] of texts.entries()) {
    const { label, value = texts[at + 1] ?? '' } = LABELLED.exec(text)?.groups ?? {}
    if (label === undefined) continue
    // The next assertion of the same test has begun.
    if (values.has(label) || values.size === 3) break
    if (isShown(value) && !value.endsWith(':') && !LABELLED.test(value))
      values.set(label, { label: label.replace(/ +:/, ':'), value })
  }
  return [...values.values()]
}

/** The first line of each side of a diff. */
function changesIn(message: string, texts: readonly string[]): Value[] {
  const at = [message, ...texts].findIndex((text) => LEGEND.test(text))
  const expected = LEGEND.exec([message, ...texts][at] ?? '')?.[1]
  if (expected === undefined) return []
  // Bun prints the legend last.
  const changes = [...texts.slice(at), ...texts.slice(0, at)].flatMap((text) => {
    const [, sign, value = ''] = (NO_CHANGE.test(text) ? null : CHANGED.exec(text)) ?? []
    return isShown(value) ? [{ label: sign === expected ? 'Expected:' : 'Received:', value }] : []
  })
  const sides = ['Expected:', 'Received:'].flatMap((side) => changes.find(({ label }) => label === side) ?? [])
  const [only] = sides
  if (!only || sides.length > 1) return sides
  return [{ ...only, label: only.label === 'Expected:' ? 'Missing:' : 'Not expected:' }]
}

function isShown(value: string): boolean {
  return IS_VALUE.test(value) && !ENCODED.test(value)
}

/** The first lines below a message, up to a gap or to what stands further out. */
function paragraphOf(lines: readonly string[], depth: number): string[] {
  const start = lines.findIndex((line) => line.trim() !== '')
  const rest = start < 0 ? [] : lines.slice(start, start + MAX_LINES.continued)
  const outermost = Math.min(depth, indentOf(rest[0] ?? ''))
  const end = rest.findIndex(
    (line) => line.trim() === '' || indentOf(line) < outermost || ENCODED.test(line.trim()) || /^[ ^~]+$/.test(line),
  )
  return rest.slice(0, end < 0 ? undefined : end).map((line) => line.trim().replace(/^Which is: .*/, '($&)'))
}
