import type { LogRecord } from '../../records/record.js'
import type { Planner, Stretch } from '../../records/scan.js'
import type { RecordWindow } from '../../records/window.js'
import { Outline } from '../../structure/outline.js'
import { Readers } from '../../structure/readers.js'
import type { Region } from '../../structure/region.js'
import { mayBeRelay } from '../relay.js'
import type { Interest, Vocabulary } from './vocabulary.js'

/** A job that takes more memory than this is not held until its end, and so is read closely throughout. */
export const HELD_BYTES = 16 * 1024 * 1024
const MOST_STEPS = 5000

type Window = RecordWindow<Interest>

const forSteps = (flag: Interest): Interest | undefined => (flag.stepFormats.length > 0 ? flag : undefined)
const forSigns = (flag: Interest): Interest | undefined => (flag.signs.length > 0 ? flag : undefined)

interface Known {
  /** The CI system says so, whatever the log does. */
  readonly hasFailed: boolean
  readonly wantsVersions: boolean
}

/** Finds each job's steps before anything else is read, so that those which cannot bear on the report are skimmed. */
export class SkimPlanner implements Planner<Interest> {
  private job: JobSteps
  private next = 0

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly known: Known,
  ) {
    this.job = new JobSteps(vocabulary, 0, 0)
  }

  private readonly closely = (flag: Interest): Interest | undefined =>
    flag.isWanted || (flag.isForVersions && this.known.wantsVersions) ? flag : undefined

  private readonly skimming = ({ skimmed }: Interest): Interest | undefined => skimmed && this.closely(skimmed)

  plan(window: Window, end: number, isLast: boolean): Stretch<Interest>[] {
    const skimmed: Region[] = []
    const endJob = (last: LogRecord): void => {
      const offset = window.bytesBefore(last.index + 1)
      const steps = this.job.finish(last, this.known.hasFailed)
      if (offset - this.job.offset <= HELD_BYTES) skimmed.push(...upToFirstSign(steps, window))
      this.job = new JobSteps(this.vocabulary, last.index + 1, offset)
    }
    window.visitEach(this.next, end, forSteps, (record, { stepFormats }) => {
      this.job.read(record, stepFormats)
      if (this.job.hasEnded) endJob(record)
    })
    this.next = end
    const last = isLast ? window.visit(end - 1) : undefined
    if (last) endJob(last)

    const isHeld = window.bytesBefore(end) - this.job.offset <= HELD_BYTES
    return [
      ...skimmed.flatMap((step) => [
        { end: step.start, select: this.closely },
        { end: step.end + 1, select: this.skimming },
      ]),
      { end: isHeld ? this.job.start : end, select: this.closely },
    ]
  }
}

/** What follows a sign is read closely too, as it may show how that ended. */
function upToFirstSign(steps: readonly Region[], window: Window): readonly Region[] {
  const first = steps.findIndex((step) => {
    let hasSign = false
    window.visitEach(step.start, step.end + 1, forSigns, (record, { signs }) => {
      hasSign ||= signs.some((sign) => sign.isAt(record, step))
    })
    return hasSign
  })
  return first < 0 ? steps : steps.slice(0, first)
}

/** One job's steps, as the CI system's own lines show them. A file may hold several jobs, one after another. */
class JobSteps {
  private readonly outline: Outline
  private readonly readers: Readers
  private readonly relays = new Set<Region>()

  constructor(
    { stepFormats }: Vocabulary,
    /** The index of its first record, and the bytes before that. */
    readonly start: number,
    readonly offset: number,
  ) {
    const regionEnded = (step: Region, last: LogRecord): void => {
      if (this.relays.size < MOST_STEPS && mayBeRelay(step, last)) this.relays.add(step)
    }
    this.outline = new Outline({ regionEnded, clusterEvent: () => undefined }, 2 * MOST_STEPS)
    this.readers = new Readers(stepFormats, this.outline)
  }

  get hasEnded(): boolean {
    return this.outline.hasJobEnded
  }

  read(record: LogRecord, formats: readonly number[]): void {
    this.readers.read(record, formats)
  }

  /** Gives the steps that passed and cannot explain a failure. */
  finish(last: LogRecord, hasFailed: boolean): Region[] {
    this.readers.finish(last)
    this.outline.end('step', last)
    const { job, steps } = this.outline.result()
    const failed = steps.filter(({ outcome }) => outcome === 'failed')
    const isExplained =
      failed.length > 0 ? !failed.some((step) => this.relays.has(step)) : job.outcome === 'passed' && !hasFailed
    // After a failure, scripts print the logs of what they had waited for.
    const before = failed[0]?.start ?? Infinity
    return isExplained
      ? steps.flatMap((step) =>
          step.outcome === 'passed' && step.start < before ? { ...step, start: Math.max(step.start, this.start) } : [],
        )
      : []
  }
}
