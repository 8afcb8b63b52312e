import type { ClusterEvent, ClusterObject, EventTime } from '../../../structure/kubernetes/event.js'
import type { Facts } from '../../../structure/kubernetes/facts.js'

/** When an event was last seen, by the clock if the log has one, else by its place in the log. */
export interface Occasion {
  readonly time: EventTime | undefined
  readonly index: number
}

export interface Timeline {
  readonly object: ClusterObject
  readonly latest: Map<string, Occasion>
  /** On the clock of its events; infinite if they have none. */
  firstSeen: number
  facts: Facts
  /** Why a volume claim is not bound, by the last event that said. */
  complaint?: string
}

const MOST_OBJECTS = 20_000
const MOST_REASONS = 30
const CLAIM_COMPLAINTS = ['ProvisioningFailed', 'FailedBinding', 'ExternalProvisioning']

/** What happened to each Kubernetes object. Events come in no order, so only the latest of each reason is kept. */
export interface Timelines {
  readonly byName: Map<string, Timeline[]>
  /** The date of the newest event, which stands in for the moment of the listing. */
  newestDate: number
  isFull: boolean
  /** It has events or whole pods. A table of pods shows that one is stuck, but not why. */
  canSayWhy: boolean
}

export function newTimelines(): Timelines {
  return { byName: new Map(), newestDate: -Infinity, isFull: false, canSayWhy: false }
}

export function addEvent(timelines: Timelines, event: ClusterEvent): void {
  const { object, time, facts, isState } = event
  if (time?.clock === 'date') timelines.newestDate = Math.max(timelines.newestDate, time.latest)
  timelines.canSayWhy ||= !isState || (object.kind === 'pod' && facts !== undefined)
  const timeline = timelineFor(timelines, object)
  if (!timeline) return
  if (time && (time.clock === 'date' || !isState)) timeline.firstSeen = Math.min(timeline.firstSeen, time.earliest)
  if (facts) timeline.facts = facts
  if (CLAIM_COMPLAINTS.includes(event.reason)) timeline.complaint = event.message
  const { latest } = timeline
  const reason = reasonOf(event)
  const occasion = { time, index: event.first.index }
  const known = latest.get(reason)
  if (known ? mayBeAfter(occasion, known) : latest.size < MOST_REASONS) latest.set(reason, occasion)
}

export function latestIn({ byName }: Timelines, object: ClusterObject, reason: string): Occasion | undefined {
  const timelines = byName.get(object.name)?.filter((each) => isSameObject(each.object, object))
  return timelines?.map(({ latest }) => latest.get(reason)).find(Boolean)
}

function timelineFor(timelines: Timelines, object: ClusterObject): Timeline | undefined {
  const { byName } = timelines
  const namesakes = byName.get(object.name) ?? []
  let timeline = namesakes.find(
    (each) => each.object.kind === object.kind && each.object.namespace === object.namespace,
  )
  if (timeline) return timeline
  timelines.isFull ||= byName.size >= MOST_OBJECTS || namesakes.length >= MOST_REASONS * 10
  if (timelines.isFull) return undefined
  timeline = { object, latest: new Map(), firstSeen: Infinity, facts: {} }
  byName.set(object.name, [...namesakes, timeline])
  return timeline
}

// The kubelet uses one reason for stopping a pod and for restarting a container that failed its probe.
function reasonOf({ reason, message }: ClusterEvent): string {
  if (reason === 'Killing' && message.includes('probe')) return 'KilledByProbe'
  if (reason === 'CrashLoopBackOff') return 'BackOff'
  return reason === 'BackOff' && message.includes('pulling') ? 'ImagePullBackOff' : reason
}

export function isSameObject(a: ClusterObject, b: ClusterObject): boolean {
  return a.kind === b.kind && (a.namespace === b.namespace || a.namespace === '' || b.namespace === '')
}

/** Ages are rounded, so two events of one minute may have come in either order. */
export function mayBeAfter(a: Occasion, b: Occasion): boolean {
  if (a.time && a.time.clock === b.time?.clock) return a.time.latest >= b.time.earliest
  return a.index >= b.index
}

/** Above zero if the first is the later. A date counts as later than an age, whose listing may have been at any time. */
export function compareOccasions(a: Occasion, b: Occasion): number {
  return (a.time?.earliest ?? -Infinity) - (b.time?.earliest ?? -Infinity) || a.index - b.index
}
