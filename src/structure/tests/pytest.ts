import { excerptOf } from '../../records/excerpt.js'
import { preceding, type LogRecord } from '../../records/record.js'
import type { Failure } from '../failure.js'
import { locationsIn } from '../frames.js'
import type { Outline } from '../outline.js'
import { PatternSet } from '../pattern-set.js'
import type { Format, Reader } from '../reader.js'
import type { Region } from '../region.js'
import { mentionOf } from './failed-tests.js'
import { ERROR_LINE, errorIn } from './pytest-error.js'

const STATUS = '(?<status>PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS|RERUN)'
const NODE_ID = String.raw`(?<id>[^\s:]+\.py(?:::[^\s[]+(?:\[.*?\](?= |$))?)?)`
const STATUS_THEN_ID = new RegExp(
  String.raw`^(?:\[gw\d+\] (?:\[ *\d+%\] )?)?${STATUS} ${NODE_ID}(?: - (?<message>.*)| *)$`,
)
const ID_THEN_STATUS = new RegExp(String.raw`^${NODE_ID} (?:<- \S+ )?${STATUS}\b`)
const STATUS_ALONE = new RegExp(String.raw`^${STATUS}(?: +\[ *\d+%\])?$`)
const TEST_START = new RegExp(`^${NODE_ID}`)
const PART = /^={3,} (test session starts|FAILURES|ERRORS|PASSES|XFAILURES|warnings summary|[a-z][\w -]+) ={3,}$/
const TOTALS = /^=* ?((?:\d+ [a-z]+(?:, )?)+|no tests ran) in [\d.]+(?:s| seconds)/
const TOTALS_OR_PART = new PatternSet([TOTALS, PART])
const SECTION = /^_+ (?:ERROR (?:at (?:setup|teardown) of|collecting) )?([^_ ].*?|_\w.*?) _+$/
const CAPTURED = /^-{3,} (?:Captured|generated xml|coverage:)|^- generated /
const FRAME = /^([^\s:]+\.py):(\d+)(?:: |:?$)/
const REPORT_PARTS = ['FAILURES', 'ERRORS', 'PASSES', 'XFAILURES']
const WHOLE_SECTION_RECORDS = 60
const MAX = { tests: 5000, namesakes: 20, locations: 200 }

/** pytest, plain or under xdist, at any verbosity. */
export const pytest: Format = {
  keywords: [
    ...['=== ', '__ ', '_ test', '_ error', '- captured', '- generated', '- coverage:', '.py:'],
    ...['passed', 'failed', 'error', 'skipped', 'xfail', 'xpass', 'rerun', 'no tests ran'],
  ],
  passing: [{ starts: [], results: [' passed'], inResults: ['.py::'] }],
  open: (outline) => new PytestReader(outline),
}

interface ReportedTest {
  readonly failure: Failure
  hasId: boolean
  hasSection: boolean
}

class PytestReader implements Reader {
  private part = ''
  /** Where the part began. A run that was killed never closes it, so the end of its step does. */
  private origin: { readonly step: Region; readonly task: string } | undefined
  private running = ''
  private section: { readonly header: LogRecord; readonly failure: Failure } | undefined
  private quoted = -1
  /** By the title that heads a test's section, which is its id without the file. */
  private readonly reported = new Map<string, ReportedTest[]>()

  /** Tests whose last attempt failed, and that pytest-rerunfailures will run again. */
  private readonly rerun = new Set<string>()

  constructor(private readonly outline: Outline) {}

  read(record: LogRecord): void {
    const { text } = record
    const isRuled = TOTALS_OR_PART.test(text)
    const totals = isRuled ? TOTALS.exec(text)?.[1] : undefined
    const part = isRuled ? PART.exec(text)?.[1] : undefined
    if (totals !== undefined) this.endSession(record, totals)
    else if (part !== undefined) this.beginPart(record, part)
    else if (this.hasLeftPart(record)) this.readResult(record)
    else if (REPORT_PARTS.includes(this.part)) this.readReport(record)
    else this.readResult(record)
  }

  quotes(record: LogRecord): boolean {
    if (record.index === this.quoted) return true
    if (this.part === '' || this.hasLeftPart(record)) return false
    return this.section ? !ERROR_LINE.test(record.text) : this.part === 'warnings summary'
  }

  counts(): boolean {
    const { origin, outline } = this
    const isRunning = this.part === 'test session starts' && origin?.step === outline.step && origin.task === ''
    if (!isRunning || this.rerun.size > 0) return false
    outline.countTest(origin, 'passed')
    return true
  }

  finish(last: LogRecord): void {
    this.endSection(last)
  }

  private hasLeftPart(record: LogRecord): boolean {
    if (this.origin?.step === this.outline.step) return record.marker !== '' || record.task !== this.origin.task
    this.endSection(record)
    this.part = ''
    return true
  }

  private beginPart(record: LogRecord, part: string): void {
    this.endSection(record)
    this.part = part
    this.origin = { step: this.outline.step, task: record.task }
    if (part === 'test session starts') {
      this.reported.clear()
      this.outline.begin('suite', 'pytest', record)
      this.outline.begin('test', '', record)
    } else if (this.outline.current('suite', record)?.name === 'pytest') {
      this.outline.end('test', record)
    }
  }

