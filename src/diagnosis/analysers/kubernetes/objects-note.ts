import type { ClusterObject, EventTime } from '../../../structure/kubernetes/event.js'
import type { ScannedLog } from '../../job-log.js'
import type { FileNote } from '../analyser.js'
import { MILESTONES, objectWith, type Reached, type Timeline, type Timelines } from './timelines.js'

/** For how much of a finding an object counts in memory. */
const OBJECT_LOAD = 1 / 4

/**
 * A file's timelines, packed into a few large values. As thousands of small ones, they would take longer to pass
 * between threads and through the garbage collector than they took to read.
 */
export interface ObjectsNote extends FileNote, Pick<Timelines, 'newestDate' | 'canSayWhy'> {
  readonly kind: 'objects'
  /** JSON: the key of each object, with its facts and its complaint. */
  readonly texts: string
  /** For each object, when it was first seen and how many milestones it reached, and then four numbers for each. */
  readonly numbers: Float64Array
}

type Texts = [key: string, details?: Pick<Timeline, 'facts' | 'complaint'>]

export interface ObjectTimeline extends Timeline {
  readonly object: ClusterObject
  readonly file: ObjectsNote
}

export function objectsNoteIn({ notes }: ScannedLog): ObjectsNote | undefined {
  return notes.find((note): note is ObjectsNote => note.kind === 'objects')
}

export function packed({ byObject, newestDate, canSayWhy, isFull }: Timelines): ObjectsNote {
  const texts: Texts[] = []
  const numbers: number[] = []
  for (const [key, { firstSeen, reached, facts, complaint }] of byObject) {
    texts.push(facts || complaint !== undefined ? [key, { facts, complaint }] : [key])
    numbers.push(firstSeen, reached.length)
    for (const { milestone, index, time } of reached)
      numbers.push(MILESTONES.indexOf(milestone), index, time?.earliest ?? NaN, time?.latest ?? NaN)
  }
  return {
    kind: 'objects',
    load: byObject.size * OBJECT_LOAD,
    warning: isFull ? 'too many Kubernetes objects; only the first were followed.' : undefined,
    newestDate,
    canSayWhy,
    texts: JSON.stringify(texts),
    numbers: new Float64Array(numbers),
  }
}

export function unpacked(file: ObjectsNote): ObjectTimeline[] {
  let at = 0
  const next = (): number => file.numbers[at++] ?? NaN
  return (JSON.parse(file.texts) as Texts[]).map(([key, details]) => {
    const firstSeen = next()
    const reached = new Array<Reached>(next())
    for (let each = 0; each < reached.length; each++)
      reached[each] = { milestone: MILESTONES[next()] ?? 'Ready', index: next(), time: timeBetween(next(), next()) }
    return { object: objectWith(key), file, firstSeen, reached, facts: details?.facts, complaint: details?.complaint }
  })
}

function timeBetween(earliest: number, latest: number): EventTime | undefined {
  return Number.isNaN(earliest) ? undefined : { clock: latest > 0 ? 'date' : 'age', earliest, latest }
}
