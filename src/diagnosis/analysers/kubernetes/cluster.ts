import type { ClusterObject } from '../../../structure/kubernetes/event.js'
import type { Facts, Needs, Offers, Pairs } from '../../../structure/kubernetes/facts.js'
import { groupBy } from '../../candidate.js'
import { mayBeSameNamespace, type Timeline, type Timelines } from './timelines.js'
import { workloadOf } from './workloads.js'

export interface Node extends Offers {
  readonly labels: Pairs
}

type Index = (key: string, namespace: string) => Timeline[]

/** What all of a job's files together show of its cluster. */
export class Cluster {
  readonly ofKind = indexOf(
    () => this.objects(),
    ({ kind }) => kind,
  )
  private readonly replicaSetsOf = indexOf(() => this.ofKind('replicaset', ''), workloadOf)
  private readonly named: Index
  private knownNodes: readonly Node[] | undefined

  constructor(
    private readonly files: readonly Timelines[],
    /** The names of all the job's files, among which may be the logs of pods. */
    readonly sources: readonly string[],
  ) {
    const [only] = files
    this.named =
      only && files.length === 1
        ? (name, namespace) => within(namespace, only.byName.get(name))
        : indexOf(
            () => this.objects(),
            ({ name }) => name,
          )
  }

  objects(): Timeline[] {
    return this.files.flatMap(({ byName }) => [...byName.values()].flat())
  }

  get nodes(): readonly Node[] {
    const all = (): (readonly [string, Node])[] =>
      this.ofKind('node', '').flatMap(({ object, facts: { offers, labels = {} } }) =>
        offers ? [[object.name, { ...offers, labels }] as const] : [],
      )
    return (this.knownNodes ??= [...new Map(all()).values()])
  }

  /** Each file has its own. */
  timelinesOf({ kind, name, namespace }: ClusterObject): Timeline[] {
    return this.named(name, namespace).filter(({ object }) => object.kind === kind)
  }

  /** The object's own fact; else that of what made it, since a listing may leave a pod out. */
  factOf<Key extends keyof Facts>(object: ClusterObject, key: Key): Facts[Key] {
    return [...this.timelinesOf(object), ...this.makersOf(object)].find(({ facts }) => facts[key])?.facts[key]
  }

  needsOf(pod: ClusterObject): Partial<Needs> {
    return this.factOf(pod, 'needs') ?? {}
  }

  /** A date if any file gives one, else an age, which is below every date. */
  firstSeen(object: ClusterObject): number {
    const times = this.timelinesOf(object)
      .map(({ firstSeen }) => firstSeen)
      .filter(Number.isFinite)
    const dates = times.filter((time) => time > 0)
    return times.length === 0 ? -Infinity : Math.min(...(dates.length > 0 ? dates : times))
  }

  private makersOf(pod: ClusterObject): Timeline[] {
    const [owner, workload] = [pod.name.replace(/-\w+$/, ''), workloadOf(pod)]
    const owners = ['replicaset', 'statefulset', 'daemonset', 'job'].flatMap((kind) =>
      this.timelinesOf({ ...pod, kind, name: owner }),
    )
    // After a rollback a Deployment shows another revision, whose pods ask for other things.
    const hasOtherRevisions = this.replicaSetsOf(workload, pod.namespace).some(({ object }) => object.name !== owner)
    return hasOtherRevisions ? owners : [...owners, ...this.timelinesOf({ ...pod, kind: 'deployment', name: workload })]
  }
}

/** It is built when it is first asked, as most reviews need few of them. */
function indexOf(timelines: () => readonly Timeline[], keyOf: (object: ClusterObject) => string): Index {
  let index: Map<string, Timeline[]> | undefined
  return (key, namespace) => {
    index ??= new Map(groupBy(timelines(), ({ object }) => keyOf(object)).map((each) => [keyOf(each[0].object), each]))
    return within(namespace, index.get(key))
  }
}

function within(namespace: string, timelines: readonly Timeline[] = []): Timeline[] {
  return timelines.filter(({ object }) => mayBeSameNamespace(object.namespace, namespace))
}
