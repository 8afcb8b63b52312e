import { keyText } from '../../records/excerpt.js'
import { depthOf } from '../../rules/causes.js'
import { hasPassed } from '../../structure/outline.js'
import type { JobLog } from '../job-log.js'
import { deepestFirst } from './suspects.js'
import { isInPassedTest, overlaps, stepOf, strengthOf, type Suspect } from './suspect.js'
import { distanceOf, failedScopesOf, isFollowedBySuccess, weigh, weighAlone } from './weight.js'

/** The suspect that best accounts for where the job stopped. */
export interface Lead {
  readonly suspect: Suspect
  /** The step that the log blames, when it only passed on an earlier step's failure. */
  readonly relay?: Suspect
}

const ENOUGH_ALONE = 50
const NEAR_THE_END_RECORDS = 25
const RELAY_RECORDS = 30
const RELAYS =
  /\b(?:steps?|stages?|tests?|pipeline|task|job|suite|checks?)\b.*\bfail|\bfail\w*\b.*\b(?:because|earlier|previous|above)\b/i
const DIAGNOSTICS = /gather|dump|collect|diagnos|debug|upload|artifact|report|notif/i

export function saysFailed(log: JobLog): boolean {
  const { outcome } = log.outline
  if (outcome !== 'unknown') return outcome === 'failed'
  return log.ending?.hasExitNotice === true || failedScopesOf({ log }).length > 0
}

/** `hasFailed` is the CI system's word; without it or a log's own, a suspect must be convincing by itself. */
export function findLead(suspects: readonly Suspect[], logs: readonly JobLog[], hasFailed: boolean): Lead | undefined {
  const open = suspects.filter((suspect) => !suspect.acquittal && !isInPassedTest(suspect))
  const failedLogs = logs.filter(saysFailed)
  const ownLogs = failedLogs.filter((log) => log.isOwnLog)
  const where = new Set(ownLogs.length > 0 ? ownLogs : failedLogs)

  const unexcused = open.filter((suspect) => !hasPassed(suspect))
  const best =
    heaviest(unexcused.filter(({ log }) => where.has(log))) ??
    heaviest(unexcused.filter(standsAlone)) ??
    (hasFailed || where.size > 0 ? (heaviest(unexcused) ?? heaviest(open)) : undefined)
  if (!best) return undefined

  const relayed = isRelay(best) ? heaviestBefore(best, open) : undefined
  const suspect = deepestAt(relayed ?? best, open)
  return relayed ? { suspect, relay: best } : { suspect }
}

/** Whether a suspect shows a failure even where no one says that anything failed. */
export function standsAlone(suspect: Suspect): boolean {
  const { failure, sighting, cause, log } = suspect
  if (suspect.acquittal || suspect.isLastWord || isInPassedTest(suspect)) return false
  if (sighting?.event) return true
  if (log.outline.outcome === 'passed') return false
  if (failure?.kind === 'test' || cause === 'auth.teardown-loop') return true
  if (sighting?.isWarning || (isFollowedBySuccess(suspect) && !log.ending?.hasExitNotice)) return false
  if (!failure && !sighting) return suspect.alarm === 3 && distanceOf(suspect) <= 2
  return (
    weighAlone(suspect) >= ENOUGH_ALONE ||
    (strengthOf(suspect) === 'ordinary' && distanceOf(suspect) <= NEAR_THE_END_RECORDS)
  )
}

export function heaviest(suspects: readonly Suspect[], scale = weigh): Suspect | undefined {
  let [best, most] = [undefined as Suspect | undefined, -Infinity]
  for (const suspect of suspects) {
    const weight = scale(suspect)
    if (weight > most) [best, most] = [suspect, weight]
  }
  return best
}

// Pipelines that must collect diagnostics let the real step exit 0, and fail a small last step in its place.
function isRelay(suspect: Suspect): boolean {
  const step = stepOf(suspect)
  if (!step || suspect.cause !== 'unknown' || suspect.end - step.start > RELAY_RECORDS) return false
  return suspect.log.endings.get(step)?.isSilent === true || RELAYS.test(keyText(suspect.excerpt))
}

function heaviestBefore(relay: Suspect, open: readonly Suspect[]): Suspect | undefined {
  const earlier = open.filter(
    (suspect) => suspect.log === relay.log && suspect.end < relay.start && suspect.cause !== 'unknown',
  )
  const working = earlier.filter((suspect) => !DIAGNOSTICS.test(stepOf(suspect)?.name ?? ''))
  const best = heaviest(working, weighAlone)
  return best && (weighAlone(best) >= ENOUGH_ALONE || !isFollowedBySuccess(best)) && strengthOf(best) !== 'weak'
    ? best
    : undefined
}

/** One error can match several rules on neighbouring lines; the deepest names it. */
function deepestAt(lead: Suspect, open: readonly Suspect[]): Suspect {
  if (lead.failure) return lead
  let deepest = lead
  for (const other of open) {
    if (!other.sighting || other.sighting.isWarning || !overlaps(lead, other)) continue
    const isDeeper = deepest.sighting
      ? depthOf(other.cause) > depthOf(deepest.cause) ||
        (other.cause === deepest.cause && deepestFirst(other.sighting, deepest.sighting) < 0)
      : true
    if (isDeeper && !other.sighting.event) deepest = other
  }
  return deepest
}
