import type { LogRecord } from '../../../records/record.js'
import type { Match } from '../../../rules/match.js'
import type { ClusterEvent } from '../../../structure/kubernetes/event.js'
import type { Region } from '../../../structure/region.js'
import { matchedCause, type Candidate } from '../../candidate.js'
import type { Analyser, Collector, EventMatch, Note } from '../analyser.js'
import { withoutBystanders } from './awaited.js'
import { Cluster } from './cluster.js'
import { eventNoteOf, foldEvent, isEventNote, type EventNote } from './event-note.js'
import { objectsNoteIn, packed, type ObjectsNote } from './objects-note.js'
import { clusterText, waitText } from './text.js'
import { Timelines } from './timelines.js'
import { troubleOf, withTroubles } from './troubles.js'
import { foldWait, isWait, targetsOf, WaitReader, type Wait } from './waits.js'

/** Follows each object through all of a job's files, to see which of those it waited for never got past its trouble. */
export const kubernetes: Analyser = {
  causes: /^k8s\./,

  collector: () => new EventCollector(),

  review: (candidates, logs) => {
    const files = logs.flatMap((log) => objectsNoteIn(log) ?? [])
    if (files.length === 0) return [...candidates]
    const cluster = new Cluster(logs)
    const reviewed = withoutBystanders(withTroubles(candidates, cluster), cluster)
    return files.some(({ canSayWhy }) => canSayWhy) ? reviewed.map(withClusterGiven) : reviewed
  },

  describe: (group, plain) => {
    const [first] = group
    const note = first.matches[0]?.note
    if (isWait(note)) return waitText(note, targetsOf(group), plain)
    return troubleOf(first) || matchedCause(first)?.startsWith('k8s.') ? clusterText(group, plain) : undefined
  },
}

class EventCollector implements Collector {
  private readonly timelines = new Timelines()
  private readonly waits = new WaitReader()

  onMatch({ rule }: Match, record: LogRecord, regions: readonly Region[]): Wait | undefined {
    return rule.id === 'k8s.wait-timeout' ? this.waits.waitEndingAt(record, regions) : undefined
  }

  onEvent(event: ClusterEvent, match: EventMatch | undefined): EventNote | undefined {
    // Controllers report many passing troubles as events; only what is sure to stop a workload counts.
    const isTrouble = match !== undefined && (match.rule.cause.startsWith('k8s.') || match.rule.strength === 'decisive')
    this.timelines.add(event, isTrouble)
    return isTrouble ? eventNoteOf(event, match.excerpt) : undefined
  }

  fold(known: Note, later: Note): void {
    if (isEventNote(known) && isEventNote(later)) foldEvent(known, later)
    else if (isWait(known) && isWait(later)) foldWait(known, later)
  }

  finish(): ObjectsNote | undefined {
    return this.timelines.byObject.size > 0 ? packed(this.timelines) : undefined
  }
}

function withClusterGiven(candidate: Candidate): Candidate {
  const [match, ...rest] = candidate.matches
  if (!isWait(match?.note)) return candidate
  const note: Wait = { ...match.note, wasClusterGiven: true }
  return { ...candidate, matches: [{ ...match, note }, ...rest] }
}
