// The log's own words, made fit for a title.
import { indentOf } from '../../records/record.js'
import { keyText, type Excerpt } from '../../records/excerpt.js'
import { classifyText } from '../../structure/classify/classify.js'
import { withoutCheckout } from '../paths.js'

const TIME = String.raw`\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z| ?UTC|[-+]\d\d:?\d\d)?\]?`
const LEVEL = String.raw`\[?(?:ERROR|[Ee]rror|FATAL|[Ff]atal|ERRO?)(?:\]:?|:| +-| (?= ))`
/** What a line opens with before it says anything. */
const LEAD = new RegExp(
  String.raw`^(?:[\s│┌╰─▶×✖✗✘❌>*#=]|${TIME}|${LEVEL}(?!:)|npm (?:error|ERR!) |::error\b[^:]{0,300}::|E {2,}|Caused by: |\[cause\]: |[EF]\d{4} \S+ +\d+ \S+\] ){1,30}`,
  'u',
)
const STRUCTURED = /^(?:\{"|(?:time|ts|level)=)/
const FIELD = /\b(?:msg|message|err|error)(?:": ?|=)"((?:[^"\\]|\\.)*)"/g
/** A quote that is shorter has room for a detail. */
export const SHORT = 100
const MAX_DETAILS = 2
/** A drawing, a place or a mark of success. */
const NO_DETAIL = /[┌╭✓]|^\s*\S+\.\w+:\d|^$/
const STEM = /[a-z]{4,5}/gi
const EMPTY_STEMS = new Set(['that', 'with', 'does', 'could', 'canno', 'there', 'some', 'most', 'were', 'have'])

/** A line without its time, its label and the checkout's path. Of a structured one, the message and the error. */
export function quoteOf(line: string): string {
  const fields = STRUCTURED.test(line) ? [...line.matchAll(FIELD)].map(([, value]) => value).join(': ') : ''
  const said = fields.replaceAll('\\"', '"') || line.replace(LEAD, '') || line
  return withoutCheckout(said).replace(/\s+/g, ' ').trim()
}

/** A key line's message, followed by the details indented under it while there is room. */
export function withDetails(message: string, excerpt: Excerpt): string {
  const key = keyText(excerpt)
  const after = excerpt.lines.slice(excerpt.keyIndex + 1)
  const below = after[0] === '' ? after.slice(1) : after
  let [quote, above] = [quoteOf(message), key]
  for (const line of below.slice(0, MAX_DETAILS)) {
    const isDetail = above.endsWith(':') || indentOf(line) > indentOf(key) || /^\s*1[.)] /.test(line)
    if (quote.length > SHORT || !isDetail || NO_DETAIL.test(line) || classifyText(line).kind !== 'output') break
    if (!quote.includes(quoteOf(line))) quote += ` ${quoteOf(line)}`
    above = line
  }
  return quote
}

/** Whether a quote says what a title would, in much the same words. */
export function repeats(quote: string, title: string): boolean {
  const stems = (title.replace(/`[^`]*`/g, '').match(/[a-z]{4,}/gi) ?? [])
    .map((word) => (word.match(STEM)?.[0] ?? '').toLowerCase())
    .filter((stem) => !EMPTY_STEMS.has(stem))
  return stems.filter((stem) => quote.toLowerCase().includes(stem)).length * 2 >= stems.length
}
