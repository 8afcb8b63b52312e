import { following, type LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import { hasExtent, linesBelow } from './extent.js'
import { FailedTests, mentionOf } from './failed-tests.js'
import { lineOf, uncut, type Line } from './line.js'
import type { Runner, SummaryForm } from './runner.js'
import { locationIn, nameIn, reportAt, type Groups } from './test-report.js'
import { TestScopes } from './test-scopes.js'

/** Records from the current one on, which a runner has read ahead. */
export interface Claim {
  /** The indexes of the last of them, and of the last that says nothing new. */
  readonly end: number
  readonly quotedEnd: number
}

/** Totals may take a few lines, of which the first counts the passes. */
const TOTALS_RECORDS = 3

/** Follows one runner through one step. */
export class RunnerReader {
  private readonly failures: FailedTests
  private readonly scopes: TestScopes
  private section: string | undefined
  private hasReports = false

  constructor(
    private readonly runner: Runner,
    private readonly outline: Outline,
    /** Asks for `end` to be called once the log has gone past `last`. */
    private readonly endAfter: (last: LogRecord, end: () => void) => void,
  ) {
    this.failures = new FailedTests(outline)
    this.scopes = new TestScopes(outline)
  }

  read(line: Line): Claim | undefined {
    this.readRun(line)
    const section = this.runner.section?.exec(line.text)
    if (section) this.section = section.groups?.name ?? ''
    this.readResult(line)
    return this.readOutput(line) ?? this.readReport(line) ?? this.readSummary(line) ?? this.readRetry(line)
  }

  private readRun({ record, text }: Line): void {
    const { run, tool } = this.runner
    if (!run) return
    if (run.failed.test(text)) {
      this.scopes.endRun(record, 'failed')
    } else if (run.passed.test(text)) {
      const alsoFailed = [...following(record, TOTALS_RECORDS)].some((next) => run.failed.test(lineOf(next).text))
      this.scopes.endRun(record, alsoFailed || this.hasReports ? 'unknown' : 'passed')
    } else if (run.begins.test(text)) {
      this.scopes.beginRun(tool, record)
      this.failures.clear()
      this.section = undefined
      this.hasReports = false
    }
  }

  private readResult({ record, text }: Line): void {
    const failed = this.runner.failed?.exec(text)
    const result = failed ?? this.runner.passed?.exec(text)
    if (!result) return
    const name = result.groups?.name ?? this.scopes.running
    const outcome = failed ? 'failed' : 'passed'
    this.scopes.settle(name, outcome)
    this.scopes.endOutput(record)
    this.outline.countTest(outcome)
    const mayBeRetry = this.runner.repeatsOnRetry && !failed && !this.failures.isEmpty
    const earlier = mayBeRetry ? this.failures.get(this.idOf(name)) : undefined
    if (earlier) earlier.passedOnRetry = true
  }

  private readOutput(line: Line): Claim | undefined {
    for (const form of this.runner.outputs ?? []) {
      const match = form.heading.exec(line.text)
      if (!match || (form.needsSection && this.section === undefined)) continue
      const { record } = line
      this.scopes.beginOutput(match.groups?.name ?? '', record, form.presumedToPass ? 'passed' : 'unknown')
      if (hasExtent(form)) {
        const last = linesBelow(line, form).at(-1)?.record ?? record
        this.endAfter(last, () => {
          this.scopes.endOutput(last)
        })
      }
      return { end: record.index, quotedEnd: record.index }
    }
    return undefined
  }

  private readReport(line: Line): Claim | undefined {
    for (const form of this.runner.reports) {
      if ((form.needsSection && this.section === undefined) || !form.heading.test(line.text)) continue
      const report = reportAt(line, form, this.runner, { section: this.section ?? '', running: this.scopes.running })
      if (!report) continue
      const { failure, fullness, end, titleEnd } = report
      this.hasReports = true
      this.scopes.settle(failure.name, 'failed')
      // Parallel tests interleave, so the output under way may be that of a test that will pass.
      if (this.scopes.running !== failure.name) this.scopes.endOutput(line.record)
      const isNews = this.failures.add(this.idOf(failure.name), failure, fullness, line.record) !== undefined
      return { end, quotedEnd: isNews ? titleEnd : end }
    }
    return undefined
  }

  private readSummary(heading: Line): Claim | undefined {
    const form = this.runner.summaries?.find((each) => each.heading.test(heading.text))
    if (!form) return undefined
    const lines = linesBelow(heading, form)
    const entries = lines.filter(({ text }) => form.entry.test(text))
    if (entries.length === 0) return undefined
    this.scopes.endOutput(heading.record)
    const isNews = !this.hasReports && !form.ofFlakyTests
    const messages = isNews || form.ofFlakyTests ? entries.map((entry) => this.addEntry(entry, form)) : []
    const end = (lines.at(-1) ?? heading).record.index
    return { end, quotedEnd: isNews && messages.some(Boolean) ? heading.record.index : end }
  }

  /** Gives the entry's message. */
  private addEntry(entry: Line, form: SummaryForm): string {
    const groups: Groups = form.entry.exec(entry.text)?.groups ?? {}
    const name = this.normalised(nameIn(groups))
    const message = groups.message ? uncut(entry, groups.message) : ''
    const report = { ...mentionOf(this.runner.tool, name, entry.record), message, locations: locationIn(groups) }
    if (form.ofFlakyTests) this.markFlaky(name, entry.record)
    else this.failures.add(this.idOf(name), report, 0, entry.record)
    return message
  }

  private readRetry({ record, text }: Line): Claim | undefined {
    const groups = this.runner.passedOnRetry?.exec(text)?.groups
    if (!groups) return undefined
    this.markFlaky(this.normalised(nameIn(groups)), record)
    return { end: record.index, quotedEnd: record.index }
  }

  private markFlaky(name: string, record: LogRecord): void {
    const id = this.idOf(name)
    const failure = this.failures.get(id) ?? this.failures.add(id, mentionOf(this.runner.tool, name, record), 0, record)
    if (failure) failure.passedOnRetry = true
  }

  private normalised(name: string): string {
    return this.runner.normalise?.(name) ?? name
  }

  private idOf(name: string): string {
    return `${this.section ?? ''}\n${name}`
  }
}
