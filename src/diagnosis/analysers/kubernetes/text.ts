import { distinct } from '../../../basics/lists.js'
import { code, counted, listed, sentences } from '../../../basics/prose.js'
import { shapeOf } from '../../../records/shape.js'
import type { ClusterObject } from '../../../structure/kubernetes/event.js'
import { matchedCause, type Group } from '../../candidate.js'
import type { FindingText } from '../../describe/text.js'
import { namesOf } from './awaited.js'
import { schedulingText } from './scheduling-text.js'
import { occasionOf } from './timelines.js'
import { troubleOf } from './troubles.js'
import type { Target } from './wait-commands.js'
import type { Wait } from './waits.js'
import { familyOf, membershipIn, SCHEDULE_TICK, workloadOf } from './workloads.js'

/** Tells of Kubernetes events by workload, with the numbers. `plain` is what the rule alone would say. */
export function clusterText(group: Group, plain: FindingText): FindingText {
  const cause = matchedCause(group[0])
  const objects = objectsOf(group)
  const workloads = distinct(objects.map(workloadOf)).filter((name) => name !== '')
  const family = familyOf(workloads)
  const whose = listed(family.map(code), 2)
  const extent =
    objects.length > 0 &&
    `${counted(plain.count, 'event')} on ${byKind(objects)}${ofWorkloads(workloads)}${inNamespaces(objects)}.`
  const text = {
    ...plain,
    title: whose ? `${plain.title} (${whose})` : plain.title,
    summary: sentences(group[0].matches[0]?.rule.meaning, extent),
    identity: [...plain.identity, ...family.map(shapeOf)],
  }
  if (cause === 'k8s.failed-scheduling') return { ...text, ...schedulingText(group, plain, extent) }
  if (cause === 'k8s.crash-loop' && whose) return { ...text, ...crashLoop(group, objects, whose, family) }
  return text
}

export function waitText(
  { progress, wasClusterGiven }: Wait,
  targets: readonly Target[],
  plain: FindingText,
): FindingText {
  const names = namesOf(targets)
  return {
    ...plain,
    ...(names && {
      title: `The wait for ${names}${inNamespaces(targets)} timed out${progress ? `: ${progress}` : ''}`,
    }),
    ...(wasClusterGiven && {
      summary: `The wait ran out: ${plain.title}.`,
      advice: `The cluster's state was read, and shows no fault of ${names || 'any workload'}. See whether it only needs longer, and what its containers logged.`,
    }),
  }
}

function crashLoop(
  group: Group,
  objects: readonly ClusterObject[],
  whose: string,
  family: readonly string[],
): Partial<FindingText> {
  const { cluster } = troubleOf(group[0]) ?? {}
  const containers = distinct(group.map(({ matches }) => matches[0]?.captures.container))
  const jobs = objects.filter(({ kind }) => kind === 'job')
  const pods = objects.filter(({ kind }) => kind === 'pod')
  const ticks = distinct(jobs.map(({ name }) => SCHEDULE_TICK.exec(name)?.[1]))
  const isOfFamily = membershipIn(family)
  const completed = distinct(
    (cluster?.ofKind('job', '') ?? [])
      .filter((job) => isOfFamily(workloadOf(job.object)) && occasionOf(job, 'Completed'))
      .map(({ object }) => object.name),
  )
  const log = cluster?.logs.find(({ source }) => pods.some(({ name }) => source.includes(name)))?.source
  const subject = containers.length === 1 ? `The ${code(containers[0] ?? '')} container` : 'A container'
  const owner = ticks.length > 0 ? `the ${whose} CronJob${distinct(jobs.map(workloadOf)).length > 1 ? 's' : ''}` : whose
  return {
    title: `${subject} of ${owner} ${group[0].clearedBy?.role === 'recovered' ? 'failed at first' : 'keeps failing'}`,
    summary: sentences(
      pods.length > 0 && `It exited with an error again and again in ${counted(pods.length, 'pod')}.`,
      jobs.length > 0 &&
        `${counted(jobs.length, 'job')} reached ${jobs.length > 1 ? 'their' : 'its'} back-off limit${ticks.length > 1 ? ` across ${ticks.length} schedule ticks` : ''}, and ${completed.length === 0 ? 'none' : completed.length} completed.`,
    ),
    ...(log !== undefined && { advice: `Read the end of ${code(log)}, which is what it last wrote.` }),
    identity: [...containers, ...family.map(shapeOf)],
  }
}

function objectsOf(group: Group): ClusterObject[] {
  const objects = group.flatMap((each) => troubleOf(each)?.object ?? [])
  return [...new Map(objects.map((object) => [`${object.namespace}/${object.kind}/${object.name}`, object])).values()]
}

function byKind(objects: readonly ClusterObject[]): string {
  const kinds = distinct(objects.map(({ kind }) => kind))
  return listed(kinds.map((kind) => counted(objects.filter((object) => object.kind === kind).length, kind)))
}

function ofWorkloads(workloads: readonly string[]): string {
  if (workloads.length === 0) return ''
  return workloads.length === 1
    ? ` of ${listed(workloads.map(code))}`
    : ` of ${workloads.length} workloads (${listed(workloads.map(code))})`
}

function inNamespaces(placed: readonly { readonly namespace: string | undefined }[]): string {
  const namespaces = distinct(placed.map(({ namespace }) => namespace)).filter((name) => /^\w/.test(name))
  return namespaces.length === 0
    ? ''
    : ` in the namespace${namespaces.length > 1 ? 's' : ''} ${listed(namespaces.map(code))}`
}