  private endSession(record: LogRecord, totals: string): void {
    this.endSection(record)
    this.part = ''
    if (this.outline.current('suite', record)?.name !== 'pytest') return
    this.outline.end('suite', record, /\d (?:failed|error)|no tests/.test(totals) ? 'failed' : 'passed')
  }

  private readResult(record: LogRecord): void {
    const { text } = record
    const namesFile = text.includes('.py')
    if (!namesFile && this.running === '') return
    const named = namesFile ? (STATUS_THEN_ID.exec(text) ?? ID_THEN_STATUS.exec(text)) : null
    const result = (named ?? STATUS_ALONE.exec(text))?.groups
    const id = result?.id ?? this.running
    if (!result || id === '') {
      this.running = TEST_START.exec(text)?.groups?.id?.replace(/^[^:]*$/, '') ?? this.running
      return
    }
    const failed = result.status === 'FAILED' || result.status === 'ERROR'
    if (failed) this.recordFailure(record, id, result.message)
    else this.quoted = record.index
    if (result.status === 'RERUN' && this.rerun.size < MAX.tests) this.rerun.add(id)
    else if (this.rerun.delete(id) && result.status === 'PASSED') this.recordFlake(record, id)
    // Live output belongs to the test whose result follows it.
    if (this.part === 'test session starts') {
      const test = this.outline.end('test', record, failed ? 'failed' : 'passed')
      if (test) test.name = id
      if (failed || result.status === 'PASSED') this.outline.countTest(record, failed ? 'failed' : 'passed')
      this.outline.begin('test', '', record.next() ?? record)
    }
    this.running = ''
  }

  private recordFlake(record: LogRecord, id: string): void {
    this.outline.addFailure(mentionOf('pytest', id, record), record).passedOnRetry = true
  }

  private recordFailure(record: LogRecord, id: string, message: string | undefined): void {
    const title = id.includes('::')
      ? id.slice(id.indexOf('::') + 2).replace(/^[^[]*/, (path) => path.replaceAll('::', '.'))
      : id
    const test = this.findTest(title, record, (each) => each.failure.name === id || !each.hasId)
    test.hasId = true
    test.failure.name = id
    if (test.hasSection || message === undefined) this.quoted = record.index
    else this.outline.improveFailure(test.failure, { message, ...spanOf(record) })
  }

  private readReport(record: LogRecord): void {
    const title = SECTION.exec(record.text)?.[1]
    if (title !== undefined || CAPTURED.test(record.text)) this.endSection(record)
    if (title !== undefined) this.beginSection(record, title)

    const [, path, line] = FRAME.exec(record.text) ?? []
    const locations = this.section?.failure.locations
    if (locations && path !== undefined && locations.unshift({ path, line: Number(line) }) > MAX.locations)
      locations.pop()
  }

  private beginSection(header: LogRecord, title: string): void {
    const failed = this.part === 'FAILURES' || this.part === 'ERRORS'
    const phase = /ERROR at (teardown) of/.exec(header.text)?.[1]
    const region = this.outline.begin('test', phase ? `${phase} of ${title}` : title, header)
    this.outline.conclude(region, failed ? 'failed' : 'passed')
    if (!failed) return
    const test = this.findTest(title, header, (each) => !each.hasSection)
    test.hasSection = true
    this.outline.improveFailure(test.failure, { ...spanOf(header), end: Infinity })
    this.section = { header, failure: test.failure }
  }

  private endSection(after: LogRecord): void {
    if (!this.section) return
    const { header, failure } = this.section
    this.section = undefined
    failure.end = after.index

    const body = [after, ...preceding(after, after.index - header.index - 1)].filter(({ text }) => text !== '')
    if (/^(?:[-=_]|$)/.test(after.text)) body.shift()
    const error = errorIn(body)
    if (!error) return
    const { key, message, failingLine = key } = error
    const first = after.index - header.index <= WHOLE_SECTION_RECORDS ? header : failingLine
    // With --tb=native, frames are as Python prints them.
    if (failure.locations.length === 0) failure.locations = locationsIn(body.map(({ text }) => text).reverse())
    failure.locations.unshift(...error.locations)
    failure.message = message
    failure.excerpt = excerptOf(key, first, body[0])
  }

  private findTest(title: string, record: LogRecord, fits: (test: ReportedTest) => boolean): ReportedTest {
    const namesakes = this.reported.get(title) ?? []
    const known = namesakes.find(fits)
    if (known) return known
    const report = mentionOf('pytest', title, record)
    const test = { failure: this.outline.addFailure(report, record), hasId: false, hasSection: false }
    if (this.reported.size < MAX.tests) this.reported.set(title, [...namesakes.slice(-MAX.namesakes), test])
    return test
  }
}

function spanOf(record: LogRecord): Pick<Failure, 'excerpt' | 'start' | 'end'> {
  return { excerpt: excerptOf(record), start: record.index, end: record.index }
}
