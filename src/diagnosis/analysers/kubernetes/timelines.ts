import type { ClusterEvent, ClusterObject, EventTime } from '../../../structure/kubernetes/event.js'
import type { Facts } from '../../../structure/kubernetes/facts.js'
import { detached, sharedName } from '../../../structure/kubernetes/shared-values.js'

/** When an event was last seen, by the clock if the log has one, else by its place in the log. */
export interface Occasion {
  readonly time: EventTime | undefined
  readonly index: number
}

/** The reasons by which to tell what became of an object. */
const MILESTONES = [
  ...(['SuccessfulCreate', 'Scheduled', 'FailedMount', 'Pulling', 'Pulled', 'Created', 'Failed', 'Started'] as const),
  ...(['Ready', 'BackOff', 'KilledByProbe', 'Killing', 'Completed'] as const),
]
export type Milestone = (typeof MILESTONES)[number]

interface Reached extends Occasion {
  readonly milestone: Milestone
}

export interface Timeline {
  readonly object: ClusterObject
  /** The latest occasion of each milestone that it reached. */
  reached: readonly Reached[]
  /** On the clock of its events; infinite if they have none. */
  firstSeen: number
  facts: Facts
  /** Why a volume claim is not bound, by the last event that said. */
  complaint: string | undefined
}

const MOST_OBJECTS = 20_000
const MOST_NAMESAKES = 300
const NO_FACTS: Facts = {}
const CLAIM_COMPLAINTS = ['ProvisioningFailed', 'FailedBinding', 'ExternalProvisioning']

/** What happened to each Kubernetes object. Events come in no order, so only the latest of each milestone is kept. */
export interface Timelines {
  readonly byName: Map<string, Timeline[]>
  count: number
  /** The date of the newest event, which stands in for the moment of the listing. */
  newestDate: number
  isFull: boolean
  /** It has events or whole pods. A table of pods shows that one is stuck, but not why. */
  canSayWhy: boolean
}

export function newTimelines(): Timelines {
  return { byName: new Map(), count: 0, newestDate: -Infinity, isFull: false, canSayWhy: false }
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
  const milestone = milestoneOf(event)
  if (milestone === undefined) return
  const { reached } = timeline
  const occasion = { milestone, time, index: event.first.index }
  const known = occasionOf(timeline, milestone)
  // A list that is pushed to keeps room for many more.
  if (!known) timeline.reached = reached.concat(occasion)
  else if (mayBeAfter(occasion, known)) timeline.reached = reached.with(reached.indexOf(known), occasion)
}

export function occasionOf({ reached }: Timeline, milestone: Milestone): Reached | undefined {
  return reached.find((each) => each.milestone === milestone)
}

export function latestIn({ byName }: Timelines, object: ClusterObject, milestone: Milestone): Occasion | undefined {
  const timelines = byName
    .get(object.name)
    ?.filter(
      ({ object: { kind, namespace } }) => kind === object.kind && mayBeSameNamespace(namespace, object.namespace),
    )
  return timelines?.map((each) => occasionOf(each, milestone)).find(Boolean)
}

function timelineFor(timelines: Timelines, object: ClusterObject): Timeline | undefined {
  const { byName } = timelines
  const namesakes = byName.get(object.name)
  let timeline = namesakes?.find(
    (each) => each.object.kind === object.kind && each.object.namespace === object.namespace,
  )
  if (timeline) return timeline
  timelines.isFull ||= timelines.count === MOST_OBJECTS || namesakes?.length === MOST_NAMESAKES
  if (timelines.isFull) return undefined
  const own = { kind: sharedName(object.kind), name: detached(object.name), namespace: sharedName(object.namespace) }
  timeline = { object: own, reached: [], firstSeen: Infinity, facts: NO_FACTS, complaint: undefined }
  timelines.count++
  if (!namesakes?.push(timeline)) byName.set(own.name, [timeline])
  return timeline
}

// The kubelet uses one reason for stopping a pod and for restarting a container that failed its probe.
function milestoneOf({ reason, message }: ClusterEvent): Milestone | undefined {
  if (reason === 'Killing' && message.includes('probe')) return 'KilledByProbe'
  if (reason === 'BackOff' && message.includes('pulling')) return undefined
  return reason === 'CrashLoopBackOff' ? 'BackOff' : MILESTONES.find((each) => each === reason)
}

export function mayBeSameNamespace(a: string, b: string): boolean {
  return a === b || a === '' || b === ''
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
