import { keywordsOf, KeywordTable } from '../../records/keywords.js'
import { findAmong, preceding, type LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import type { Format, Reader } from '../reader.js'
import type { Scope } from '../scope.js'
import { diagnosticFrom, headlinesAt, isWarning, type Diagnostic, type Headline } from './diagnostic.js'
import type { DiagnosticForm } from './form.js'
import { FORMS } from './tools/index.js'

const STRICTNESS = new KeywordTable(FORMS.flatMap((form) => (form.strictness ? { ...form.strictness, form } : [])))

// A compiler that runs out of disk or memory blames the line it had reached.
const MACHINE_TROUBLE = /No space left|out of (?:heap|memory)|Cannot allocate memory|quota exceeded|OutOfMemoryError/i
const RECORDS_AFTER_STRICTNESS = 100

/** The errors of compilers, linters and formatters. Each tool's form is data in tools/. */
export const diagnostics: Format = {
  keywords: keywordsOf([...FORMS, ...STRICTNESS.entries]),
  open: (outline) => new DiagnosticsReader(outline),
}

class DiagnosticsReader implements Reader {
  private latest: Diagnostic | undefined
  private stream = ''
  /** Where tools last said that their warnings are errors. Some go on to print more of them. */
  private strict:
    { readonly forms: readonly DiagnosticForm[]; readonly step: Scope; readonly index: number } | undefined
  private lenient: { readonly option: RegExp; readonly step: Scope; readonly isGiven: boolean } | undefined

  constructor(private readonly outline: Outline) {}

  read(record: LogRecord): void {
    if (this.outline.failureAt(record)) return
    const notices = STRICTNESS.select(record.keywords)
    if (notices.length > 0) {
      const forms = notices.filter(({ pattern }) => pattern.test(record.text)).map(({ form }) => form)
      if (forms.length > 0) this.failWarnings(forms, record)
    }

    for (const headline of headlinesAt(record)) {
      if (this.isTolerated(headline) || this.add(headline)) return
    }
  }

  // Messages quote names and strings from the source, which may read like any other error.
  quotes({ index, stream, text }: LogRecord): boolean {
    if (!this.latest || index > this.latest.report.end || stream !== this.stream) return false
    const { form, report } = this.latest
    return !form.relaysErrors && !(index === report.excerpt.index && MACHINE_TROUBLE.test(text))
  }

  /** Whether the headline did open a diagnostic. */
  private add(headline: Headline): boolean {
    const diagnostic = diagnosticFrom(headline, this.latest)
    if (!diagnostic) return false
    this.latest = diagnostic
    this.stream = headline.record.stream
    this.outline.addFailure(diagnostic.report, headline.record)
    return true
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
  private failWarnings(forms: readonly DiagnosticForm[], notice: LogRecord): void {
    const { step } = this.outline
    const readUpTo = Math.max(step.start - 1, this.strict?.index ?? -1, this.latest?.report.end ?? -1)
    this.strict = { forms, step, index: notice.index }
    for (const record of [...preceding(notice, notice.index - readUpTo - 1)].reverse()) {
      const warning = headlinesAt(record, forms).find(isWarning)
      if (warning) this.add(warning)
    }
  }
}
