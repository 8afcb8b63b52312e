import { findAmong, following, preceding, type LogRecord } from '../../records/record.js'
import { isKind, severityOf } from '../classify/classify.js'
import { Severity } from '../classify/line.js'
import type { Outline } from '../outline.js'
import type { Format, Reader } from '../reader.js'
import { headerAt, type Header } from './actions-header.js'

const HOUSEKEEPING = /^(?:Post job cleanup\.|Print service container logs: \S+|Stop and remove container: \S+)$/
const LAST_LINE = 'Cleaning up orphan processes'
const RUNNER_ERROR =
  /^(?:Error: )?(?:Process completed with exit code|The operation was canceled|The (?:action|job|runner|self-hosted runner|hosted runner)\b)/
/** How GitHub's page shows `##[error]`. */
const PAGE_ERROR = /^ {0,2}Error: /
const PAGE_RUNNER_ERROR =
  /^ {0,2}Error: (?:Process completed with exit code \d|The operation was canceled\.$|The (?:job|runner) (?:running|has))/
/** How many records at the end of a step are looked at. */
const LAST = { forTrouble: 3, lines: 20 }

/** GitHub Actions job logs, as downloaded or as copied from the page, which shows no markers. */
export const actions: Format = {
  keywords: [
    ...['Current runner version:', '##[group]Run ', '\nRun ', '##[error]', '::error::'],
    ...['Error: Process completed', 'Error: The ', 'Post job cleanup.', LAST_LINE],
    ...['Print service container logs', 'Stop and remove container'],
  ],
  open: (outline) => new ActionsReader(outline),
}

class ActionsReader implements Reader {
  private header: Header | undefined
  private runsContainer = false
  private hasMarkers = false
  private mayHaveFailed = false

  constructor(private readonly outline: Outline) {}

  read(record: LogRecord): void {
    const { outline } = this
    const { text, marker } = record
    if (this.isEchoed(record) || (record.task !== '' && marker === '')) return
    this.hasMarkers ||= marker !== ''
    if (text.startsWith('Current runner version:')) outline.isJob = outline.step.isPreparation = true
    else if (marker === 'group' || (!this.hasMarkers && text.startsWith('Run '))) this.readHeader(record)
    else if (this.failsStep(record)) this.failStep()
    else if (HOUSEKEEPING.test(text)) this.beginStep(record)
    else if (text === LAST_LINE) this.completeJob(record)
  }

  quotes(record: LogRecord): boolean {
    return this.isEchoed(record) || record.marker === 'debug' || record.marker === 'command'
  }

  private isEchoed({ index }: LogRecord): boolean {
    return index <= (this.header?.end ?? -1)
  }

  private readHeader(record: LogRecord): void {
    const header = headerAt(record)
    if (!header) return
    this.beginStep(record)
    this.header = header
    const [first] = [...following(record, header.end - record.index + 1)].slice(-1)
    this.runsContainer = this.runsAction && first?.text.includes('/docker run --name ') === true
    Object.assign(this.outline.step, {
      script: header.script,
      directory: header.directory,
      outputStart: header.end + 1,
    })
  }

  private failsStep(record: LogRecord): boolean {
    const { marker, text } = record
    // Problem matchers mark errors in scripts that go on to succeed, so there only the runner's own word counts.
    if (marker === 'error') return !this.header?.script || RUNNER_ERROR.test(text)
    if (!this.hasMarkers) return PAGE_RUNNER_ERROR.test(text)
    // After output that ends in no newline, the runner does not see an action's last word as a command.
    const [next] = following(record, 1)
    const endsStep = next !== undefined && (next.marker === 'group' || HOUSEKEEPING.test(next.text))
    return this.runsAction && endsStep && text.includes('::error::')
  }

  private get runsAction(): boolean {
    return this.header !== undefined && !this.header.script
  }

  private failStep(): void {
    this.outline.conclude(this.outline.step, 'failed')
    this.outline.conclude(this.outline.job, 'failed')
  }

  private beginStep(record: LogRecord): void {
    if (this.endsInCrash(record) || this.endsInPageError(record)) this.failStep()
    const { step } = this.outline
    const isInDoubt = this.runsContainer || step.outcome === 'failed'
    const last = this.runsAction && isInDoubt ? lastLinesBefore(record, this.header?.end ?? 0) : []
    const error = last.findIndex(({ marker }) => marker === 'error')
    step.isDoubtful = last.slice(0, Math.max(error, 0)).some((line) => isKind(line, 'success'))
    // When an action's container exits with an error, the runner fails the step without a word.
    if (this.runsContainer && endsInTrouble(last)) this.mayHaveFailed = true
    else this.outline.conclude(step, 'passed')
    this.outline.begin('step', record.text, record)
    this.header = undefined
  }

  // When an action's own process crashes, the runner fails the step without a word.
  private endsInCrash(nextHeader: LogRecord): boolean {
    const failure = this.outline.failures.last
    const isLast = failure && failure.start > this.outline.step.start && failure.end >= nextHeader.index - 4
    return this.runsAction && isLast === true && failure.kind === 'crash'
  }

  // A failed action prints no exit status, and on the page its error looks like any program's.
  private endsInPageError(nextHeader: LogRecord): boolean {
    if (this.hasMarkers || this.header?.script || HOUSEKEEPING.test(this.outline.step.name)) return false
    const last = lastLinesBefore(nextHeader, this.header?.end ?? this.outline.step.start - 1)
    // When other steps follow, the job went on unless the error is all but the action's last word.
    const isLastStep = HOUSEKEEPING.test(nextHeader.text) || nextHeader.text === LAST_LINE
    const said = isLastStep
      ? last
      : last.filter(({ text }) => PAGE_ERROR.test(text) || /^[^\s*-]/.test(text)).slice(0, 1)
    return findAmong(said, PAGE_ERROR) !== undefined
  }

  private completeJob(record: LogRecord): void {
    this.beginStep(record)
    this.outline.conclude(this.outline.step, 'passed')
    this.outline.endJob(this.mayHaveFailed ? 'unknown' : 'passed')
  }
}

/** Last first. */
function lastLinesBefore(nextHeader: LogRecord, headerEnd: number): LogRecord[] {
  const records = preceding(nextHeader, Math.min(LAST.lines, nextHeader.index - headerEnd - 1))
  return [...records].filter((record) => !isKind(record, 'filler', 'marker', 'frame', 'advice'))
}

function endsInTrouble(last: readonly LogRecord[]): boolean {
  const telling = last
    .slice(0, LAST.forTrouble)
    .find((record) => isKind(record, 'success') || severityOf(record) >= Severity.Complaint)
  return telling !== undefined && !isKind(telling, 'success')
}
