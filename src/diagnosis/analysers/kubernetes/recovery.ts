import type { CauseId } from '../../../rules/causes.js'
import type { ClusterObject } from '../../../structure/kubernetes/event.js'
import { matchedCause, type Clearance } from '../../candidate.js'
import type { RuleMatch } from '../../collect/rule-matches.js'
import type { JobLog } from '../../job-log.js'
import type { Cluster } from './cluster.js'
import type { EventNote } from './event-note.js'
import { objectsNoteIn } from './objects-note.js'
import { mayBeAfter, occasionOf, type Milestone, type Occasion } from './timelines.js'

const RUNNING: Milestone[] = ['Started', 'Ready', 'Completed']
const MOUNTED: Milestone[] = ['Pulling', 'Pulled', 'Created', 'Failed', ...RUNNING]

/** The events that an object can have only once it is past a problem. */
const CLEARED_BY: Partial<Record<CauseId, readonly Milestone[]>> = {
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
const PASSED_ONLY_ONCE: readonly CauseId[] = ['k8s.failed-scheduling', 'k8s.failed-mount', 'config.missing']

// A failing probe is reported every few seconds at first, and every five minutes once the kubelet throttles it.
const QUIET_MILLISECONDS = { afterFew: 90_000, afterMany: 6 * 60_000 }
const THROTTLED_FROM = 20
const FEW_WHILE_STOPPING = 6

const WHAT_FOLLOWED: Partial<Record<CauseId, string>> = {
  'k8s.failed-scheduling': 'Every one of those pods was scheduled afterwards.',
  'k8s.failed-mount': 'The pods started afterwards.',
  'k8s.admission': 'The pods were created afterwards.',
}
const MOVED_ON: Clearance = {
  role: 'recovered',
  reason: 'got past it',
  explain: ([first]) => WHAT_FOLLOWED[matchedCause(first) ?? 'unknown'] ?? 'The pods got past it afterwards.',
}
const STOPPED_RECURRING: Clearance = {
  role: 'recovered',
  reason: 'stopped recurring',
  explain: () => 'It had long stopped recurring when the events were listed.',
}
const BEING_STOPPED: Clearance = {
  role: 'incidental',
  reason: 'being stopped',
  explain: () => 'It came as the pods were being stopped.',
}

/** What the file that tells of an event says of its object. */
interface OwnFile {
  readonly latest: (milestone: Milestone) => Occasion | undefined
  readonly newestDate: number
}

/** Whether an event's object got past it. */
export function recoveryOf(
  { cause }: RuleMatch,
  event: EventNote,
  log: JobLog,
  cluster: Cluster,
): Clearance | undefined {
  const file = objectsNoteIn(log)
  const timelines = cluster.timelinesOf(event.object)
  const isFollowedBy = (milestones: readonly Milestone[], among = timelines): boolean =>
    among.some((timeline) =>
      timeline.reached.some((later) => {
        if (!milestones.includes(later.milestone)) return false
        // Ages count from their own listing, so across files only dates can be compared.
        const areDates = later.time?.clock === 'date' && event.latest.time?.clock === 'date'
        return areDates || timeline.file === file ? mayBeAfter(later, event.latest) : PASSED_ONLY_ONCE.includes(cause)
      }),
    )
  if (event.isOver || rolledOutSince(event, log) || isFollowedBy(CLEARED_BY[cause] ?? [])) return MOVED_ON

  const own: OwnFile = {
    latest: (milestone) =>
      timelines.map((each) => (each.file === file ? occasionOf(each, milestone) : undefined)).find(Boolean),
    newestDate: file?.newestDate ?? -Infinity,
  }
  if (cause === 'k8s.probe-failed') return probeRecovery(event, own)
  if (cause === 'k8s.image-pull') return startedSince(event, own) ? MOVED_ON : undefined
  if (cause !== 'k8s.crash-loop' || event.object.kind !== 'pod') return undefined
  if (isFollowedBy(['Completed'], cluster.timelinesOf(jobOf(event.object)))) return MOVED_ON
  const started = startedSince(event, own)
  return started && isQuiet(started, THROTTLED_FROM, own) ? STOPPED_RECURRING : undefined
}

function rolledOutSince({ subject, latest: occasion }: EventNote, { successes }: JobLog): boolean {
  const rolledOut = `"${subject}" successfully rolled out`
  return successes.some(({ index, text }) => index > occasion.index && text.endsWith(rolledOut))
}

function probeRecovery({ latest: occasion, count }: EventNote, own: OwnFile): Clearance | undefined {
  if (own.latest('KilledByProbe') && own.latest('BackOff')) return undefined
  const stopping = own.latest('Killing')
  if (!stopping) return isQuiet(occasion, count, own) ? STOPPED_RECURRING : undefined
  // A pod that failed its probe all along and was then deleted never recovered.
  if (count > FEW_WHILE_STOPPING && mayBeAfter(occasion, shifted(stopping, -QUIET_MILLISECONDS.afterFew)))
    return undefined
  return mayBeAfter(occasion, stopping) ? BEING_STOPPED : STOPPED_RECURRING
}

// A start in the same minute proves nothing: it may be another container's, or the one that then failed.
function startedSince({ latest: occasion }: EventNote, own: OwnFile): Occasion | undefined {
  const started = own.latest('Started')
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
function isQuiet({ time }: Occasion, count: number, own: OwnFile): boolean {
  if (!time) return false
  const now = time.clock === 'age' ? 0 : own.newestDate
  return now - time.latest > (count < THROTTLED_FROM ? QUIET_MILLISECONDS.afterFew : QUIET_MILLISECONDS.afterMany)
}
