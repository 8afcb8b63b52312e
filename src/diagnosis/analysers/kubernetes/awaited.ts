import { distinct, groupBy, only } from '../../../basics/lists.js'
import { code, listed } from '../../../basics/prose.js'
import type { ClusterObject } from '../../../structure/kubernetes/event.js'
import { hasPassed } from '../../../structure/region.js'
import { matchedCause, type Candidate, type Clearance } from '../../candidate.js'
import { isAbout, waitedInVain } from '../../explain.js'
import { Proximity, proximityOf } from '../../rank.js'
import type { Cluster } from './cluster.js'
import { troubleOf } from './troubles.js'
import { ALL_NAMESPACES, targetsOfCommands, type Target } from './wait-commands.js'
import { targetsOf } from './waits.js'
import { workloadOf } from './workloads.js'

/** The kinds whose pods bear their name. What an operator makes for any other kind may be named anything. */
const WORKLOAD_KIND = /^(?:po|pod|deploy|deployment|sts|ds|rs|(?:stateful|daemon ?|replica)set|job|cronjob)s?(?:\.|$)/i
const RELEASE_LABELS = ['app.kubernetes.io/instance', 'release']
const SYSTEM_NAMESPACE = /^(?:kube-|openshift-|local-path-storage$)/
const MAX_SYMPTOMS = 20
/** In milliseconds. Kubernetes gives most times to the second. */
const CLOCK_SLACK = 1000
const ELSEWHERE: Clearance = {
  role: 'incidental',
  reason: 'in another namespace',
  explain: () => 'It is older than the same trouble in another namespace, and nothing ties it to this job.',
}

/** Clears the troubles of workloads that the job did not wait for, and what their pods logged in other namespaces. */
export function withoutBystanders(candidates: readonly Candidate[], cluster: Cluster): Candidate[] {
  const failed = candidates.filter(
    (each) => each.kind !== 'object' && !hasPassed(each) && proximityOf(each) >= Proximity.StoppingStep,
  )
  const troubled = candidates.filter((each) => troubleOf(each) && !each.clearedBy)
  const named = targetsOf(failed)
  const targets = (named.length > 0 ? named : targetsImplied(failed, troubled))
    .slice(0, MAX_SYMPTOMS)
    .map((target) => ({ ...target, namespace: target.namespace ?? namespaceOf(target, cluster) }))
  if (targets.length === 0)
    return failed.length > 0 ? inNewestNamespaces(candidates, troubled, cluster) : [...candidates]

  const clearance: Clearance = {
    role: 'incidental',
    reason: 'not waited for',
    explain: () => `The job was waiting for ${namesOf(targets)}, and not for this.`,
  }
  const stepStart = Math.min(
    ...failed.slice(0, MAX_SYMPTOMS).map(({ regions }) => Date.parse(regions[0]?.timestamp ?? '')),
  )
  const objects = troubled.flatMap((each) => troubleOf(each)?.object ?? [])
  const awaited = new Set(awaitedAmong(objects, targets, stepStart, cluster))
  const foreignPods = podsOutside(targets, cluster)
  return candidates.map((each) => {
    const object = troubleOf(each)?.object
    const isBystander = object
      ? !awaited.has(object)
      : each.log.source.split(/[/.]/).some((part) => foreignPods.has(part))
    return isBystander && !each.clearedBy ? { ...each, clearedBy: clearance } : each
  })
}

/** When nothing says what the job waited for, troubles of one kind in several namespaces are still not one. */
function inNewestNamespaces(
  candidates: readonly Candidate[],
  troubled: readonly Candidate[],
  cluster: Cluster,
): Candidate[] {
  const older = groupBy(troubled, matchedCause).flatMap((alike) => {
    const namespace = newestNamespaceOf(
      alike.flatMap((each) => troubleOf(each)?.object ?? []),
      cluster,
    )
    return alike.filter(
      (each) => namespace !== undefined && ![namespace, ''].includes(troubleOf(each)?.object.namespace ?? ''),
    )
  })
  const isOlder = new Set(older)
  return candidates.map((each) => (isOlder.has(each) ? { ...each, clearedBy: ELSEWHERE } : each))
}

/** Those that a target covers, or may cover and were made as the step ran. If there are none, all that it may cover. */
function awaitedAmong(
  objects: readonly ClusterObject[],
  targets: readonly Target[],
  stepStart: number,
  cluster: Cluster,
): ClusterObject[] {
  const answers = (object: ClusterObject): (boolean | undefined)[] =>
    targets.map((target) => isIn(target, object) && covers(target, object, cluster))
  const possible = objects.filter((object) => answers(object).some((answer) => answer !== false))
  const likely = possible.filter(
    (object) => answers(object).includes(true) || cluster.firstSeen(object) >= stepStart - CLOCK_SLACK,
  )
  return likely.length > 0 ? likely : possible
}

