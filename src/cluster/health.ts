import type { Container, ListedObject } from './objects.js'

const GOOD_CONDITIONS = new Set(['Ready', 'Available', 'Progressing'])
const BAD_CONDITIONS = new Set(['Failed', 'ReplicaFailure'])
const BAD_PHASES = new Set(['Pending', 'Failed', 'Unknown', 'Lost'])

/** The unhealthy first, taking turns by owner, so that one workload's replicas do not crowd out another. */
export function byUrgency(objects: readonly ListedObject[]): ListedObject[] {
  const seen = new Map<string, number>()
  // Events are listed oldest first, and the latest say most.
  const ranked = objects.toReversed().map((object) => {
    const { namespace, name, ownerReferences } = object.metadata
    const health = isUnhealthy(object) ? 0 : 1
    // An event is named after its object, with a suffix.
    const owner = [health, namespace, ownerReferences?.[0]?.name ?? name.replace(/\.[\da-f]+$/, '')].join()
    const turn = seen.get(owner) ?? 0
    seen.set(owner, turn + 1)
    return { object, health, turn }
  })
  return ranked.sort((a, b) => a.health - b.health || a.turn - b.turn).map(({ object }) => object)
}

function isUnhealthy(object: ListedObject): boolean {
  const { phase = '', conditions, replicas, readyReplicas = 0, numberUnavailable } = object.status ?? {}
  if (phase === 'Succeeded') return false
  return (
    object.type === 'Warning' ||
    BAD_PHASES.has(phase) ||
    unhealthyContainers(object).length > 0 ||
    Number(replicas) > Number(readyReplicas) ||
    Number(numberUnavailable) > 0 ||
    (conditions ?? []).some(({ type, status }) => (status === 'True' ? BAD_CONDITIONS : GOOD_CONDITIONS).has(type))
  )
}

/** Those that have run, and have failed, have restarted or are not ready. */
export function unhealthyContainers({ status }: ListedObject): Container[] {
  return [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])].filter((container) => {
    const { terminated, running } = container.state ?? {}
    return hasRestarted(container) || (terminated ? terminated.exitCode !== 0 : running && !container.ready)
  })
}

export function hasRestarted({ restartCount = 0, lastState }: Container): boolean {
  return restartCount > 0 || lastState?.terminated !== undefined
}
