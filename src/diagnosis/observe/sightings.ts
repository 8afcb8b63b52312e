import { weightOf, type Excerpt } from '../../records/excerpt.js'
import type { Moment } from '../../records/time.js'
import type { CauseId } from '../../rules/causes.js'
import type { Match } from '../../rules/match.js'
import { BoundedList } from '../../structure/bounded-list.js'
import type { Failure } from '../../structure/failure.js'
import type { ClusterObject } from '../../structure/kubernetes/event.js'
import { hasPassed } from '../../structure/outline.js'
import type { Scope } from '../../structure/scope.js'
import { shapeOf } from '../shape.js'
import { mayBeAfter, type Occasion } from './timelines.js'
import type { Alarm } from './wording.js'

/** The matches of one rule that say the same thing in the same place, folded into one. */
export interface Sighting {
  readonly match: Match
  /** The rule's place in the order of precedence. */
  readonly rank: number
  /** The rule's cause, or what the circumstances make of it. */
  readonly cause: CauseId
  readonly scopes: readonly Scope[]
  /** The failure in whose error text it lies. */
  readonly failure?: Failure | undefined
  readonly isWarning: boolean
  readonly first: Excerpt
  last: Excerpt
  /** The index of the last record of its last passage. */
  end: number
  count: number
  alarm: Alarm
  isRetried: boolean
  earliest?: Moment | undefined
  latest?: Moment | undefined
  /** Set when it came while something was being removed. */
  readonly teardown?: { attempts: number; readonly resource: string | undefined } | undefined
  /** Set when it is a Kubernetes event. */
  readonly event?: {
    readonly object: ClusterObject
    readonly reason: string
    readonly message: string
    readonly isOver: boolean | undefined

    occasion: Occasion
  }
}

export class Sightings implements Iterable<Sighting> {
  private readonly byKey = new Map<string, Sighting>()
  private readonly list: BoundedList<{ readonly key: string; readonly sighting: Sighting }>

  constructor(capacity: number) {
    this.list = new BoundedList(
      capacity,
      ({ sighting }) => sighting.match.rule.strength === 'weak' || hasPassed(sighting),
      ({ sighting }) => weightOf(sighting.first),
    )
  }

  get load(): number {
    return this.list.load
  }

  get lost(): number {
    return this.list.lost
  }

  add(sighting: Sighting): void {
    const key = keyOf(sighting)
    const known = this.byKey.get(key)
    if (known) {
      fold(known, sighting)
      return
    }
    this.byKey.set(key, sighting)
    for (const shed of this.list.push({ key, sighting })) this.byKey.delete(shed.key)
  }

  [Symbol.iterator](): Iterator<Sighting> {
    return this.byKey.values()
  }
}

function keyOf({ match, cause, scopes, failure, isWarning, teardown, event }: Sighting): string {
  const subject = event ? [event.object.namespace, event.object.name, event.reason] : [teardown?.resource, !teardown]
  const place = [...scopes.map(({ id }) => id), failure?.start]
  return [match.rule.id, cause, shapeOf(match.title), isWarning, ...subject, ...place].join('\n')
}

function fold(known: Sighting, next: Sighting): void {
  known.count += next.count
  known.last = next.last
  known.end = next.end
  known.isRetried ||= next.isRetried
  if (next.alarm > known.alarm) known.alarm = next.alarm
  if (next.earliest && next.earliest.milliseconds < (known.earliest?.milliseconds ?? Infinity))
    known.earliest = next.earliest
  if (next.latest && next.latest.milliseconds > (known.latest?.milliseconds ?? -Infinity)) known.latest = next.latest
  if (known.teardown && next.teardown) known.teardown.attempts += next.teardown.attempts
  if (known.event && next.event && mayBeAfter(next.event.occasion, known.event.occasion)) {
    known.event.occasion = next.event.occasion
  }
}