/** As a reader would name them: "`web` and `api`", "the release `shop`". */
export function namesOf(targets: readonly Target[]): string {
  const named = targets.filter(({ name }) => name !== undefined)
  const names = (named.length > 0 ? named : targets).map(({ kind, name, release, selector }) => {
    if (name !== undefined) return code(/^po/i.test(kind) ? workloadOf({ kind: 'pod', name, namespace: '' }) : name)
    if (release !== undefined) return release === '' ? 'a Helm release' : `the release ${code(release)}`
    return selector
      ? code(
          Object.entries(selector)
            .map((pair) => pair.join('='))
            .join(),
        )
      : `every ${code(kind || 'object')}`
  })
  return listed(distinct(names))
}

/** For a wait that no rule knows: the Helm releases of its step, or else the workloads that its error names. */
function targetsImplied(failed: readonly Candidate[], troubled: readonly Candidate[]): Target[] {
  const symptoms = failed.filter(waitedInVain).slice(0, MAX_SYMPTOMS)
  const commanded = symptoms.flatMap(({ kind, regions: [step] }) =>
    kind === 'test' ? [] : targetsOfCommands(step?.script ?? []),
  )
  const releases = commanded.filter(({ release }) => release !== undefined)
  if (releases.length > 0) return releases
  const mentioned = troubled.filter((each) => symptoms.some((symptom) => isAbout(symptom, each)))
  const names = distinct(mentioned.map((each) => troubleOf(each)?.subject))
  return names.length > MAX_SYMPTOMS ? [] : names.map((name) => ({ kind: 'pod', name, namespace: undefined }))
}

/** Where a command leaves its namespace to the kubeconfig, it is that of the newest thing that it could have meant. */
function namespaceOf(target: Target, cluster: Cluster): string | undefined {
  const workloads = cluster.objects.map(({ object }) => object).filter(({ kind }) => WORKLOAD_KIND.test(kind))
  const own = workloads.filter(({ namespace }) => !SYSTEM_NAMESPACE.test(namespace))
  if (target.name !== undefined)
    return newestNamespaceOf(
      workloads.filter((each) => covers(target, each, cluster)),
      cluster,
    )
  const covered = own.filter((each) => covers(target, each, cluster))
  return newestNamespaceOf(covered.length > 0 ? covered : own, cluster)
}

/** Undefined if two namespaces have objects that are equally new. */
function newestNamespaceOf(objects: readonly ClusterObject[], cluster: Cluster): string | undefined {
  const placed = objects.filter(({ namespace }) => namespace !== '')
  const times = placed.map((object) => cluster.firstSeen(object))
  const newest = times.reduce((a, b) => Math.max(a, b), -Infinity)
  return only(distinct(placed.filter((_, place) => times[place] === newest).map(({ namespace }) => namespace)))
}

function isIn({ namespace = ALL_NAMESPACES }: Target, object: ClusterObject): boolean {
  return namespace === ALL_NAMESPACES || object.namespace === '' || object.namespace === namespace
}

/** Whether an object is part of a target, whatever their namespaces. Undefined when nothing shows it either way. */
function covers(
  { kind, name, selector, release }: Target,
  object: ClusterObject,
  cluster: Cluster,
): boolean | undefined {
  const workload = workloadOf(object)
  const isNamedAfter = (stem = ''): true | undefined => `-${workload}-`.includes(`-${stem}-`) || undefined
  if (name !== undefined && !WORKLOAD_KIND.test(kind)) return isNamedAfter(name)
  if (name !== undefined)
    return [name, workloadOf({ ...object, name, kind: /^po/i.test(kind) ? 'pod' : 'job' })].includes(workload)
  const labels = cluster.factOf(object, 'labels')
  if (release) {
    const own = RELEASE_LABELS.map((label) => labels?.[label]).find(Boolean)
    return own === undefined ? isNamedAfter(release) : own === release
  }
  if (!selector) return kind === 'release' || !WORKLOAD_KIND.test(kind) ? undefined : true
  if (labels) return Object.entries(selector).every(([key, value]) => labels[key] === value)
  return Object.values(selector).some(isNamedAfter) || undefined
}

function podsOutside(targets: readonly Target[], cluster: Cluster): Set<string> {
  const pods = cluster.ofKind('pod', '').map(({ object }) => object)
  const inside = new Set(pods.filter((pod) => targets.some((target) => isIn(target, pod))).map(({ name }) => name))
  return new Set(pods.map(({ name }) => name).filter((name) => !inside.has(name)))
}
