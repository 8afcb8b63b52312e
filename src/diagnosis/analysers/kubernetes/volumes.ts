import { distinct } from '../../../basics/lists.js'
import { code } from '../../../basics/prose.js'
import type { SchedulingObstacle } from '../../../rules/scheduler-message.js'
import type { ClusterObject } from '../../../structure/kubernetes/event.js'
import type { Cluster } from './cluster.js'
import type { PendingReason } from './obstacles.js'
import { workloadOf } from './workloads.js'

const CLAIM = 'persistentvolumeclaim'
const NO_SUCH_CLASS = /\bstorageclass[\w.]* "([^"]{1,253})" not found/
const NO_CLASS = /\bno storage class is set\b/
const PROVISIONER = /\bexternal provisioner ['"]([^'"]{1,253})/

/** Follows a pod whose volume is not bound to its claim, and on to what the claim lacks. */
export function claimReason(
  { subject: missing }: SchedulingObstacle,
  pod: ClusterObject | undefined,
  cluster: Cluster,
): Partial<PendingReason> {
  if (missing !== undefined)
    return {
      clause: `needs the volume claim ${code(missing)}, which does not exist`,
      advice: `Create the claim ${code(missing)} in the pod's namespace, or correct \`claimName\`.`,
    }
  const reasons = (pod ? claimsOf(pod, cluster) : []).map((claim) => lackOf(claim, cluster))
  return reasons.find(({ advice }) => advice) ?? reasons[0] ?? {}
}

function claimsOf(pod: ClusterObject, cluster: Cluster): ClusterObject[] {
  const { namespace } = pod
  const { volumeClaims = [] } = cluster.needsOf(pod)
  const names = volumeClaims.length > 0 ? volumeClaims : troubledClaimsOf(pod, cluster)
  return names.map((name) => ({ kind: CLAIM, name, namespace }))
}

/** With no listing of the pod, its claims are those named after it, or else the only one that is in trouble. */
function troubledClaimsOf(pod: ClusterObject, cluster: Cluster): string[] {
  const troubled = cluster.withComplaint(CLAIM, pod.namespace).map(({ object }) => object.name)
  const workload = workloadOf(pod)
  const isNamesake = (name: string): boolean =>
    name.includes(workload) && (name.endsWith(`-${pod.name}`) || `-${name}-`.includes(`-${workload}-`))
  const namesakes = troubled.filter(isNamesake)
  if (namesakes.length > 0) return distinct(namesakes)
  return troubled.every((name) => name === troubled[0]) ? troubled.slice(0, 1) : []
}

function lackOf(claim: ClusterObject, cluster: Cluster): Partial<PendingReason> {
  const timelines = cluster.timelinesOf(claim)
  const complaint = timelines.map((each) => each.complaint).find(Boolean) ?? ''
  const wanted = timelines.map(({ facts }) => facts?.storageClass).find(Boolean)
  const classes = distinct(cluster.ofKind('storageclass', '').map(({ object }) => object.name))
  const isUnlisted = classes.length > 0 && !classes.includes(wanted ?? '')
  const missing = NO_SUCH_CLASS.exec(complaint)?.[1] ?? (isUnlisted ? wanted : undefined)
  const provisioner = PROVISIONER.exec(complaint)?.[1]
  const waits = `waits for the volume claim ${code(claim.name)}`
  if (missing !== undefined)
    return {
      clause: `${waits}, whose storage class ${code(missing)} does not exist`,
      advice: `Create the storage class ${code(missing)}, or set \`storageClassName\` to one that the cluster has${classes.length > 0 ? `: ${classes.slice(0, 5).map(code).join(', ')}` : ''}.`,
    }
  if (NO_CLASS.test(complaint))
    return {
      clause: `${waits}, which names no storage class, and the cluster has no default`,
      advice: 'Set `storageClassName` on the claim, or make one storage class the default.',
    }
  if (provisioner !== undefined)
    return {
      clause: `${waits}, for which ${code(provisioner)} has made no volume`,
      advice: `Check that the provisioner ${code(provisioner)} is installed and running.`,
    }
  return {
    clause: `${waits}${wanted ? ` of the storage class ${code(wanted)}` : ''}, which is not bound${complaint && `: ${code(complaint)}`}`,
  }
}
