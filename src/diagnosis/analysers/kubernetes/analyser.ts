import type { LogRecord } from '../../../records/record.js'
import type { Match } from '../../../rules/match.js'
import type { ClusterEvent } from '../../../structure/kubernetes/event.js'
import type { Region } from '../../../structure/region.js'
import { matchedCause, type Candidate } from '../../candidate.js'
import type { Analyser, Collector, FileNote, Note } from '../analyser.js'
import { withoutBystanders } from './awaited.js'
import { Cluster } from './cluster.js'
import { eventNoteOf, foldEvent, isEventNote, type EventNote } from './event-note.js'
import { clusterText, waitText } from './text.js'
import { addEvent, newTimelines, type Timelines } from './timelines.js'
import { troubleOf, withTroubles } from './troubles.js'
import { foldWait, isWait, targetsOf, WaitReader, type Wait } from './waits.js'

/** For how much of a finding an object counts in memory. */
const OBJECT_LOAD = 1 / 4

interface ObjectsNote extends FileNote {
  readonly kind: 'objects'
  readonly timelines: Timelines
}

/** Follows each object through all of a job's files, to see which of those it waited for never got past its trouble. */
export const kubernetes: Analyser = {
  collector: () => new EventCollector(),

  review: (candidates, logs) => {
    const files = logs.flatMap(({ notes }) => notes.filter(isObjectsNote)).map(({ timelines }) => timelines)
    if (files.length === 0) return [...candidates]
    const cluster = new Cluster(
      files,
      logs.map(({ source }) => source),
    )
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
  private readonly timelines = newTimelines()
  private readonly waits = new WaitReader()

  onMatch({ rule }: Match, record: LogRecord, regions: readonly Region[]): Wait | undefined {
    return rule.id === 'k8s.wait-timeout' ? this.waits.waitEndingAt(record, regions) : undefined
  }

  onEvent(event: ClusterEvent, match: Match | undefined): EventNote | undefined {
    addEvent(this.timelines, event)
    // Controllers report many passing troubles as events; only what is sure to stop a workload counts.
    const counts = match && (match.rule.cause.startsWith('k8s.') || match.rule.strength === 'decisive')
    return counts ? eventNoteOf(event, this.timelines) : undefined
  }

  fold(known: Note, later: Note): void {
    if (isEventNote(known) && isEventNote(later)) foldEvent(known, later)
    else if (isWait(known) && isWait(later)) foldWait(known, later)
  }

  finish(): ObjectsNote | undefined {
    const { timelines } = this
    const load = timelines.byName.size * OBJECT_LOAD
    const warning = timelines.isFull ? 'too many Kubernetes objects; only the first were followed.' : undefined
    return load > 0 ? { kind: 'objects', timelines, load, warning } : undefined
  }
}

function isObjectsNote(note: FileNote): note is ObjectsNote {
  return note.kind === 'objects'
}

function withClusterGiven(candidate: Candidate): Candidate {
  const [match, ...rest] = candidate.matches
  if (!isWait(match?.note)) return candidate
  const note: Wait = { ...match.note, wasClusterGiven: true }
  return { ...candidate, matches: [{ ...match, note }, ...rest] }
}
