import { distinct } from '../../../basics/lists.js'
import { code, listed } from '../../../basics/prose.js'
import { obstacleOf, type SchedulerMessage, type SchedulingObstacle } from '../../../rules/scheduler-message.js'
import type { ClusterObject } from '../../../structure/kubernetes/event.js'
import type { Needs } from '../../../structure/kubernetes/facts.js'
import { amountOf, quantityOf } from '../../../structure/kubernetes/quantity.js'
import type { Cluster } from './cluster.js'
import { CONTROL_PLANE, largeEnoughAmong, selectedAmong, untoleratedBy, type Node } from './nodes.js'
import { claimReason } from './volumes.js'

/** Why a pod has no node. */
export interface PendingReason {
  /** What a title says after the workload's name, if the particulars are known. */
  readonly clause?: string | undefined
  /** A few words that stay the same from run to run. */
  readonly label: string
  readonly advice: string
}

// A DaemonSet's pod is meant for one node, and this is said of all the rest.
const OTHER_NODES = 'plugin(s) [NodeAffinity]'

/** What keeps a pod waiting, foremost first, with what its own listing and the nodes' add to the scheduler's words. */
export function reasonsFor(
  { obstacles }: SchedulerMessage,
  pod: ClusterObject | undefined,
  cluster: Cluster,
): PendingReason[] {
  const needs = pod ? cluster.needsOf(pod) : {}
  const { nodes } = cluster
  const taintsOf = untoleratedBy(needs)
  const others = obstacles.filter(
    ({ kind, text }, place) => kind !== 'taint' && (place === 0 || !text.includes(OTHER_NODES)),
  )
  const taints = obstacles.filter(({ kind }) => kind === 'taint')
  const named = taints.flatMap(({ subject }) => subject ?? [])

  // The scheduler stops at a node's taint, so it does not say that the node is the only one that would do.
  const suitable = largeEnoughAmong(selectedAmong(nodes, needs), needs).filter(({ isControlPlane }) => !isControlPlane)
  const areAllTainted = suitable.length > 0 && suitable.every((node) => taintsOf(node).length > 0)
  if (taints.length > 0 && (others.length === 0 || areAllTainted)) {
    const against = (areAllTainted ? suitable : nodes).flatMap(taintsOf)
    return [taintReason(against.length > 0 ? against : named)]
  }

  const untainted = nodes.filter((node) => taintsOf(node).length === 0)
  const reasons = others.map((obstacle) => ({
    ...obstacle,
    ...(obstacle.kind === 'volume' ? claimReason(obstacle, pod, cluster) : particulars(obstacle, needs, untainted)),
  }))
  // Without the nodes, or without the pod's affinity, a tainted node may still be the one that it asks for.
  const mayHaveAffinity = !needs.affinity && others.some(({ kind }) => kind === 'selector')
  const inDoubt = nodes.length === 0 ? named : mayHaveAffinity ? suitable.flatMap(taintsOf) : []
  return inDoubt.some((taint) => !CONTROL_PLANE.test(taint)) ? [...reasons, taintReason(inDoubt)] : reasons
}

function particulars(
  { kind, subject = '' }: SchedulingObstacle,
  needs: Partial<Needs>,
  untainted: readonly Node[],
): Partial<PendingReason> {
  const { requests, nodeSelector = {}, hostPorts = [], deviceClaims = [], gates = [] } = needs
  const names = (items: readonly string[]): string => listed(items.map(code))
  const selector = Object.entries(nodeSelector).map((pair) => pair.join('='))
  if (kind === 'resource')
    return shortage(
      subject,
      requests?.[subject],
      selectedAmong(untainted, needs).filter(({ isCordoned }) => !isCordoned),
    )
  if (kind === 'selector' && selector.length > 0 && selectedAmong(untainted, { nodeSelector }).length === 0)
    return { clause: `has the node selector ${names(selector)}, which no available node matches` }
  if (kind === 'port' && hostPorts.length > 0)
    return {
      clause: `needs the host port ${listed(distinct(hostPorts))}, which is taken on every node that it can use`,
    }
  if (kind === 'device' && deviceClaims.length > 0)
    return { clause: `needs the device claim ${names(deviceClaims)}, which no node can meet` }
  if (kind === 'gate' && gates.length > 0) return { clause: `is held back by the scheduling gate ${names(gates)}` }
  return {}
}

function shortage(resource: string, request: string | undefined, nodes: readonly Node[]): Partial<PendingReason> {
  if (request === undefined) return {}
  const needs = `needs ${amountText(resource, request)}`
  const amounts = nodes.map((node) => node.amounts.get(resource) ?? 0)
  const largest = amounts.reduce((a, b) => Math.max(a, b), 0)
  if (nodes.length === 0) return { clause: `${needs}, and no node has that much free` }
  if (largest === 0) return { clause: `${needs}, and no node that it can use has any` }
  const size = quantityOf(largest)
  const subject =
    nodes.length === 1
      ? 'the node has'
      : amounts.every((each) => each === largest)
        ? 'the nodes have'
        : 'the largest node has'
  const field = code(`resources.requests.${resource}`)
  if (amountOf(request) > largest)
    return {
      clause: `${needs}, and ${subject} ${size}`,
      advice: `Lower ${field} from ${request} to under ${size}, or use larger nodes.`,
    }
  return {
    clause: `${needs}; ${subject} ${size}, but other pods leave less than that free`,
    advice: `Lower ${field} from ${request}, run fewer pods at once, or add nodes.`,
  }
}

/** "24Gi of memory", "2 CPUs", "1 `nvidia.com/gpu`". */
export function amountText(resource: string, quantity: string): string {
  if (resource === 'cpu')
    return /\d$/.test(quantity) ? `${quantity} CPU${quantity === '1' ? '' : 's'}` : `${quantity} of CPU`
  return resource === 'memory'
    ? `${quantity} of memory`
    : `${quantity}${/\d$/.test(quantity) ? '' : ' of'} ${code(resource)}`
}

function taintReason(all: readonly string[]): PendingReason {
  const ofWorkers = all.filter((taint) => !CONTROL_PLANE.test(taint))
  const taints = distinct(ofWorkers.length > 0 ? ofWorkers : all)
  const obstacle = obstacleOf(`taint ${taints.join(' ')}`)
  return taints.length === 0
    ? obstacle
    : { ...obstacle, clause: `does not tolerate the taint ${listed(taints.map(code), 2)}` }
}
