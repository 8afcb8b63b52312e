import { keyText } from '../../records/excerpt.js'
import { parseSchedulerMessage } from '../../rules/scheduler-message.js'
import type { ClusterObject } from '../../structure/kubernetes/event.js'
import type { Sighting } from '../observe/sightings.js'
import { shapeOf } from '../shape.js'
import { familyOf, SCHEDULE_TICK, workloadOf } from '../workloads.js'
import { code, counted, distinct, listed, sentences } from '../prose.js'
import type { Group, Story } from './story.js'

// Those nodes are meant to turn workloads away.
const CONTROL_PLANE = /node-role\.kubernetes\.io\/(?:control-plane|master)/

/** Tells of Kubernetes events by workload, with the numbers. `plain` is what the rule alone would say. */
export function clusterStory(group: Group, plain: Story): Story {
  const sightings = group.flatMap(({ sighting }) => sighting ?? [])
  const objects = objectsOf(sightings)
  const workloads = distinct(objects.map(workloadOf)).filter((name) => name !== '')
  const family = familyOf(workloads)
  const whose = listed(family.map(code), 2)
  const extent =
    objects.length > 0 && `${counted(plain.count, 'event')} on ${byKind(objects)}${ofWorkloads(workloads)}.`
  const story = {
    ...plain,
    title: whose ? `${plain.title} (${whose})` : plain.title,
    account: sentences(group[0].sighting?.match.rule.meaning, extent),
    identity: [...plain.identity, ...family.map(shapeOf)],
  }
  if (group[0].cause === 'k8s.failed-scheduling') return { ...story, ...scheduling(group, objects, whose, extent) }
  if (group[0].cause === 'k8s.crash-loop' && whose) return { ...story, ...crashLoop(group, objects, whose, family) }
  return story
}

function scheduling(
  group: Group,
  pods: readonly ClusterObject[],
  whose: string,
  extent: string | false,
): Partial<Story> {
  const messages = distinct(
    group.map(({ sighting, excerpt }) => sighting?.event?.message ?? unfolded(excerpt.lines, keyText(excerpt))),
  )
  const parsed = messages.flatMap((message) => parseSchedulerMessage(message) ?? [])
  const foremost = parsed.flatMap(({ obstacles }) => obstacles[0] ?? [])
  const verdicts = distinct(
    parsed.map(({ totalNodes, obstacles }) => {
      const reasons = obstacles.map(({ nodes, text }) => (nodes === undefined ? text : `${nodes} ${text}`))
      return `0/${totalNodes} nodes are available: ${reasons.join(', ')}`
    }),
  )
  const hasRecovered = group[0].acquittal !== undefined
  const subject = pods.length > 1 ? `${pods.length} pods` : 'A pod'
  const why = foremost.length > 0 ? `: ${listed(distinct(foremost.map(({ label }) => label)))}` : ''
  const others = parsed.flatMap(({ obstacles }) => obstacles).filter(({ text }) => !CONTROL_PLANE.test(text))
  const advice = distinct([...foremost, ...others].map((each) => each.advice))
  return {
    title: `${subject}${whose ? ` of ${whose}` : ''} ${hasRecovered ? 'had to wait for a node' : 'could not be scheduled'}${why}`,
    account: sentences(
      extent,
      `The scheduler said ${listed((verdicts.length > 0 ? verdicts : messages).map(code))}.`,
      pods.length > 0 &&
        !hasRecovered &&
        `${pods.length > 1 ? 'They were' : 'It was'} still pending when the events were listed.`,
    ),
    ...(advice.length > 0 && { advice: advice.slice(0, 3).join(' ') }),
    identity: [...distinct(foremost.map(({ label }) => label)).sort(), shapeOf(whose)],
  }
}

/** A message in YAML may be folded over the lines after its own. */
function unfolded(lines: readonly string[], key: string): string {
  return /^\s*message: /.test(key)
    ? lines
        .slice(lines.indexOf(key))
        .map((line) => line.trim())
        .join(' ')
        .replaceAll("''", "'")
    : key
}

function crashLoop(
  group: Group,
  objects: readonly ClusterObject[],
  whose: string,
  family: readonly string[],
): Partial<Story> {
  const containers = distinct(group.map(({ sighting }) => sighting?.match.captures.container))
  const jobs = objects.filter(({ kind }) => kind === 'job')
  const pods = objects.filter(({ kind }) => kind === 'pod')
  const ticks = distinct(jobs.map(({ name }) => SCHEDULE_TICK.exec(name)?.[1]))
  const isOfFamily = (name: string): boolean =>
    family.some((each) => name === each || (each.endsWith('*') && name.startsWith(each.slice(0, -1))))
  const completed = group[0].log.timelines
    .having('Completed')
    .filter((each) => each.kind === 'job' && isOfFamily(workloadOf(each)))
  const subject = containers.length === 1 ? `The ${code(containers[0] ?? '')} container` : 'A container'
  const owner = ticks.length > 0 ? `the ${whose} CronJob${distinct(jobs.map(workloadOf)).length > 1 ? 's' : ''}` : whose
  return {
    title: `${subject} of ${owner} ${group[0].acquittal ? 'failed at first' : 'keeps failing'}`,
    account: sentences(
      pods.length > 0 && `It exited with an error again and again in ${counted(pods.length, 'pod')}.`,
      jobs.length > 0 &&
        `${counted(jobs.length, 'job')} reached ${jobs.length > 1 ? 'their' : 'its'} back-off limit${ticks.length > 1 ? ` across ${ticks.length} schedule ticks` : ''}, and ${completed.length === 0 ? 'none' : completed.length} completed.`,
    ),
    identity: [...containers, ...family.map(shapeOf)],
  }
}

function objectsOf(sightings: readonly Sighting[]): ClusterObject[] {
  const objects = sightings.flatMap(({ event }) => event?.object ?? [])
  return [...new Map(objects.map((object) => [`${object.kind}/${object.name}`, object])).values()]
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
