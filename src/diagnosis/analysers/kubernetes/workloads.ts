import { distinct } from '../../../basics/lists.js'
import { GENERATED } from '../../../records/shape.js'
import type { ClusterObject } from '../../../structure/kubernetes/event.js'

const POD_SUFFIX = new RegExp(String.raw`(?:-${GENERATED}{6,10}|-[0-9a-f]{8,10}|-\d{8})?-${GENERATED}{5}$|-\d{1,3}$`)
const REPLICA_SET_SUFFIX = new RegExp(`-${GENERATED}{5,10}$`)
/** A CronJob names each Job after the minute for which it was scheduled. */
export const SCHEDULE_TICK = /-(\d{8})$/

/** The name of the Deployment, StatefulSet, Job or CronJob behind an object, going by how controllers name them. */
export function workloadOf({ kind, name }: ClusterObject): string {
  if (kind === 'pod') return name.replace(POD_SUFFIX, '')
  if (kind === 'replicaset') return name.replace(REPLICA_SET_SUFFIX, '')
  return kind === 'job' ? name.replace(SCHEDULE_TICK, '') : name
}

/** The distinct names; or, when there are many that share their first words, those words and a `*`. */
export function familyOf(workloads: readonly string[]): string[] {
  const names = distinct(workloads).sort()
  if (names.length <= 2) return names
  const words = names.map((name) => name.split('-'))
  const [first = []] = words
  const differing = first.findIndex((word, position) => words.some((other) => other[position] !== word))
  const shared = differing < 0 ? first : first.slice(0, differing)
  return shared.length > 0 ? [`${shared.join('-')}*`] : names
}

/** Says whether a workload is of a family that `familyOf` gave. */
export function membershipIn(family: readonly string[]): (workload: string) => boolean {
  const [first = ''] = family
  if (first.endsWith('*')) return (workload) => workload.startsWith(first.slice(0, -1))
  const names = new Set(family)
  return (workload) => names.has(workload)
}
