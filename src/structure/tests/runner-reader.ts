import { following, type LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import type { Outcome } from '../region.js'
import { hasExtent, linesBelow } from './extent.js'
import { FailedTests, mentionOf } from './failed-tests.js'
import { uncut } from './line.js'
import { Nesting } from './nesting.js'
import type { Groups, Runner, SummaryForm } from './runner.js'
import { locationIn, nameIn, reportAt } from './test-report.js'
import { TestRegions } from './test-regions.js'

/** Records from the current one on, which a runner has read ahead. */
export interface Claim {
  /** The indexes of the last of them, and of the last that says nothing new. */
  readonly end: number
  readonly quotedEnd: number
}

/** Totals may take a few lines, of which the first counts the passes. */
const TOTALS_RECORDS = 3

/** Follows one runner through one task of one step. */
export class RunnerReader {
  private readonly failures: FailedTests
  private readonly regions: TestRegions
  private readonly nesting = new Nesting()
  private section: string | undefined
  private hasReports = false

  constructor(
    private readonly runner: Runner,
    private readonly outline: Outline,
    /** Asks for `end` to be called once the log has gone past `last`. */
    private readonly endAfter: (last: LogRecord, end: () => void) => void,
  ) {
    this.failures = new FailedTests(outline, runner.inUnit)
    this.regions = new TestRegions(outline)
  }

  read(record: LogRecord): Claim | undefined {
    // JSON events say whose each line is, where plain output has a heading for that.
    if (record.test !== '' && record.test !== this.regions.running)
      this.regions.beginOutput(record.test, record, 'unknown')
    this.readRun(record)
    this.readStructure(record.unlabelled)
    if (this.readResult(record) === 'passed') return this.readRetry(record)
    return this.readOutput(record) ?? this.readReport(record) ?? this.readSummary(record) ?? this.readRetry(record)
  }

  /** Counts a pass without reading its name, unless that may be the name of a test that printed something. */
  countsPass(): boolean {
    if (this.regions.isAwaitingResult) return false
    this.outline.countTest({ task: '' }, 'passed')
    return true
  }

  private readStructure(text: string): void {
    const section = this.runner.section?.exec(text)
    if (section) this.section = section.groups?.name ?? ''
    const group = this.runner.group?.exec(text)?.groups?.name
    if (group !== undefined) this.nesting.open(this.normalised(group), text)
    const unit = this.runner.closing?.exec(text)?.groups?.unit
    if (unit !== undefined) this.failures.closeUnit(unit)
  }

  private readRun(record: LogRecord): void {
    const text = record.unlabelled
    const { run, tool } = this.runner
    if (!run) return
    if (run.failed.test(text)) {
      this.regions.endRun(record, 'failed')
    } else if (run.passed.test(text)) {
      const alsoFailed = [...following(record, TOTALS_RECORDS)].some((next) => run.failed.test(next.unlabelled))
      this.regions.endRun(record, alsoFailed || this.hasReports ? 'unknown' : 'passed')
    } else if (run.begins.test(text)) {
      this.regions.beginRun(tool, record)
      this.failures.clear()
      this.section = undefined
      this.hasReports = false
    }
  }

  private readResult(record: LogRecord): Outcome {
    const text = record.unlabelled
    const failed = this.runner.failed?.exec(text)
    const result = failed ?? this.runner.passed?.exec(text)
    if (!result) return 'unknown'
    const name = result.groups?.name ?? this.regions.running
    const outcome = failed ? 'failed' : 'passed'
    this.regions.settle(name, outcome)
    this.regions.endOutput(record)
    this.outline.countTest(record, outcome)
    const mayBeRetry = this.runner.repeatsOnRetry && !failed && !this.failures.isEmpty
    for (const earlier of mayBeRetry ? this.failures.get(this.idOf(name)) : []) earlier.passedOnRetry = true
    return outcome
  }

  private readOutput(record: LogRecord): Claim | undefined {
    for (const form of this.runner.outputs ?? []) {
      const match = form.heading.exec(record.unlabelled)
      if (!match || (form.needsSection && this.section === undefined)) continue
      this.regions.beginOutput(match.groups?.name ?? '', record, form.presumedToPass ? 'passed' : 'unknown')
      if (hasExtent(form)) {
        const last = linesBelow(record, form).at(-1) ?? record
        this.endAfter(last, () => {
          this.regions.endOutput(last)
        })
      }
      return { end: record.index, quotedEnd: record.index }
    }
    return undefined
  }

  private readReport(record: LogRecord): Claim | undefined {
    const text = record.unlabelled
    const forms = this.runner.reports.filter(
      ({ needsSection, heading }) => !(needsSection && this.section === undefined) && heading.test(text),
    )
    if (forms.length === 0) return undefined
    const around = { section: this.section ?? '', running: this.regions.running, ...this.nesting.fail(text) }
    for (const form of forms) {
      const report = reportAt(record, form, this.runner, around)
      if (!report) continue
      const { failure, id = this.idOf(failure.name), fullness, end, titleEnd } = report
      if (form.shortensName) this.failures.shortenTo(id)
      this.hasReports = true
      this.regions.settle(failure.name, 'failed')
      // Parallel tests interleave, so the output under way may be that of a test that will pass.
      if (this.regions.running !== failure.name) this.regions.endOutput(record)
      const isNews = this.failures.add(id, failure, fullness, record) !== undefined
      return { end, quotedEnd: isNews ? titleEnd : end }
    }
    return undefined
  }

  private readSummary(heading: LogRecord): Claim | undefined {
    const form = this.runner.summaries?.find((each) => each.heading.test(heading.unlabelled))
    if (!form) return undefined
    const lines = linesBelow(heading, form)
    const entries = lines.filter(({ unlabelled: text }) => form.entry.test(text))
    if (entries.length === 0) return undefined
    this.regions.endOutput(heading)
    const isNews = !this.hasReports && !form.ofFlakyTests
    const isNeeded = isNews || (form.ofFlakyTests ?? form.address)
    const messages = isNeeded ? entries.map((entry) => this.addEntry(entry, form)) : []
    const end = (lines.at(-1) ?? heading).index
    return { end, quotedEnd: isNews && messages.some(Boolean) ? heading.index : end }
  }

  /** Gives the entry's message. */
  private addEntry(entry: LogRecord, form: SummaryForm): string {
    const groups: Groups = form.entry.exec(entry.unlabelled)?.groups ?? {}
    const name = this.normalised(nameIn(groups))
    const message = groups.message ? uncut(entry, groups.message) : ''
    const address = form.address?.(groups)
    const report = { ...mentionOf(this.runner.tool, name, entry), message, locations: locationIn(groups), address }
    const id = this.idOf(name)
    if (form.ofFlakyTests) this.markFlaky(name, entry)
    else if (!this.hasReports || this.failures.get(id).length > 0) this.failures.add(id, report, 0, entry)
    return message
  }

  private readRetry(record: LogRecord): Claim | undefined {
    const text = record.unlabelled
    const groups = this.runner.passedOnRetry?.exec(text)?.groups
    if (!groups) return undefined
    this.markFlaky(this.normalised(nameIn(groups)), record)
    return { end: record.index, quotedEnd: record.index }
  }

  private markFlaky(name: string, record: LogRecord): void {
    const id = this.idOf(name)
    if (this.failures.get(id).length === 0) this.failures.add(id, mentionOf(this.runner.tool, name, record), 0, record)
    for (const failure of this.failures.get(id)) failure.passedOnRetry = true
  }

  private normalised(name: string): string {
    return this.runner.normalise?.(name) ?? name
  }

  private idOf(name: string): string {
    return `${this.section ?? ''}\n${name}`
  }
}
