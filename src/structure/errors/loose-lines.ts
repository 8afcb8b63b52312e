import { preceding, type LogRecord } from '../../records/record.js'
import { BoundedList } from '../bounded-list.js'
import { classify, isKind, isWrapperTrace, isWrapping, mayBeNotable, severityOf } from '../classify/classify.js'
import { Severity } from '../classify/line.js'
import { remarks } from '../classify/remarks.js'
import type { Outline } from '../outline.js'
import { hasPassed, type InRegions, type Region } from '../region.js'
import { Blocks, type Block } from './block.js'
import { endingOf, type Ending } from './ending.js'

/** A line that says how something ended: a success, or a wrapper's notice of a failure. */
export interface Signpost extends InRegions {
  readonly index: number
  readonly text: string
  readonly task: string
}

/** What the lines that no reader knows say. */
export interface LooseText {
  /** Those that no rule knows either. */
  readonly errors: readonly (Block & InRegions)[]
  readonly successes: readonly Signpost[]
  readonly notices: readonly Signpost[]
  /** For the steps, stages and tasks that did not pass. */
  readonly endings: ReadonlyMap<Region, Ending>
}

/** A notice that ends a log shows a failure, and so does a tally that is labelled as an error and this near the end. */
const LAST_RECORDS = 3
const SPARE_ENDINGS = 10

/** Gathers the loose text of one log. Its lists are sized by how many `findings` the log may keep. */
export class LooseLines {
  readonly blocks = new Blocks()
  /** A build tool has said that it failed, and nothing has succeeded since. */
  endsOnFailure = false
  private readonly errors: BoundedList<Block & InRegions>
  private readonly successes: BoundedList<Signpost>
  private readonly notices: BoundedList<Signpost>
  private readonly endings = new Map<Region, Ending>()

  constructor(
    private readonly outline: Outline,
    private readonly findings: number,
    /** Whether the job prints such a line when it passes too. */
    private readonly isRoutine: (text: string) => boolean,
  ) {
    this.errors = new BoundedList<Block & InRegions>(findings / 10, hasPassed)
    this.successes = new BoundedList(findings / 10, () => true)
    this.notices = new BoundedList(findings / 10, () => true)
  }

  add(record: LogRecord, isMatched: boolean): void {
    const { outline } = this
    const { index, text, task } = record
    const failure = outline.failureAt(record)
    if ((failure && !(index > failure.excerpt.index && isWrapperTrace(failure))) || !mayBeNotable(record)) return
    const { kind } = classify(record)
    if (kind === 'success') {
      this.successes.push({ index, text, task, regions: outline.regionsOf(record) })
      this.endsOnFailure = false
    } else if (kind === 'exit' || kind === 'notice') {
      this.notices.push({ index, text, task, regions: outline.regionsOf(record) })
      this.endsOnFailure ||= kind === 'exit' && !remarks(text, 'goesOn')
      // A task runner does not say where a task ends, but its notice is the last that matters of it.
      const stage = outline.stageOf(record)
      if (stage?.outcome === 'unknown' && !this.endings.has(stage)) this.addEnding(stage, record)
    } else if (kind === 'banner' || (!isMatched && kind !== 'tally' && severityOf(record) >= Severity.Complaint)) {
      if (this.blocks.covers(record) || this.isRoutine(text)) return
      this.errors.push(Object.assign(this.blocks.open(record), { regions: outline.regionsOf(record) }))
    }
  }

  addEnding(region: Region, last: LogRecord): void {
    // Stages of unknown outcome are many, and must not use up the room of one that failed.
    const room = this.findings / 20 + (region.outcome === 'failed' || region.kind === 'step' ? SPARE_ENDINGS : 0)
    if (this.endings.size < room)
      this.endings.set(region, endingOf(region, last, this.outline.failures.last, this.isRoutine))
  }

  finish(last: LogRecord): void {
    const lines = [last, ...preceding(last, LAST_RECORDS)].filter((record) => !isKind(record, 'filler'))
    const isFailure = (record: LogRecord): boolean =>
      isWrapping(classify(record).kind) && severityOf(record) === Severity.Error
    this.endsOnFailure ||= lines.some(isFailure) || lines.slice(0, 1).some((record) => isKind(record, 'notice'))
  }

  text(): LooseText {
    return {
      errors: [...this.errors],
      successes: [...this.successes],
      notices: [...this.notices],
      endings: this.endings,
    }
  }
}
