import { groupsByKey } from '../../../basics/lists.js'
import type { ClusterObject } from '../../../structure/kubernetes/event.js'
import type { Needs, ObjectFacts } from '../../../structure/kubernetes/facts.js'
import type { JobLog } from '../../job-log.js'
import { nodesAmong, type Node } from './nodes.js'
import { objectsNoteIn, timelinesIn, type ObjectTimeline } from './objects-note.js'
import { workloadOf } from './workloads.js'

const FEW = 8

/** An empty namespace is one that the log does not give, and so may be any. */
type Index = (key: string, namespace: string) => readonly ObjectTimeline[]

/** What all of a job's files together show of its cluster. Most reviews ask little of it, so it is worked out as asked. */
export class Cluster {
  readonly ofKind = indexOf(
    () => this.objects,
    ({ kind }) => kind,
  )
  readonly withComplaint = indexOf(
    () => this.ofKind('persistentvolumeclaim', '').filter(({ complaint }) => complaint),
    ({ kind }) => kind,
  )
  private readonly named = indexOf(
    () => this.objects,
    ({ name }) => name,
  )
  private readonly replicaSetsOf = indexOf(() => this.ofKind('replicaset', ''), workloadOf)
  private knownObjects: readonly ObjectTimeline[] | undefined
  private knownNodes: readonly Node[] | undefined

  /** Among the job's files may be the logs of pods. */
  constructor(readonly logs: readonly JobLog[]) {}

  get objects(): readonly ObjectTimeline[] {
    return (this.knownObjects ??= this.logs.flatMap((log) => objectsNoteIn(log) ?? []).flatMap(timelinesIn))
  }

  get nodes(): readonly Node[] {
    return (this.knownNodes ??= nodesAmong(this.ofKind('node', '')))
  }

  /** Each file has its own. */
  timelinesOf({ kind, name, namespace }: ClusterObject): ObjectTimeline[] {
    return this.named(name, namespace).filter(({ object }) => object.kind === kind)
  }

  /** The object's own fact; else that of what made it, since a listing may leave a pod out. */
  factOf<Key extends keyof ObjectFacts>(object: ClusterObject, key: Key): ObjectFacts[Key] {
    const among = (timelines: readonly ObjectTimeline[]): ObjectFacts[Key] =>
      timelines.reduce<ObjectFacts[Key]>((fact, timeline) => fact ?? timeline.facts?.[key], undefined)
    return among(this.timelinesOf(object)) ?? among(this.makersOf(object))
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

  private makersOf(pod: ClusterObject): ObjectTimeline[] {
    const [owner, workload] = [pod.name.replace(/-\w+$/, ''), workloadOf(pod)]
    const owners = ['replicaset', 'statefulset', 'daemonset', 'job'].flatMap((kind) =>
      this.timelinesOf({ ...pod, kind, name: owner }),
    )
    // After a rollback a Deployment shows another revision, whose pods ask for other things.
    const hasOtherRevisions = this.replicaSetsOf(workload, pod.namespace).some(({ object }) => object.name !== owner)
    return hasOtherRevisions ? owners : [...owners, ...this.timelinesOf({ ...pod, kind: 'deployment', name: workload })]
  }
}

function indexOf(timelines: () => readonly ObjectTimeline[], keyOf: (object: ClusterObject) => string): Index {
  let index: Map<string, ObjectTimeline[]> | undefined
  // Thousands of namespaces may each have an object of one name.
  const byNamespace = new Map<string, Map<string, ObjectTimeline[]>>()
  return (key, namespace) => {
    index ??= groupsByKey(timelines(), ({ object }) => keyOf(object))
    const all = index.get(key) ?? []
    if (namespace === '') return all
    const placed = byNamespace.get(key) ?? groupsByKey(all, ({ object }) => object.namespace)
    if (all.length > FEW) byNamespace.set(key, placed)
    return [...(placed.get(namespace) ?? []), ...(placed.get('') ?? [])]
  }
}
