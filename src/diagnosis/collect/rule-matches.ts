import { sizeOf, type Excerpt } from '../../records/excerpt.js'
import { shapeOfTitle } from '../../records/shape.js'
import type { Moment } from '../../records/time.js'
import type { CauseId } from '../../rules/causes.js'
import type { Match } from '../../rules/match.js'
import { BoundedList } from '../../structure/bounded-list.js'
import type { LineKind, Severity } from '../../structure/classify/line.js'
import type { Failure } from '../../structure/failure.js'
import { hasPassed, type InRegions } from '../../structure/region.js'
import type { Note } from '../analysers/analyser.js'

/** The matches of one rule that say the same thing in the same place, folded into one. */
export interface RuleMatch extends Match, InRegions {
  /** The rule's place in the order of precedence. */
  readonly precedence: number
  /** The rule's cause, or an analyser's. */
  readonly cause: CauseId
  readonly task: string
  /** No program goes on after it. */
  readonly isFatal: boolean
  readonly note?: Note | undefined
  readonly lineKind: LineKind
  /** The failure in whose error text it lies. */
  readonly failure?: Failure | undefined
  readonly first: Excerpt
  last: Excerpt
  /** The index of the last record of its last block. */
  end: number
  count: number
  severity: Severity
  isRetried: boolean
  resumed: number
  /** The earliest and the latest time that the log gives for it. */
  moments: readonly Moment[]
}

export class RuleMatches implements Iterable<RuleMatch> {
  private readonly byKey = new Map<string, RuleMatch>()
  readonly list: BoundedList<{ readonly key: string; readonly match: RuleMatch }>

  constructor(
    capacity: number,
    private readonly foldNotes: (known: Note, later: Note) => void,
  ) {
    this.list = new BoundedList(
      capacity,
      ({ match }) => isExpendableMatch(match),
      ({ match }) => sizeOf(match.first),
    )
  }

  add(match: RuleMatch): void {
    const { rule, title, severity, note, failure, regions } = match
    const key = [
      rule.id,
      shapeOfTitle(title),
      severity,
      note?.key,
      failure?.start,
      ...regions.map(({ id }) => id),
    ].join('\n')
    const known = this.byKey.get(key)
    if (known) {
      fold(known, match)
      if (known.note && note) this.foldNotes(known.note, note)
      return
    }
    this.byKey.set(key, match)
    for (const shed of this.list.push({ key, match })) this.byKey.delete(shed.key)
  }

  [Symbol.iterator](): Iterator<RuleMatch> {
    return this.byKey.values()
  }
}

function fold(known: RuleMatch, later: RuleMatch): void {
  const moments = [...known.moments, ...later.moments].sort((a, b) => a.milliseconds - b.milliseconds)
  known.moments = moments.toSpliced(1, moments.length - 2)
  known.count += later.count
  known.last = later.last
  known.end = later.end
  known.resumed = later.resumed
  known.isRetried ||= later.isRetried
}

export function isExpendableMatch(match: RuleMatch): boolean {
  return match.rule.strength === 'weak' || hasPassed(match)
}
