import type { ClusterObject } from '../../../structure/kubernetes/event.js'
import type { Facts, Needs, Offers, Pairs } from '../../../structure/kubernetes/facts.js'
import { groupBy } from '../../candidate.js'
import { isSameObject, type Timeline, type Timelines } from './timelines.js'
import { workloadOf } from './workloads.js'

export interface Node extends Offers {
  readonly labels: Pairs
}

type Index = (key: string, namespace: string) => Timeline[]

/** What all of a job's files together show of its cluster. */
export class Cluster {
  readonly objects: readonly Timeline[]
  readonly nodes: readonly Node[]
  readonly ofKind: Index
  private readonly named: Index
  private readonly replicaSetsOf: Index

  constructor(
    readonly files: readonly Timelines[],
    /** The names of all the job's files, among which may be the logs of pods. */
    readonly sources: readonly string[],
  ) {
    this.objects = files.flatMap(({ byName }) => [...byName.values()].flat())
    this.ofKind = indexOf(this.objects, ({ kind }) => kind)
    this.named = indexOf(this.objects, ({ kind, name }) => `${kind}/${name}`)
    this.replicaSetsOf = indexOf(this.ofKind('replicaset', ''), workloadOf)
    const nodes = this.ofKind('node', '').flatMap(({ object, facts: { offers, labels = {} } }) =>
      offers ? [[object.name, { ...offers, labels }] as const] : [],
    )
    this.nodes = [...new Map(nodes).values()]
  }

  /** Each file has its own. */
  timelinesOf({ kind, name, namespace }: ClusterObject): Timeline[] {
    return this.named(`${kind}/${name}`, namespace)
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

function indexOf(timelines: readonly Timeline[], keyOf: (object: ClusterObject) => string): Index {
  const index = new Map(groupBy(timelines, ({ object }) => keyOf(object)).map((each) => [keyOf(each[0].object), each]))
  return (key, namespace) =>
    index.get(key)?.filter(({ object }) => isSameObject(object, { ...object, namespace })) ?? []
}
