import type { ClusterObject } from '../../structure/kubernetes/event.js'
import type { JobLog } from '../job-log.js'
import type { Sighting } from '../observe/sightings.js'
import { mayBeAfter, type Occasion } from '../observe/timelines.js'
import { workloadOf } from '../workloads.js'
import type { Acquittal } from './suspect.js'

const RUNNING = ['Started', 'Ready', 'Completed']
const MOUNTED = ['Pulling', 'Pulled', 'Created', 'Failed', ...RUNNING]

/** The events that an object can have only once it is past a problem. */
const CLEARED_BY: Partial<Record<Sighting['cause'], readonly string[]>> = {
  'k8s.failed-scheduling': ['Scheduled', 'FailedMount', ...MOUNTED],
  'k8s.failed-mount': MOUNTED,
  'k8s.image-pull': ['Ready', 'Completed'],
  'k8s.admission': ['SuccessfulCreate'],
  'k8s.probe-failed': ['Ready', 'Completed'],
  'k8s.crash-loop': ['Ready', 'Completed'],
  'config.missing': RUNNING,
  'resource.memory': ['Ready', 'Completed'],
}

/** A pod that is past one of these never meets it again. */
const PASSED_ONLY_ONCE: readonly Sighting['cause'][] = ['k8s.failed-scheduling', 'k8s.failed-mount', 'config.missing']

// A failing probe is reported every few seconds at first, and every five minutes once the kubelet throttles it.
const QUIET_MILLISECONDS = { afterFew: 90_000, afterMany: 6 * 60_000 }
const THROTTLED_FROM = 20
const FEW_WHILE_STOPPING = 6

const MOVED_ON: Acquittal = { role: 'recovered', grounds: 'moved-on' }
const STOPPED_RECURRING: Acquittal = { role: 'recovered', grounds: 'stopped-recurring' }

type Event = NonNullable<Sighting['event']>

/** Follows the object of a Kubernetes event through all of a job's logs, to see whether it got past the problem. */
export function clusterAcquittal(sighting: Sighting, log: JobLog, logs: readonly JobLog[]): Acquittal | undefined {
  const { event, cause, count } = sighting
  if (!event) return undefined
  const isFollowedBy = (reason: string, object = event.object): boolean =>
    logs.some((other) => {
      const later = other.timelines.latest(object, reason)
      if (!later) return false
      // Ages count from their own listing, so across files only dates can be compared.
      const isComparable = other === log || (later.time?.clock === 'date' && event.occasion.time?.clock === 'date')
      return isComparable ? mayBeAfter(later, event.occasion) : PASSED_ONLY_ONCE.includes(cause)
    })

  if (event.isOver || rolledOutSince(event, log) || CLEARED_BY[cause]?.some((reason) => isFollowedBy(reason)))
    return MOVED_ON
  if (cause === 'k8s.probe-failed') return probeAcquittal(event, count, log)
  if (cause === 'k8s.image-pull') return startedSince(event, log) ? MOVED_ON : undefined
  if (cause !== 'k8s.crash-loop' || event.object.kind !== 'pod') return undefined
  if (isFollowedBy('Completed', jobOf(event.object))) return MOVED_ON
  const started = startedSince(event, log)
  return started && isQuiet(started, THROTTLED_FROM, log) ? STOPPED_RECURRING : undefined
}

function rolledOutSince({ object, occasion }: Event, { outline }: JobLog): boolean {
  const rolledOut = `"${workloadOf(object)}" successfully rolled out`
  return [...outline.successes].some(({ index, text }) => index > occasion.index && text.endsWith(rolledOut))
}

function probeAcquittal({ object, occasion }: Event, count: number, log: JobLog): Acquittal | undefined {
  const { timelines } = log
  if (timelines.latest(object, 'KilledByProbe') && timelines.latest(object, 'BackOff')) return undefined
  const stopping = timelines.latest(object, 'Killing')
  if (!stopping) return isQuiet(occasion, count, log) ? STOPPED_RECURRING : undefined
  // A pod that failed its probe all along and was then deleted never recovered.
  if (count > FEW_WHILE_STOPPING && mayBeAfter(occasion, shifted(stopping, -QUIET_MILLISECONDS.afterFew)))
    return undefined
  return mayBeAfter(occasion, stopping) ? { role: 'incidental', grounds: 'being-stopped' } : STOPPED_RECURRING
}

// A start in the same minute proves nothing: it may be another container's, or the one that then failed.
function startedSince({ object, occasion }: Event, log: JobLog): Occasion | undefined {
  const started = log.timelines.latest(object, 'Started')
  return started && !mayBeAfter(occasion, started) ? started : undefined
}

function shifted({ time, index }: Occasion, milliseconds: number): Occasion {
  return {
    index,
    time: time && { ...time, earliest: time.earliest + milliseconds, latest: time.latest + milliseconds },
  }
}

function jobOf(pod: ClusterObject): ClusterObject {
  return { ...pod, kind: 'job', name: pod.name.replace(/-\w{5}$/, '') }
}

/** Whether it was so long before the listing that it would have shown again by then. */
function isQuiet({ time }: Occasion, count: number, log: JobLog): boolean {
  if (!time) return false
  const now = time.clock === 'age' ? 0 : log.timelines.newestDate
  return now - time.latest > (count < THROTTLED_FROM ? QUIET_MILLISECONDS.afterFew : QUIET_MILLISECONDS.afterMany)
}
