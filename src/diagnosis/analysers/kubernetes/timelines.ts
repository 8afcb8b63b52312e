import { BoundedList } from '../../../structure/bounded-list.js'
import type { ClusterEvent, ClusterObject, EventTime } from '../../../structure/kubernetes/event.js'
import type { ObjectFacts } from '../../../structure/kubernetes/facts.js'

/** When an event was last seen, by the clock if the log has one, else by its place in the log. */
export interface Occasion {
  readonly time: EventTime | undefined
  readonly index: number
}

/** The reasons by which to tell what became of an object. */
export const MILESTONES = [
  ...(['SuccessfulCreate', 'Scheduled', 'FailedMount', 'Pulling', 'Pulled', 'Created', 'Failed', 'Started'] as const),
  ...(['Ready', 'BackOff', 'KilledByProbe', 'Killing', 'Completed'] as const),
]
export type Milestone = (typeof MILESTONES)[number]

export interface Reached extends Occasion {
  readonly milestone: Milestone
}

/** What one file says happened to an object. */
export interface Timeline {
  /** Events come in no order, so only the latest occasion of each milestone is kept. */
  readonly reached: Reached[]
  /** On the clock of its events; infinite if they have none. */
  firstSeen: number
  facts?: ObjectFacts | undefined
  /** Why a volume claim is not bound, by the last event that said. */
  complaint?: string | undefined
}

const MAX_OBJECTS = 20_000
/** Past that, only those in trouble are followed, lest one that got over it be blamed. A file keeps fewer findings. */
const MAX_TROUBLED = 8000
const CLAIM_COMPLAINTS = ['ProvisioningFailed', 'FailedBinding', 'ExternalProvisioning']

/** Follows each Kubernetes object through one file. */
export class Timelines {
  readonly byObject = new Map<string, Timeline>()
  /** The date of the newest event, which stands in for the moment of the listing. */
  newestDate = -Infinity
  isFull = false
  /** It has events or whole pods. A table of pods shows that one is stuck, but not why. */
  canSayWhy = false
  private readonly troubled = new BoundedList<string>(MAX_TROUBLED)

  add(event: ClusterEvent, isTrouble: boolean): void {
    const { object, time, facts, isState } = event
    if (time?.clock === 'date') this.newestDate = Math.max(this.newestDate, time.latest)
    this.canSayWhy ||= !isState || (object.kind === 'pod' && facts !== undefined)
    const timeline = this.timelineFor(keyOf(object), isTrouble)
    if (!timeline) return
    if (time && (time.clock === 'date' || !isState)) timeline.firstSeen = Math.min(timeline.firstSeen, time.earliest)
    if (facts) timeline.facts = facts
    const milestone = milestoneOf(event)
    if (milestone === undefined) {
      if (CLAIM_COMPLAINTS.includes(event.reason)) timeline.complaint = event.message
      return
    }
    const { reached } = timeline
    const occasion = { milestone, time, index: event.first.index }
    const known = occasionOf(timeline, milestone)
    if (!known) reached.push(occasion)
    else if (mayBeAfter(occasion, known)) reached[reached.indexOf(known)] = occasion
  }

  private timelineFor(key: string, isTrouble: boolean): Timeline | undefined {
    const { byObject } = this
    const known = byObject.get(key)
    if (known) return known
    this.isFull ||= byObject.size === MAX_OBJECTS
    if (this.isFull) {
      if (!isTrouble) return undefined
      for (const shed of this.troubled.push(key)) byObject.delete(shed)
    }
    const timeline = { reached: [], firstSeen: Infinity }
    byObject.set(key, timeline)
    return timeline
  }
}

function keyOf({ kind, namespace, name }: ClusterObject): string {
  return `${kind}/${namespace}/${name}`
}

/** Of the three parts, only a name may hold a slash. */
export function objectWith(key: string): ClusterObject {
  const first = key.indexOf('/')
  const second = key.indexOf('/', first + 1)
  return { kind: key.slice(0, first), name: key.slice(second + 1), namespace: key.slice(first + 1, second) }
}

// The kubelet uses one reason for stopping a pod and for restarting a container that failed its probe.
function milestoneOf({ reason, message }: ClusterEvent): Milestone | undefined {
  if (reason === 'Killing' && message.includes('probe')) return 'KilledByProbe'
  if (reason === 'BackOff' && message.includes('pulling')) return undefined
  return reason === 'CrashLoopBackOff' ? 'BackOff' : MILESTONES.find((each) => each === reason)
}

export function occasionOf({ reached }: Timeline, milestone: Milestone): Reached | undefined {
  return reached.find((each) => each.milestone === milestone)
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
