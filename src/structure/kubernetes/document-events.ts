import { factsOfDocument } from './document-facts.js'
import { entryIn, itemsIn, textIn, type Entry } from './entries.js'
import { timeOfDate, type ClusterEvent } from './event.js'

const BUILT_IN =
  /^(?:Pod|Node|Deployment|ReplicaSet|StatefulSet|DaemonSet|Job|CronJob|PersistentVolumeClaim|StorageClass|ResourceQuota)$/
const TIMES = [
  ['series', 'lastObservedTime'],
  ['lastTimestamp'],
  ['deprecatedLastTimestamp'],
  ['eventTime'],
  ['firstTimestamp'],
]
/** What a pod's condition shows when it holds, in the words of the event that would say the same. */
const REACHED: Partial<Record<string, string>> = { PodScheduled: 'Scheduled', Ready: 'Ready' }
const UNREMARKABLE = /^(?:Error|Completed|ContainerCreating|PodInitializing)$/

const SHAPES = [
  ['Pod', 'spec', 'containers'],
  ['Node', 'status', 'allocatable'],
  ['Deployment', 'spec', 'strategy'],
  ['DaemonSet', 'status', 'desiredNumberScheduled'],
  ['ReplicaSet', 'status', 'fullyLabeledReplicas'],
] as const

type Said = Omit<ClusterEvent, 'object' | 'listing' | 'count'>

/** Whether all that it says of a run is in its events. The status of any other kind is left to the rules. */
export function isBuiltIn(document: Entry, kind: string): boolean {
  return BUILT_IN.test(kind) || subjectOf(document) !== undefined
}

/** The items of a typed list give no kind, and the list's own may come after them. */
export function kindByShape(item: Entry): string {
  return SHAPES.find(([, ...path]) => entryIn(item, ...path))?.[0] ?? ''
}

/** An event as it stands; or an object's facts, and each state that its status reports. */
export function eventsIn(document: Entry, kind: string, listing: number): ClusterEvent[] {
  const subject = subjectOf(document)
  const identity = subject ?? entryIn(document, 'metadata')
  const object = {
    kind: (subject ? (textIn(subject, 'kind') ?? 'pod') : kind).toLowerCase(),
    name: textIn(identity, 'name') ?? '',
    namespace: textIn(identity, 'namespace') ?? '',
  }
  if (subject) {
    const count =
      textIn(document, 'series', 'count') ?? textIn(document, 'count') ?? textIn(document, 'deprecatedCount')
    const time = timeOfDate(TIMES.map((path) => textIn(document, ...path)).find(Boolean) ?? '')
    return [{ object, listing, count: Number(count) || 1, ...saidIn(document), time }]
  }
  const isBeingDeleted = textIn(document, 'metadata', 'deletionTimestamp') !== undefined
  if (object.name === '' || !(isBeingDeleted || BUILT_IN.test(kind))) return []
  const { first } = document
  const time = timeOfDate(textIn(document, 'metadata', 'creationTimestamp') ?? '')
  const facts = { ...factsOfDocument(document, kind), isBeingDeleted }
  const status = entryIn(document, 'status')
  const states = kind === 'Pod' ? podStatesIn(status) : kind === 'Node' ? [] : conditionsIn(status).map(saidIn)
  const all: Said[] = [{ reason: '', message: '', facts, time, first, last: first }, ...states]
  return all.map((said) => ({ object, listing: first.index, count: 1, isState: true, ...said }))
}

/** What containers wrote as they ended. It is their own output, so it is left to the rules. */
export function containerOutputIn(document: Entry): Entry[] {
  return containersIn(entryIn(document, 'status')).flatMap((container) =>
    ['state', 'lastState'].flatMap((state) => entryIn(container, state, 'terminated', 'message') ?? []),
  )
}

function subjectOf(document: Entry): Entry | undefined {
  return entryIn(document, 'involvedObject') ?? entryIn(document, 'regarding')
}

function saidIn(entry: Entry): Said {
  const message = entryIn(entry, 'message') ?? entryIn(entry, 'note')
  const { first, last } = message ?? entryIn(entry, 'reason') ?? entry
  const time = timeOfDate(textIn(entry, 'lastTransitionTime') ?? '')
  return { reason: textIn(entry, 'reason') ?? '', message: textIn(message) ?? '', time, first, last }
}

function conditionsIn(status: Entry | undefined): Entry[] {
  return itemsIn(status, 'conditions').filter((condition) => entryIn(condition, 'message'))
}

function containersIn(status: Entry | undefined): Entry[] {
  return [...itemsIn(status, 'initContainerStatuses'), ...itemsIn(status, 'containerStatuses')]
}

function podStatesIn(status: Entry | undefined): Said[] {
  const reached = itemsIn(status, 'conditions').flatMap((condition) => {
    const reason = textIn(condition, 'status') === 'True' ? REACHED[textIn(condition, 'type') ?? ''] : undefined
    return reason === undefined ? [] : { ...saidIn(condition), reason }
  })
  const waiting = conditionsIn(status).filter((condition) => textIn(condition, 'type') === 'PodScheduled')
  const ended = status && entryIn(status, 'reason') ? [status] : []
  return [...reached, ...[...waiting, ...ended].map(saidIn), ...containersIn(status).flatMap(containerStatesIn)]
}

function containerStatesIn(container: Entry): Said[] {
  return ['lastState', 'state'].flatMap((which) =>
    itemsIn(container, which).flatMap((state) => {
      const reason = entryIn(state, 'reason')
      if (!reason || UNREMARKABLE.test(textIn(reason) ?? '')) return []
      const isOver = which === 'lastState' && textIn(container, 'ready') === 'true'
      const { first, last } = reason
      const bare = { reason: textIn(reason) ?? '', message: '', time: undefined, first, last }
      return { ...(state.key === 'waiting' ? saidIn(state) : bare), isOver }
    }),
  )
}
