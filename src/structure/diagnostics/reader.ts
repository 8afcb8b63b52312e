import { keywordsOf, KeywordTable } from '../../records/keywords.js'
import { findAmong, preceding, type LogRecord } from '../../records/record.js'
import type { FailureReport } from '../failure.js'
import { parsedFormat, type OutlineView, type Parsed, type Parser } from '../reader.js'
import type { Region } from '../region.js'
import { diagnosticFrom, headlinesAt, isWarning, type Diagnostic, type Headline } from './diagnostic.js'
import type { DiagnosticForm } from './form.js'
import { DIAGNOSTIC_FORMS } from './tools/index.js'

const STRICTNESS = new KeywordTable(
  DIAGNOSTIC_FORMS.flatMap((form) => (form.strictness ? { ...form.strictness, form } : [])),
)

// A compiler that runs out of disk or memory blames the line it had reached.
const MACHINE_TROUBLE = /No space left|out of (?:heap|memory)|Cannot allocate memory|quota exceeded|OutOfMemoryError/i
const RECORDS_AFTER_STRICTNESS = 100

/** The errors of compilers, linters and formatters. Each tool's form is data in tools/. */
export const diagnostics = parsedFormat(
  keywordsOf([...DIAGNOSTIC_FORMS, ...STRICTNESS.entries]),
  (outline) => new DiagnosticsParser(outline),
)

class DiagnosticsParser implements Parser {
  private latest: Diagnostic | undefined
  private task = ''
  /** Where tools last said that their warnings are errors. Some go on to print more of them. */
  private strict:
    { readonly forms: readonly DiagnosticForm[]; readonly step: Region; readonly index: number } | undefined
  private lenient: { readonly option: RegExp; readonly step: Region; readonly isGiven: boolean } | undefined

  constructor(private readonly outline: OutlineView) {}

  parse(record: LogRecord): Parsed | undefined {
    if (this.outline.failureAt(record)) return undefined
    const notices = STRICTNESS.select(record.keywords).filter(({ pattern }) => pattern.test(record.text))
    const failures =
      notices.length > 0
        ? this.warningsBefore(
            record,
            notices.map(({ form }) => form),
          )
        : []
    for (const headline of headlinesAt(record)) {
      if (this.isTolerated(headline)) break
      const report = this.reportAt(headline)
      if (report) return { failures: [...failures, report] }
    }
    return failures.length > 0 ? { failures } : undefined
  }

  // Messages quote names and strings from the source, which may read like any other error.
  quotes({ index, task, text }: LogRecord): boolean {
    if (!this.latest || index > this.latest.report.end || task !== this.task) return false
    const { form, report } = this.latest
    return !form.relaysErrors && !(index === report.excerpt.index && MACHINE_TROUBLE.test(text))
  }

  private reportAt(headline: Headline): FailureReport | undefined {
    const diagnostic = diagnosticFrom(headline, this.latest)
    if (!diagnostic) return undefined
    this.latest = diagnostic
    this.task = headline.record.task
    return diagnostic.report
  }

  private isTolerated(headline: Headline): boolean {
    const { form, record, captures } = headline
    if (isWarning(headline)) return !this.isStrict(form, record)
    const { leniency } = form
    return leniency?.findings.test(captures.message ?? '') === true && this.wasGiven(leniency.option, record)
  }

  private isStrict(form: DiagnosticForm, { index }: LogRecord): boolean {
    const { strict } = this
    return (
      strict?.step === this.outline.step &&
      strict.forms.includes(form) &&
      index - strict.index < RECORDS_AFTER_STRICTNESS
    )
  }

  private wasGiven(option: RegExp, record: LogRecord): boolean {
    const { step } = this.outline
    if (this.lenient?.step !== step || this.lenient.option !== option) {
      const isGiven = findAmong(preceding(record, record.index - step.start), option) !== undefined
      this.lenient = { option, step, isGiven }
    }
    return this.lenient.isGiven
  }

  /** Warnings are many and seldom matter, so none is kept: they are read again once they turn out to. */
  private warningsBefore(notice: LogRecord, forms: readonly DiagnosticForm[]): FailureReport[] {
    const { step } = this.outline
    const readUpTo = Math.max(step.start - 1, this.strict?.index ?? -1, this.latest?.report.end ?? -1)
    this.strict = { forms, step, index: notice.index }
    return [...preceding(notice, notice.index - readUpTo - 1)].reverse().flatMap((record) => {
      const warning = headlinesAt(record, forms).find(isWarning)
      return (warning && this.reportAt(warning)) ?? []
    })
  }
}
