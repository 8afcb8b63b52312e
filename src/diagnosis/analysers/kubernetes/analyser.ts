import type { LogRecord } from '../../../records/record.js'
import type { Match } from '../../../rules/match.js'
import type { ClusterEvent } from '../../../structure/kubernetes/event.js'
import type { Region } from '../../../structure/region.js'
import { matchedCause, type Candidate } from '../../candidate.js'
import type { Analyser, Collector } from '../analyser.js'
import { withoutBystanders } from './awaited.js'
import { Cluster } from './cluster.js'
import { EventNote } from './event-note.js'
import { clusterText, waitText } from './text.js'
import { Timelines } from './timelines.js'
import { troubleOf, withTroubles } from './troubles.js'
import { targetsOf, Wait, WaitReader } from './waits.js'

/** For how much of a finding an object counts in memory. */
const OBJECT_LOAD = 1 / 4

/** Follows each object through all of a job's files, to see which of those it waited for never got past its trouble. */
export const kubernetes: Analyser = {
  collector: (_, match) => new EventCollector(match),

  review: (candidates, logs) => {
    const collectors = logs.flatMap((log) => log.collectors).filter((each) => each instanceof EventCollector)
    const files = collectors.map(({ timelines }) => timelines).filter(({ size }) => size > 0)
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
    if (note instanceof Wait) return waitText(note, targetsOf(group), plain)
    return troubleOf(first) || matchedCause(first)?.startsWith('k8s.') ? clusterText(group, plain) : undefined
  },
}

class EventCollector implements Collector {
  readonly timelines = new Timelines()
  private readonly waits = new WaitReader()

  constructor(private readonly match: (text: string) => Match | undefined) {}

  get load(): number {
    return this.timelines.size * OBJECT_LOAD
  }

  get warning(): string | undefined {
    return this.timelines.isFull ? 'too many Kubernetes objects; only the first were followed.' : undefined
  }

  onMatch({ rule }: Match, record: LogRecord, regions: readonly Region[]): Wait | undefined {
    return rule.id === 'k8s.wait-timeout' ? this.waits.waitEndingAt(record, regions) : undefined
  }

  onEvent(event: ClusterEvent): { match: Match; note: EventNote } | undefined {
    this.timelines.add(event)
    const match = event.facts ? undefined : this.match(`${event.reason}: ${event.message}`)
    // Controllers report many passing troubles as events; only what is sure to stop a workload counts.
    const counts = match && (match.rule.cause.startsWith('k8s.') || match.rule.strength === 'decisive')
    return counts ? { match, note: new EventNote(event, this.timelines) } : undefined
  }
}

function withClusterGiven(candidate: Candidate): Candidate {
  const [match, ...rest] = candidate.matches
  if (!(match?.note instanceof Wait)) return candidate
  return {
    ...candidate,
    matches: [{ ...match, note: new Wait(match.note.targets, match.note.progress, true) }, ...rest],
  }
}
