import { HeldKeywords, keywordsOf, KeywordTable } from '../../records/keywords.js'
import { memoisedByRecord, type LogRecord } from '../../records/record.js'
import type { FailureReport } from '../failure.js'
import { PYTHON_FRAME } from '../frames.js'
import { PatternSet } from '../pattern-set.js'
import { KINDS } from './kinds.js'
import { Severity, type Forms, type LineClass, type LineKind } from './line.js'
import { COUNTS_OF_NONE, LABELS, WORDS } from './severities.js'

/** All that the prefilter must find for the classifier. */
export const LINE_KEYWORDS: readonly string[] = [...new Set(keywordsOf([...KINDS, ...LABELS, ...WORDS]))]

const IN_LOWER_CASE = LINE_KEYWORDS.map((keyword) => keyword.toLowerCase())

const NOTABLE_KINDS: readonly LineKind[] = ['exit', 'notice', 'banner', 'result', 'success']
const NOTABLE = [
  ...KINDS.filter(({ means }) => NOTABLE_KINDS.includes(means)),
  ...[...LABELS, ...WORDS].filter(({ means }) => means >= Severity.Complaint),
]
/** A line that holds none of these is no error, no wrapper's notice and no success. */
export const NOTABLE_KEYWORDS: readonly string[] = keywordsOf(NOTABLE)

const NOTABLE_TABLE = tableOf<unknown>(NOTABLE)
const KIND_TABLE = tableOf(KINDS)
const LABEL_TABLE = tableOf(LABELS)
const WORD_TABLE = tableOf(WORDS)
/** How much of a line is looked at, which bounds the work of every pattern. */
const HEAD = { forKind: 1000, forLabel: 160, forWords: 300 }
/** Whatever words these hold, the run did not say them. */
const QUOTING: readonly LineKind[] = ['command', 'shell-trace', 'frame', 'quotation']
/** These are told by their wording, so a line's own label as an error overrules them. */
const CALM: readonly LineKind[] = ['success', 'progress', 'advice']
const BOOKKEEPING = ['group', 'endgroup', 'section']

/** The one place that says what kind of line a record is, and how severe. */
export const classify = memoisedByRecord((record): LineClass => {
  const { text, marker, keywords } = record
  if (BOOKKEEPING.includes(marker)) return new Classed('marker', Severity.None)
  if (marker === 'debug') return new Classed('filler', Severity.None)
  if (marker === 'command') return new Classed('command', Severity.None)
  if (text.startsWith('    ') && PYTHON_FRAME.test(record.previous()?.text ?? ''))
    return new Classed('quotation', Severity.None)
  return classOf(
    text,
    keywords,
    marker === 'error' ? Severity.Error : marker === 'warning' ? Severity.Warning : undefined,
  )
})

/** Whether it may be an error, a wrapper's notice or a success. Most lines with a keyword are not, and need no more. */
export function mayBeNotable({ text, marker, keywords }: LogRecord): boolean {
  return marker === 'error' || meaningOf(NOTABLE_TABLE, text.slice(0, HEAD.forKind), keywords) !== undefined
}

/** For a message that is no longer a record. */
export function classifyText(text: string): LineClass {
  const searched = `\n${text.slice(0, HEAD.forKind).toLowerCase()}`
  return classOf(text, new HeldKeywords(LINE_KEYWORDS.filter((_, at) => searched.includes(IN_LOWER_CASE[at] ?? ''))))
}

export function severityOf(record: LogRecord): Severity {
  return classify(record).severity
}

export function isKind(record: LogRecord, ...kinds: readonly LineKind[]): boolean {
  return kinds.includes(classify(record).kind)
}

/** `isKind` for rare kinds, which turns most lines down without classifying them. */
export function testFor(
  ...kinds: readonly Exclude<LineKind, 'output' | 'quotation'>[]
): (record: LogRecord) => boolean {
  const table = tableOf(KINDS.filter(({ means }) => kinds.some((kind) => kind === means)))
  return (record) => {
    const { text, marker, keywords } = record
    const mayBe = marker !== '' || meaningOf(table, text.slice(0, HEAD.forKind), keywords) !== undefined
    return mayBe && isKind(record, ...kinds)
  }
}

