import { excerptOf, type Excerpt } from '../../records/excerpt.js'
import { KeywordTable } from '../../records/keywords.js'
import { levelIn } from '../../records/prefixes.js'
import { findAmong, following, preceding, type LogRecord } from '../../records/record.js'
import type { FailureReport } from '../failure.js'
import { firstOf, lastOf } from './extent.js'
import type { Captures, DiagnosticForm } from './form.js'
import { DIAGNOSTIC_FORMS } from './tools/index.js'

/** The line that opens a diagnostic. */
export interface Headline {
  readonly form: DiagnosticForm
  readonly record: LogRecord
  readonly captures: Captures
}

export interface Diagnostic {
  readonly form: DiagnosticForm
  readonly report: FailureReport
  /** What the heading above it captured, which holds for the next one too. */
  readonly heading: Captures
}

type Part = Pick<Headline, 'record' | 'captures'>

const BY_KEYWORDS = new KeywordTable(DIAGNOSTIC_FORMS)
const PARTICULAR = /^(?:\[\w+\])?[\s|]*((?:symbol|found|[Rr]equired) *: +\S.*)/
const LEADS_ON = /(?:\w:| of type)$/
/** Tables of findings give the rule in a last column. */
const RULE_COLUMN = / {2}(?<! {3}) *([a-z@][\w@/-]*)$/
/** Ruff and Biome say this in the form of their other findings. */
const UNFORMATTED = /would be reformatted$|differs from formatting output$|^Formatter would have printed/
const MILD = /^(?:warn|w$|note|info|hint|help|remark|style|⚠)/i

/** The ways to read a record as a headline, best first. Tools share shapes, and only the lines around tell them apart. */
export function headlinesAt(record: LogRecord, forms = BY_KEYWORDS.select(record.keywords)): Headline[] {
  const text = record.unlabelled
  const headlines: Headline[] = []
  for (const form of forms) {
    const match = record.text.startsWith(form.label ?? '') && form.headline.exec(text)
    if (match) headlines.push({ form, record, captures: match.groups ?? {} })
  }
  return headlines
}

export function isWarning({ form, record, captures }: Headline): boolean {
  const marked = record.marker === 'warning' || record.marker === 'notice' ? record.marker : undefined
  return MILD.test(captures.severity ?? levelIn(record.text) ?? marked ?? form.defaultSeverity ?? '')
}

/** The whole diagnostic, unless the lines around the headline show that it is none. */
export function diagnosticFrom(headline: Headline, previous?: Diagnostic): Diagnostic | undefined {
  const { form, record } = headline
  const heading = headingOf(headline, previous)
  const sequel = heading && sequelOf(headline)
  if (!heading || !sequel) return undefined
  if (form.confirmation && !findAmong(following(record), form.confirmation)) return undefined

  const captures =
    (form.heading ?? form.sequel)
      ? { ...heading.captures, ...sequel.captures, ...headline.captures }
      : headline.captures
  const first = firstOf(heading.record, form)
  const last = lastOf(sequel.record, form, isHeadline)
  const key = [headline, sequel, heading].find((part) => part.captures.message !== undefined)?.record ?? record
  const excerpt = excerptOf(key, first, last)
  const { tool, kind } = excerpt.lines.some((line) => form.lookalike?.sign.test(line)) ? (form.lookalike ?? form) : form
  const report = {
    kind,
    tool,
    name: '',
    rewrite:
      form.isOfFormat === true || UNFORMATTED.test(captures.message ?? '')
        ? { by: tool, verb: 'reformat' as const }
        : undefined,
    message: completed(form.describe?.(captures) ?? captures.message ?? key.text, excerpt),
    excerpt,
    start: first.index,
    end: last.index,
    // A formatter finds fault with a whole file, for which its first line stands.
    locations: captures.path === undefined ? [] : [{ path: captures.path, line: Number(captures.line ?? 1) || 1 }],
  }
  return { form, report, heading: heading.captures }
}

/** Some compilers give the particulars on lines of their own. */
function completed(message: string, { lines, keyIndex }: Excerpt): string {
  const below = lines.slice(keyIndex + 1)
  const particulars = below.flatMap((line) => PARTICULAR.exec(line)?.[1] ?? [])
  const sequel = LEADS_ON.test(message) && particulars.length === 0 ? below.slice(0, 1) : []
  return [message.replace(RULE_COLUMN, ' ($1)'), ...particulars.slice(0, 2), ...sequel]
    .join(' ')
    .trim()
    .replace(/\s{2,}/g, ' ')
}

/** A note has the shape of a headline, but continues the diagnostic above it. */
function isHeadline(record: LogRecord): boolean {
  const text = record.unlabelled
  const forms = BY_KEYWORDS.select(record.keywords)
  return forms.some((form) => !form.sequel && !form.label && form.headline.test(text)) && !text.includes(': note: ')
}

/** Its `record` is the heading itself only when nothing stands between the two. */
function headingOf({ form, record }: Headline, previous: Diagnostic | undefined): Part | undefined {
  if (!form.heading) return { record, captures: {} }
  for (const above of preceding(record)) {
    if (above.index === previous?.report.end)
      return previous.form === form ? { record, captures: previous.heading } : undefined
    const text = above.unlabelled
    if (form.headline.test(text)) continue
    const match = form.heading.exec(text)
    if (!match) break
    return { record: above.index === record.index - 1 ? above : record, captures: match.groups ?? {} }
  }
  return undefined
}

function sequelOf({ form, record }: Headline): Part | undefined {
  if (!form.sequel) return { record, captures: {} }
  for (const below of following(record, form.sequel.within)) {
    const match = form.sequel.pattern.exec(below.unlabelled)
    if (match) return { record: below, captures: match.groups ?? {} }
  }
  return undefined
}
