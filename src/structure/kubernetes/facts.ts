import { sumOf } from './quantity.js'

export type Pairs = Readonly<Partial<Record<string, string>>>

/** What a listing shows of an object, as far as it bears on where pods can run. */
export interface ObjectFacts {
  readonly labels?: Pairs
  readonly isBeingDeleted?: boolean
  /** Of a pod, or of the pods that a workload makes. */
  readonly needs?: Needs
  /** Of a node. */
  readonly offers?: Offers
  /** Of a volume claim: the class that it names. */
  readonly storageClass?: string | undefined
}

export interface Needs {
  /** Quantities by resource, for the whole pod. */
  readonly requests: Pairs
  readonly nodeSelector: Pairs
  /** Its required node affinity: a node must meet all of one of these, if there are any. `kubectl describe` omits it. */
  readonly affinity?: readonly (readonly Requirement[])[]
  /** The keys of the taints that it tolerates. An empty one stands for all. */
  readonly tolerations: readonly string[]
  readonly hostPorts: readonly string[]
  readonly volumeClaims: readonly string[]
  readonly deviceClaims: readonly string[]
  readonly gates: readonly string[]
}

export interface Requirement {
  /** A label, or the field `metadata.name`. */
  readonly key: string
  readonly operator: string
  readonly values: readonly string[]
}

export interface Offers {
  readonly allocatable: Pairs
  /** As `key=value:Effect`. */
  readonly taints: readonly string[]
  readonly isCordoned: boolean
}

const MAX_ITEMS = 40

/** An object's lists are kept for the whole analysis, so only their start is. */
export function few<Item>(items: readonly (Item | undefined)[]): Item[] {
  return items.filter((item) => item !== undefined).slice(0, MAX_ITEMS)
}

export function fewPairs(pairs: Pairs): Pairs {
  return Object.fromEntries(few(Object.entries(pairs)))
}

/** Containers run together and init containers one at a time, so a pod needs the larger of their sum and any of those. */
export function requestsOfPod(containers: readonly Pairs[], initContainers: readonly Pairs[]): Pairs {
  const resources = few([...new Set([...containers, ...initContainers].flatMap((each) => Object.keys(each)))])
  const largest = (resource: string): string | undefined =>
    [containers, ...initContainers.map((each) => [each])]
      .map((together) => sumOf(together.flatMap((each) => each[resource] ?? [])))
      .reduce((a, b) => (b.amount > a.amount ? b : a)).text
  return Object.fromEntries(resources.map((resource) => [resource, largest(resource)]))
}
