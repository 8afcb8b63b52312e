import type { ClusterObject } from '../../../structure/kubernetes/event.js'
import type { Facts, Needs, Offers, Pairs } from '../../../structure/kubernetes/facts.js'
import { groupBy } from '../../candidate.js'
import { isSameObject, type Timeline, type Timelines } from './timelines.js'
import { workloadOf } from './workloads.js'

export interface Node extends Offers {
  readonly labels: Pairs
}

/** What all of a job's files together show of its cluster. */
export class Cluster {
  readonly objects: readonly Timeline[]
  readonly nodes: readonly Node[]
  private readonly byWorkload: ReadonlyMap<string, readonly Timeline[]>

  constructor(
    readonly files: readonly Timelines[],
    /** The names of all the job's files, among which may be the logs of pods. */
    readonly sources: readonly string[],
  ) {
    this.objects = files.flatMap((each) => each.all())
    this.byWorkload = new Map(
      groupBy(this.objects, ({ object }) => workloadOf(object)).map((each) => [workloadOf(each[0].object), each]),
    )
    const nodes = this.objects.flatMap(({ object, facts: { offers, labels = {} } }) =>
      offers ? [[object.name, { ...offers, labels }] as const] : [],
    )
    this.nodes = [...new Map(nodes).values()]
  }

  /** Each file has its own. */
  timelinesOf(object: ClusterObject): Timeline[] {
    return this.kinOf(object).filter((each) => each.object.name === object.name && isSameObject(each.object, object))
  }

  /** The object's own fact; else that of its workload or of another of its pods, since a listing may leave it out. */
  factOf<Key extends keyof Facts>(object: ClusterObject, key: Key): Facts[Key] {
    return [...this.timelinesOf(object), ...this.revisionOf(object)].find(({ facts }) => facts[key])?.facts[key]
  }

  /** A date if any file gives one, else an age, which is below every date. */
  firstSeen(object: ClusterObject): number {
    const times = this.timelinesOf(object)
      .map(({ firstSeen }) => firstSeen)
      .filter(Number.isFinite)
    const dates = times.filter((time) => time > 0)
    return times.length === 0 ? -Infinity : Math.min(...(dates.length > 0 ? dates : times))
  }

  needsOf(pod: ClusterObject): Partial<Needs> {
    return this.factOf(pod, 'needs') ?? {}
  }

  ofKind(kind: string, namespace = ''): Timeline[] {
    return this.objects.filter(({ object }) => isSameObject(object, { kind, namespace, name: '' }))
  }

  /** The pods of a rollout's other revision ask for other things, and after a rollback so does the workload. */
  private revisionOf(pod: ClusterObject): Timeline[] {
    const stem = (name: string): string => name.replace(/-\w+$/, '')
    const kin = this.kinOf(pod)
    const alike = kin.filter(({ object: { name, kind } }) => (kind === 'pod' ? stem(name) : name) === stem(pod.name))
    const wasRevised = kin.filter(({ object }) => object.kind === 'replicaset').some((each) => !alike.includes(each))
    return wasRevised ? alike : [...alike, ...kin.filter(({ object }) => object.kind === 'deployment')]
  }

  private kinOf(object: ClusterObject): Timeline[] {
    const kin = this.byWorkload.get(workloadOf(object)) ?? []
    return kin.filter((each) => isSameObject({ ...each.object, kind: object.kind }, object))
  }
}
