import { following, type LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import type { Format, Reader } from '../reader.js'

const ACTION_REFERENCE = /^Run (?:[\w.-]+\/[\w./-]+@\S+|\.\/\S*|docker:\/\/\S+)$/
const HOUSEKEEPING = /^(?:Post job cleanup\.|Print service container logs: \S+|Stop and remove container: \S+)$/
const RUNNER_ERROR =
  /^(?:Process completed with exit code|The operation was canceled|The (?:action|job|runner|self-hosted runner|hosted runner)\b)/

/** GitHub Actions job logs. */
export const actions: Format = {
  keywords: [
    'Current runner version:',
    '##[group]Run ',
    '##[error]',
    '::error::',
    'Post job cleanup.',
    'Print service container logs',
    'Stop and remove container',
    'Cleaning up orphan processes',
  ],
  open: (outline) => new ActionsReader(outline),
}

class ActionsReader implements Reader {
  private echoEnd = -1
  private runsScript = false
  private runsAction = false

  constructor(private readonly outline: Outline) {}

  read(record: LogRecord): void {
    if (record.index <= this.echoEnd || record.stream !== '') return
    if (record.text.startsWith('Current runner version:')) this.outline.isJob = this.outline.step.isPreparation = true
    else if (record.marker === 'group') this.readHeader(record)
    else if (record.marker === 'error' || this.isLostErrorCommand(record)) this.readError(record)
    else if (HOUSEKEEPING.test(record.text)) this.beginStep(record)
    else if (record.text === 'Cleaning up orphan processes') this.completeJob(record)
  }

  quotes(record: LogRecord): boolean {
    return record.index <= this.echoEnd || record.marker === 'debug' || record.marker === 'command'
  }

  // Programs open groups named "Run ..." too, but only the runner's hold a shell or inputs.
  private readHeader(header: LogRecord): void {
    let [isStep, runsScript, last] = [ACTION_REFERENCE.test(header.text), false, header]
    for (last of following(header)) {
      if (last.marker === 'endgroup' || last.marker === 'group') break
      runsScript ||= last.text.startsWith('shell: ')
      isStep ||= runsScript || last.text === 'with:' || last.text === 'env:'
    }
    if (!isStep && last.index > header.index + 1) return
    this.beginStep(header)
    this.echoEnd = last.marker === 'group' ? last.index - 1 : last.index
    this.runsScript = runsScript
    this.runsAction = !runsScript
  }

  // After output that ends in no newline, the runner does not see an action's last word as a command.
  private isLostErrorCommand(record: LogRecord): boolean {
    const next = record.next()
    const endsStep = next !== undefined && (next.marker === 'group' || HOUSEKEEPING.test(next.text))
    return this.runsAction && endsStep && record.text.includes('::error::')
  }

  // Problem matchers mark errors in scripts that go on to succeed, so there only the runner's own word counts.
  private readError(record: LogRecord): void {
    if (this.runsScript && !RUNNER_ERROR.test(record.text)) return
    this.outline.step.outcome = this.outline.outcome = 'failed'
  }

  private beginStep(record: LogRecord): void {
    const { outline } = this
    const { step } = outline
    if (this.runsAction && this.endsInCrash(record)) step.outcome = outline.outcome = 'failed'
    if (step.outcome === 'unknown') step.outcome = 'passed'
    outline.begin('step', record.text, record)
    this.runsScript = this.runsAction = false
  }

  // When an action's own process crashes, the runner fails the step without a word.
  private endsInCrash(nextHeader: LogRecord): boolean {
    const failure = this.outline.failures.last
    return failure?.kind === 'crash' && failure.start > this.outline.step.start && failure.end >= nextHeader.index - 4
  }

  private completeJob(record: LogRecord): void {
    this.beginStep(record)
    this.outline.step.outcome = 'passed'
    if (this.outline.outcome === 'unknown') this.outline.outcome = 'passed'
  }
}
