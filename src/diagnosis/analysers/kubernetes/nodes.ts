import type { Needs, Pairs, Requirement } from '../../../structure/kubernetes/facts.js'
import { amountOf } from '../../../structure/kubernetes/quantity.js'
import type { ObjectTimeline } from './objects-note.js'

/** It is parsed once, as each of thousands may be compared with each of thousands of pods. */
export interface Node {
  readonly name: string
  readonly labels: Pairs
  readonly amounts: ReadonlyMap<string, number>
  /** Those that turn a pod away. */
  readonly taints: readonly { readonly key: string; readonly text: string }[]
  readonly isControlPlane: boolean
  readonly isCordoned: boolean
}

// Those nodes are meant to turn workloads away.
export const CONTROL_PLANE = /node-role\.kubernetes\.io\/(?:control-plane|master)/
const NOT_AN_OBSTACLE = /:PreferNoSchedule$|^node\.kubernetes\.io\/unschedulable:/
// Every pod is given tolerations for a node that is not ready, but they only delay its eviction.
const NOT_READY = /^node\.kubernetes\.io\/(?:not-ready|unreachable)$/

/** A node that is listed twice counts as it was listed last. */
export function nodesAmong(timelines: readonly ObjectTimeline[]): Node[] {
  const nodes = new Map<string, Node>()
  for (const { object, facts: { offers, labels = {} } = {} } of timelines) {
    if (!offers) continue
    nodes.set(object.name, {
      name: object.name,
      labels,
      amounts: new Map(amountsOf(offers.allocatable)),
      taints: offers.taints
        .filter((text) => !NOT_AN_OBSTACLE.test(text))
        .map((text) => ({ key: text.replace(/[=:].*/, ''), text })),
      isControlPlane: offers.taints.some((taint) => CONTROL_PLANE.test(taint)),
      isCordoned: offers.isCordoned,
    })
  }
  return [...nodes.values()]
}

/** Those that a pod's node selector and its required affinity both allow. */
export function selectedAmong(nodes: readonly Node[], { nodeSelector = {}, affinity = [] }: Partial<Needs>): Node[] {
  const selector = Object.entries(nodeSelector)
  return nodes.filter(
    (node) =>
      selector.every(([key, value]) => node.labels[key] === value) &&
      (affinity.length === 0 || affinity.some((term) => term.length > 0 && term.every((each) => meets(node, each)))),
  )
}

export function largeEnoughAmong(nodes: readonly Node[], { requests = {} }: Partial<Needs>): Node[] {
  const needed = amountsOf(requests)
  return nodes.filter(({ amounts }) => needed.every(([resource, amount]) => amount <= (amounts.get(resource) ?? 0)))
}

/** Gives the taints of a node that a pod does not tolerate. */
export function untoleratedBy({ tolerations = [] }: Partial<Needs>): (node: Node) => string[] {
  const tolerated = tolerations.filter((key) => !NOT_READY.test(key))
  if (tolerated.includes('')) return () => []
  return ({ taints }) => taints.filter(({ key }) => !tolerated.includes(key)).map(({ text }) => text)
}

function amountsOf(quantities: Pairs): [string, number][] {
  return Object.entries(quantities).map(([resource, quantity]) => [resource, amountOf(quantity)])
}

function meets({ name, labels }: Node, { key, operator, values }: Requirement): boolean {
  const value = key === 'metadata.name' ? name : labels[key]
  switch (operator) {
    case 'In':
      return value !== undefined && values.includes(value)
    case 'NotIn':
      return value === undefined || !values.includes(value)
    case 'Exists':
      return value !== undefined
    case 'DoesNotExist':
      return value === undefined
    case 'Gt':
      return Number(value) > Number(values[0])
    default:
      return Number(value) < Number(values[0])
  }
}
