import { entryIn, itemsIn, pairsIn, textIn, type Entry } from './entries.js'
import { few, fewPairs, requestsOfPod, type Needs, type ObjectFacts, type Pairs } from './facts.js'

/** `kubectl describe` does not name a built-in kind, but each has a key of its own. */
const KIND_BY_KEY = [
  ['Allocatable', 'node'],
  ['Containers', 'pod'],
  ['StrategyType', 'deployment'],
  ['Desired Number of Nodes Scheduled', 'daemonset'],
  ['Update Strategy', 'statefulset'],
  ['Parallelism', 'job'],
  ['Pod Template', 'replicaset'],
  ['Used By', 'persistentvolumeclaim'],
  ['Provisioner', 'storageclass'],
] as const

export function kindDescribed(description: Entry): string | undefined {
  return textIn(description, 'Kind')?.toLowerCase() ?? KIND_BY_KEY.find(([key]) => entryIn(description, key))?.[1]
}

/** The facts of an object that `kubectl describe` printed. */
export function factsDescribed(description: Entry, kind: string): ObjectFacts {
  const labels = assignmentsIn(description, 'Labels')
  if (kind === 'persistentvolumeclaim') return { storageClass: textIn(description, 'StorageClass') }
  if (kind === 'node') {
    const allocatable = fewPairs(pairsIn(description, 'Allocatable'))
    const isCordoned = textIn(description, 'Unschedulable') === 'true'
    return { labels, offers: { allocatable, isCordoned, taints: linesIn(description, 'Taints') } }
  }
  const pod = kind === 'pod' ? description : entryIn(description, 'Pod Template')
  if (pod) return { labels, needs: needsOf(pod) }
  return { isBeingDeleted: entryIn(description, 'Metadata', 'Deletion Timestamp') !== undefined }
}

function needsOf(pod: Entry): Needs {
  const containers = itemsIn(pod, 'Containers')
  const hostPorts = containers.flatMap((each) => [...linesIn(each, 'Host Port'), ...linesIn(each, 'Host Ports')])
  return {
    requests: requestsOfPod(containers.map(requestsOf), itemsIn(pod, 'Init Containers').map(requestsOf)),
    nodeSelector: assignmentsIn(pod, 'Node-Selectors'),
    tolerations: linesIn(pod, 'Tolerations').map((line) => line.replace(/^op=.*|[=: ].*/, '')),
    hostPorts: few(hostPorts.join().match(/\b[1-9]\d*(?=\/)/g) ?? []),
    volumeClaims: few(itemsIn(pod, 'Volumes').map((volume) => textIn(volume, 'ClaimName'))),
    deviceClaims: [],
    gates: [],
  }
}

function requestsOf(container: Entry): Pairs {
  return { ...pairsIn(container, 'Limits'), ...pairsIn(container, 'Requests') }
}

/** A list is printed one item a line, the first beside its key. */
function linesIn(entry: Entry, key: string): string[] {
  return few(entryIn(entry, key)?.lines ?? [])
    .map((line) => line.trim())
    .filter((line) => line !== '<none>')
}

function assignmentsIn(entry: Entry, key: string): Pairs {
  return Object.fromEntries(linesIn(entry, key).map((line) => [line.replace(/=.*/, ''), line.replace(/^[^=]*=?/, '')]))
}
