import { MIB } from '../../basics/bytes.js'
import type { LogRecord } from '../../records/record.js'
import type { Planner, Stretch } from '../../records/scan.js'
import type { RecordWindow } from '../../records/window.js'
import { Outline } from '../../structure/outline.js'
import { Readers } from '../../structure/readers.js'
import type { Region } from '../../structure/region.js'
import { mayBeRelay } from '../relay.js'
import type { Sign } from './signs.js'
import type { Audience, Interest, Vocabulary } from './vocabulary.js'

/** A job that takes more memory than this is not held until its end, and so is read closely throughout. */
export const HELD_BYTES = 16 * MIB
const MAX_STEPS = 5000

type Window = RecordWindow<Interest>

const forSteps = ({ stepFormats }: Interest): readonly number[] | undefined => ifAny(stepFormats)
const allSigns = ({ signs }: Interest): readonly Sign[] | undefined => ifAny(signs)
const followedSigns = ({ signs }: Interest): readonly Sign[] | undefined =>
  signs.some(({ isFollowed }) => isFollowed) ? signs.filter(({ isFollowed }) => isFollowed) : undefined

/** Its records are those from `start` up to `end`. */
interface Step {
  readonly start: number
  readonly end: number
  readonly hasPassed: boolean
}

interface Known {
  /** The CI system says so, whatever the log does. */
  readonly hasFailed: boolean
  readonly wantsVersions: boolean
}

/** Finds each job's steps before anything else is read, so that those which cannot bear on the report are skimmed. */
export class SkimPlanner implements Planner<Interest, Audience> {
  private job: JobSteps
  private next = 0

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly known: Known,
  ) {
    this.job = new JobSteps(vocabulary, 0, 0)
  }

  private readonly closely = (audience: Audience): Audience | undefined =>
    audience.isWanted || (audience.isForVersions && this.known.wantsVersions) ? audience : undefined

  private readonly skimming = ({ whenSkimmed }: Interest): Audience | undefined => this.closely(whenSkimmed)

  plan(window: Window, end: number, isLast: boolean): Stretch<Interest, Audience>[] {
    const skimmed: Step[] = []
    const endJob = (last: LogRecord): void => {
      const offset = window.bytesBefore(last.index + 1)
      const steps = this.job.finish(last, this.known.hasFailed)
      if (offset - this.job.offset <= HELD_BYTES) skimmed.push(...skimmable(steps, window))
      this.job = new JobSteps(this.vocabulary, last.index + 1, offset)
    }
    window.visitEach(this.next, end, forSteps, (record, formats) => {
      this.job.read(record, formats)
      if (this.job.hasEnded) endJob(record)
    })
    this.next = end
    const last = isLast ? window.visit(end - 1) : undefined
    if (last) endJob(last)

    const isHeld = window.bytesBefore(end) - this.job.offset <= HELD_BYTES
    return [
      ...skimmed.flatMap((step) => [
        { end: step.start, select: this.closely },
        { end: step.end, select: this.skimming },
      ]),
      { end: isHeld ? this.job.start : end, select: this.closely },
    ]
  }
}

/** The steps that passed and show no sign, up to a sign that is followed. */
function skimmable(steps: readonly Step[], window: Window): Step[] {
  const found: Step[] = []
  for (const step of steps) {
    const signs = signsIn(step, window)
    if (signs.some(({ isFollowed }) => isFollowed)) break
    if (step.hasPassed && signs.length === 0) found.push(step)
  }
  return found
}

/** A step that did not pass is read closely anyway, so there only the signs that are followed count. */
function signsIn({ start, end, hasPassed }: Step, window: Window): Sign[] {
  const found: Sign[] = []
  window.visitEach(start, end, hasPassed ? allSigns : followedSigns, (record, signs) => {
    for (const sign of signs) if (!found.includes(sign) && sign.isAt(record)) found.push(sign)
  })
  return found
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
      if (this.relays.size < MAX_STEPS && mayBeRelay(step, last)) this.relays.add(step)
    }
    this.outline = new Outline({ regionEnded, clusterEvent: () => undefined }, 2 * MAX_STEPS)
    this.readers = new Readers(stepFormats, this.outline)
  }

  get hasEnded(): boolean {
    return this.outline.hasJobEnded
  }

  read(record: LogRecord, formats: readonly number[]): void {
    this.readers.read(record, formats)
  }

  /** Gives its steps, or none if one that passed may be why the job failed. */
  finish(last: LogRecord, hasFailed: boolean): Step[] {
    const { outline } = this
    this.readers.finish(last)
    outline.end('step', last)
    const steps = [...outline.steps]
    const failed = steps.filter(({ outcome }) => outcome === 'failed')
    const isExplained =
      failed.length > 0 ? !failed.some((step) => this.relays.has(step)) : outline.job.outcome === 'passed' && !hasFailed
    return (isExplained ? steps : []).map(({ start, end, outcome }) => ({
      start: Math.max(start, this.start),
      end: end + 1,
      hasPassed: outcome === 'passed',
    }))
  }
}

function ifAny<Item>(items: readonly Item[]): readonly Item[] | undefined {
  return items.length > 0 ? items : undefined
}
