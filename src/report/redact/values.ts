import type { Span } from './span.js'

/** JSON inside JSON, or inside a Python repr, has backslashes before its quotes. */
export const QUOTE = String.raw`(?:\\{0,8}["'\`]|&quot;)`
/** What parts two arguments: spaces, a continued line, or the next item of a list in Python, JSON, Java or YAML. */
export const ARGUMENT_GAP = String.raw`(?:${QUOTE},\s{0,40}|(?=,)(?<=, -[\w-]{1,30}), |${QUOTE}?[ \t]{0,8}[\r\n] {0,40}- |${QUOTE}? {1,40}(?:\\{1,8}\s{1,40})?)`

export interface Value extends Span {
  readonly text: string
  readonly isQuoted: boolean
}

const OPENING_QUOTE = new RegExp(
  String.raw`(?:\[ ?|(?:Some|Optional|Secret|SecretStr|String)\()?[bu$N]?(${QUOTE})(?=\S)`,
  'y',
)
// It runs to a space, a closing quote, the punctuation that ends it, or the next `name=` of a list.
const BARE_VALUE =
  /(?:(?![&;,][\w.-]{1,40}[=:]|[;,][A-Z][a-z]{1,20} \w{1,20}=|\\{0,8}["'`](?![A-Za-z\d])|[,;.)}\]]{1,4}(?:[\s"'`\\]|$)|<\/)\S)+/y
const FIRST_OF_BLOCK = /[ \t]{0,8}[\r\n] {1,80}(?=\S)/y
const NEXT_OF_BLOCK = /[\r\n]{1,4}( *)[^\r\n]*/y
const ESCAPED_SPACE = /\\{1,8}[nrt]/g

/**
 * Turns escaped line breaks into `\r` and escaped tabs into spaces, so that a pattern need not know escapes.
 * Every character keeps its place.
 */
export function withoutEscapes(text: string): string {
  return text.replace(ESCAPED_SPACE, (escape) => (escape.endsWith('n') ? '\r' : ' ').padStart(escape.length))
}

/** The quoted string or the bare word that begins at a position. */
export function valueAt(text: string, position: number): Value {
  OPENING_QUOTE.lastIndex = position
  const quote = OPENING_QUOTE.exec(text)?.[1]
  if (quote === undefined) return valueIn(text, position, position + (matchAt(BARE_VALUE, text, position)?.length ?? 0))

  const start = OPENING_QUOTE.lastIndex + (text.startsWith(quote.repeat(3), position) ? 2 * quote.length : 0)
  let end = start
  while (end < text.length && text[end] !== '\n') {
    // A quote is part of the value if it has more backslashes than the opening one, or is doubled as in SQL.
    if (end > start && text.startsWith(quote + quote, end) && /\w/.test(text[end + 2 * quote.length] ?? '')) {
      end += 2 * quote.length
    } else if (text.startsWith(quote, end) && text[end - 1] !== '\\') break
    else end++
  }
  return { ...valueIn(text, start, end), isQuoted: true }
}

/** The text of an XML element. */
export function elementAt(text: string, start: number): Value {
  const content = text.slice(start, text.indexOf('<', start))
  return { ...valueIn(text, start, start + content.replace(/\]\]>$/, '').trimEnd().length), isQuoted: true }
}

/** The lines of a YAML block scalar, which are those indented as far as its first. */
export function blockAfter(text: string, position: number): Value | undefined {
  const lead = matchAt(FIRST_OF_BLOCK, text, position)
  if (lead === undefined) return undefined
  const indent = lead.length - lead.search(/[\r\n]/) - 1
  const start = position + lead.length
  let end = start
  NEXT_OF_BLOCK.lastIndex = start - indent - 1
  for (let line; (line = NEXT_OF_BLOCK.exec(text)) && (line[1]?.length ?? 0) >= indent;) end = NEXT_OF_BLOCK.lastIndex
  return valueIn(text, start, start + text.slice(start, end).trimEnd().length)
}

export function valueIn(text: string, start: number, end: number): Value {
  return { start, end, text: text.slice(start, end), isQuoted: false }
}

/** What a sticky pattern matches at a position. */
export function matchAt(pattern: RegExp, text: string, position: number): string | undefined {
  pattern.lastIndex = position
  return pattern.exec(text)?.[0]
}

/** What stands before a position in its line, within a reach. */
export function lineBefore(text: string, position: number, reach: number): string {
  const before = text.slice(Math.max(0, position - reach), position)
  return before.slice(Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1)
}
