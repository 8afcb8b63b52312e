import { spanOf, spansOf, type Span } from './span.js'

const LABEL = '[A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----'
const BEGIN = new RegExp(`-----BEGIN ${LABEL}`)
const END = new RegExp(`-----END ${LABEL}`)
const ARMOUR = new RegExp(`-----(BEGIN|END) ${LABEL}`, 'g')

// A whole run of base64 as long as a line of a key, unless it is an integrity digest such as `sha512-…`.
const LONG_RUN = /(?:(?<=\\[nrt])|(?<![\w+/\\]|sha\d{1,3}[-:]))[A-Za-z0-9+/]{60,}={0,2}/g
// What ends a line, or ends a string literal that ends a line.
const LAST_WORD = /(?<![\w+/\\]|sha\d{1,3}[-:])[A-Za-z0-9+/]+={0,2}(?=(?:\\n)?["', \t]{0,8}(?: \+)?$)/
// In a key whose newlines were escaped or turned into spaces: the line after a full one, and the last line.
const NEXT_RUN = /((?:\\{1,8}[nr]){1,2}| )(?:[A-Za-z0-9+/]+={1,2}|[A-Za-z0-9+/]{16,})(?![\w+/=])/y
const WORD_BEFORE_END = new RegExp(
  String.raw`(?:(?<=\\[nr])|(?<![\w+/=\\]))[A-Za-z0-9+/=]{1,76}(?=(?:\\{1,8}[nr]| ){1,8}${END.source})`,
  'g',
)
const MIN_FULL_LINE = 60

/** Those that search the whole text. */
export const KEY_PATTERNS = { ARMOUR, LONG_RUN, LAST_WORD, WORD_BEFORE_END }

/** Finds PEM keys. An excerpt may hold any part of one, with a prefix on each line or with its newlines escaped. */
export function findPrivateKeys(text: string): Span[] {
  return [...wholeKeys(text), ...bodyLines(text.split('\n')), ...bodyRuns(text), ...spansOf(text, WORD_BEFORE_END)]
}

function wholeKeys(text: string): Span[] {
  const armour = [...text.matchAll(ARMOUR)]
  return armour.flatMap((begin, index) => {
    const end = armour[index + 1]
    return begin[1] === 'BEGIN' && end?.[1] === 'END' ? { start: begin.index + begin[0].length, end: end.index } : []
  })
}

function bodyRuns(text: string): Span[] {
  return spansOf(text, LONG_RUN).flatMap((run) => {
    if (!isKeyMaterial(text.slice(run.start, run.end))) return []
    NEXT_RUN.lastIndex = run.end
    const next = NEXT_RUN.exec(text)
    return next ? [run, spanOf(next)] : [run]
  })
}

/** A key's lines all start in one column, which gives away those too short or too regular to judge alone. */
function bodyLines(lines: readonly string[]): Span[] {
  const spans: Span[] = []
  let offset = 0
  let bodyColumn = -1
  for (const [index, line] of lines.entries()) {
    const word = LAST_WORD.exec(line)
    const closesKey = END.test(lines[index + 1] ?? '')
    const inBody = word !== null && (word.index === bodyColumn || closesKey || isKeyMaterial(word[0]))
    if (inBody) spans.push(spanOf(word, offset))
    bodyColumn = inBody && word[0].length >= MIN_FULL_LINE ? word.index : line.search(BEGIN)
    offset += line.length + 1
  }
  return spans
}

/** Tells random bytes from what else is spelt in base64's alphabet: hex digests, paths and camelCase names. */
function isKeyMaterial(run: string): boolean {
  if (run.length < MIN_FULL_LINE || !/[\d+/]/.test(run)) return false
  const share = (pattern: RegExp): number => (run.match(pattern)?.length ?? 0) / run.length
  // In random base64 each of these is about 0.4. The last counts what does not start a word.
  return share(/[A-Z]/g) > 0.15 && share(/[a-z]/g) > 0.1 && share(/[A-Z](?![a-z])|[\d+]/g) > 0.17
}