export function isQuoted(record: LogRecord): boolean {
  return QUOTING.includes(classify(record).kind)
}

/** Whether a line only passes on, counts or announces a failure. */
export function isWrapping(kind: LineKind): boolean {
  return kind === 'exit' || kind === 'notice' || kind === 'tally'
}

/** Whether a trace only passes on the failure of what its program ran, or leads up to a reason below. */
export function isWrapperTrace({ kind, message }: Pick<FailureReport, 'kind' | 'message'>): boolean {
  if (kind !== 'crash' && kind !== 'trace') return false
  const lineKind = classifyText(message.replace(/^[\w.$]{1,200}(?:Error|Exception): /, 'Error: ')).kind
  return (
    isWrapping(lineKind) ||
    lineKind === 'banner' ||
    /\b(?:following|below)\b.{0,40}:$/.test(message) ||
    isWrapping(classifyText(message).kind)
  )
}

function classOf(text: string, keywords: HeldKeywords, marked?: Severity): LineClass {
  const head = text.slice(0, HEAD.forKind)
  const kind = meaningOf(KIND_TABLE, head, keywords) ?? 'output'
  if (QUOTING.includes(kind) || kind === 'marker' || kind === 'filler') return new Classed(kind, Severity.None)
  if (CALM.includes(kind)) {
    const isError = marked === Severity.Error || isLabelledError(kind, head, keywords)
    return isError ? new Classed('output', Severity.Error) : new Classed(kind, Severity.None)
  }
  return new Classed(kind, marked ?? (kind === 'result' ? Severity.Error : () => severityIn(head, keywords)))
}

/** Most who ask want only the kind, so a severity that takes work waits until it is needed. */
class Classed implements LineClass {
  constructor(
    readonly kind: LineKind,
    private known: Severity | (() => Severity),
  ) {}

  get severity(): Severity {
    return typeof this.known === 'function' ? (this.known = this.known()) : this.known
  }
}

function severityIn(head: string, keywords: HeldKeywords): Severity {
  const said = withoutCountsOfNone(head, keywords)
  return labelOf(said, keywords)?.severity ?? meaningOf(WORD_TABLE, said, keywords) ?? Severity.None
}

// A test's name may look like a label, so in a calm line only one that opens it counts.
function isLabelledError(kind: LineKind, head: string, keywords: HeldKeywords): boolean {
  if (!LABEL_TABLE.select(keywords).some(({ means }) => means === Severity.Error)) return false
  const label = labelOf(withoutCountsOfNone(head, keywords), keywords)
  return label?.severity === Severity.Error && (kind === 'success' || label.at === 0) && !/ok$|ignored\)?$/i.test(head)
}

function withoutCountsOfNone(text: string, keywords: HeldKeywords): string {
  const head = text.slice(0, HEAD.forWords)
  return keywords.has('erro') || keywords.has('fail') ? head.replace(COUNTS_OF_NONE, '') : head
}

function labelOf(text: string, keywords: HeldKeywords): { severity: Severity; at: number } | undefined {
  const head = text.slice(0, HEAD.forLabel)
  let first: { severity: Severity; at: number } | undefined
  for (const { means, forms } of LABEL_TABLE.select(keywords)) {
    for (const [pattern] of forms) {
      const at = first?.at === 0 ? -1 : head.search(pattern)
      if (at >= 0 && at < (first?.at ?? Infinity)) first = { severity: means, at }
    }
  }
  return first
}

interface Group<Meaning> extends Forms<Meaning> {
  readonly patterns: PatternSet
}

function tableOf<Meaning>(groups: readonly Forms<Meaning>[]): KeywordTable<Group<Meaning>> {
  return new KeywordTable(
    groups.map(({ means, keywords, forms, unless }) => {
      return { means, keywords, forms, unless, patterns: new PatternSet(forms.map(([pattern]) => pattern)) }
    }),
  )
}

/** That of the first group which fits. */
function meaningOf<Meaning>(
  table: KeywordTable<Group<Meaning>>,
  text: string,
  keywords: HeldKeywords,
): Meaning | undefined {
  for (const { means, patterns, unless } of table.select(keywords))
    if (patterns.test(text) && !unless?.[0].test(text)) return means
  return undefined
}
