import type { ClusterObject, EventTime } from '../../../structure/kubernetes/event.js'
import type { ScannedLog } from '../../job-log.js'
import type { FileNote } from '../analyser.js'
import { MILESTONES, objectWith, type Reached, type Timeline, type Timelines } from './timelines.js'

/** For how much of a finding each counts in memory. */
const LOAD = { ofObject: 1 / 4, ofCharacter: 1 / 4000 }

/**
 * A file's timelines, packed into a few large values. As thousands of small ones, they would take longer to pass
 * between threads and through the garbage collector than they took to read.
 */
export interface ObjectsNote extends FileNote, Pick<Timelines, 'newestDate' | 'canSayWhy'> {
  readonly kind: 'objects'
  /** The objects' keys, as JSON. */
  readonly keys: string
  /** The details of those that have any, each as JSON. */
  readonly details: string
  /**
   * For each object: where its details begin and end, when it was first seen, and how many milestones it reached.
   * For each of those: which it is, its index, and its earliest and latest time.
   */
  readonly numbers: Float64Array
}

type Details = Pick<Timeline, 'facts' | 'complaint'>

const NUMBERS = { ofObject: 4, ofMilestone: 4 }

export function objectsNoteIn({ notes }: ScannedLog): ObjectsNote | undefined {
  return notes.find((note): note is ObjectsNote => note.kind === 'objects')
}

export function packed({ byObject, newestDate, canSayWhy, isFull }: Timelines): ObjectsNote {
  const details: string[] = []
  const numbers: number[] = []
  let end = 0
  for (const { firstSeen, reached, facts, complaint } of byObject.values()) {
    const json = facts || complaint !== undefined ? JSON.stringify({ facts, complaint } satisfies Details) : ''
    details.push(json)
    numbers.push(end, (end += json.length), firstSeen, reached.length)
    for (const { milestone, index, time } of reached)
      numbers.push(MILESTONES.indexOf(milestone), index, time?.earliest ?? NaN, time?.latest ?? NaN)
  }
  return {
    kind: 'objects',
    load: byObject.size * LOAD.ofObject + end * LOAD.ofCharacter,
    warning: isFull ? 'too many Kubernetes objects; past the first, only those in trouble were followed.' : undefined,
    newestDate,
    canSayWhy,
    keys: JSON.stringify([...byObject.keys()]),
    details: details.join(''),
    numbers: new Float64Array(numbers),
  }
}

export function timelinesIn(file: ObjectsNote): ObjectTimeline[] {
  let start = 0
  return (JSON.parse(file.keys) as string[]).map((key) => {
    const timeline = new ObjectTimeline(objectWith(key), file, start)
    start = timeline.end
    return timeline
  })
}

/** One timeline of a note. Its parts are unpacked whenever they are asked for, so that they take no memory. */
export class ObjectTimeline implements Readonly<Timeline> {
  constructor(
    readonly object: ClusterObject,
    readonly file: ObjectsNote,
    private readonly start: number,
  ) {}

  get facts(): Details['facts'] {
    return this.details.facts
  }

  get complaint(): Details['complaint'] {
    return this.details.complaint
  }

  get firstSeen(): number {
    return this.number(this.start + 2)
  }

  /** Where its numbers end. */
  get end(): number {
    return this.start + NUMBERS.ofObject + this.number(this.start + 3) * NUMBERS.ofMilestone
  }

  get reached(): Reached[] {
    const reached: Reached[] = []
    for (let at = this.start + NUMBERS.ofObject; at < this.end; at += NUMBERS.ofMilestone) {
      const milestone = MILESTONES[this.number(at)]
      const time = timeBetween(this.number(at + 2), this.number(at + 3))
      if (milestone) reached.push({ milestone, index: this.number(at + 1), time })
    }
    return reached
  }

  private get details(): Details {
    const json = this.file.details.slice(this.number(this.start), this.number(this.start + 1))
    return json === '' ? {} : (JSON.parse(json) as Details)
  }

  private number(at: number): number {
    return this.file.numbers[at] ?? NaN
  }
}

function timeBetween(earliest: number, latest: number): EventTime | undefined {
  return Number.isNaN(earliest) ? undefined : { clock: latest > 0 ? 'date' : 'age', earliest, latest }
}
