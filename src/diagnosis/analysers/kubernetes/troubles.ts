import { distinct, groupBy } from '../../../basics/lists.js'
import { shapeOfTitle } from '../../../records/shape.js'
import type { ClusterObject } from '../../../structure/kubernetes/event.js'
import type { Candidate } from '../../candidate.js'
import type { RuleMatch } from '../../collect/rule-matches.js'
import type { Note } from '../analyser.js'
import type { Cluster } from './cluster.js'
import { isEventNote, type EventNote, type Telling } from './event-note.js'
import { recoveryOf } from './recovery.js'
import { compareOccasions } from './timelines.js'

/** One object's trouble as it last stood, however many files and listings tell of it. */
export class Trouble implements Note {
  readonly kind = 'trouble'
  readonly key: string
  readonly subject: string
  readonly isWeak: boolean

  constructor(
    { key, subject, isWeak }: EventNote,
    readonly object: ClusterObject,
    readonly latest: Telling,
    /** A listing of the object shows it as its present state. */
    readonly isState: boolean,
    readonly cluster: Cluster,
  ) {
    this.key = key
    this.subject = subject
    this.isWeak = isWeak
  }
}

export function troubleOf({ matches: [match] }: Candidate): Trouble | undefined {
  return match?.note instanceof Trouble ? match.note : undefined
}

interface Told {
  readonly candidate: Candidate
  readonly match: RuleMatch
  readonly event: EventNote
}

/** Makes one candidate of all that tell of one trouble, cleared if its object got past it. Others stay as they are. */
export function withTroubles(candidates: readonly Candidate[], cluster: Cluster): Candidate[] {
  const told = candidates.flatMap((candidate): Told[] => {
    const [match] = candidate.matches
    if (!isEventNote(match?.note)) return []
    const clearedBy = recoveryOf(match, match.note, candidate.log, cluster)
    return [{ candidate: { ...candidate, clearedBy }, match, event: match.note }]
  })
  const troubles = groupBy(told, ({ match, event }) =>
    [event.object.name, match.rule.id, shapeOfTitle(match.title)].join(),
  )
    .flatMap((namesakes) => {
      // A table of one namespace does not say which.
      const [named = ''] = distinct(namesakes.map(({ event }) => event.object.namespace || undefined))
      return groupBy(namesakes, ({ event }) => event.object.namespace || named)
    })
    .map((tellings) => [tellings[0].match, merged(tellings, cluster)] as const)
  const byFirstMatch = new Map<RuleMatch | undefined, Candidate>(troubles)
  return candidates.flatMap((each) =>
    isEventNote(each.matches[0]?.note) ? (byFirstMatch.get(each.matches[0]) ?? []) : each,
  )
}

function merged(tellings: readonly [Told, ...Told[]], cluster: Cluster): Candidate {
  // Dates can be compared across files, so they are the better guide to whether it is over.
  const dated = tellings.filter(({ event }) => event.latest.time?.clock === 'date')
  const isOpen = (dated.length > 0 ? dated : tellings).some(({ candidate }) => !candidate.clearedBy)
  const { candidate, match, event } = tellings
    .filter((each) => isOpen === !each.candidate.clearedBy)
    .reduce((a, b) => (compareTellings(b.event, a.event) >= 0 ? b : a))
  const object = tellings.find((each) => each.event.object.namespace !== '')?.event.object ?? event.object
  const note = new Trouble(event, object, event.latest, event.isState, cluster)
  const count = tellings.reduce((max, each) => Math.max(max, each.event.count), 0)
  return { ...candidate, excerpts: [event.latest.excerpt], matches: [{ ...match, count, note }] }
}

/** Above zero if the first is the later word. A state is how things stood after all the events. */
export function compareTellings(a: Pick<Trouble, 'isState' | 'latest'>, b: typeof a): number {
  return Number(a.isState) - Number(b.isState) || compareOccasions(a.latest, b.latest)
}
