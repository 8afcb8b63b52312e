import { keyText } from '../../records/excerpt.js'
import { depthOf } from '../../rules/causes.js'
import { hasPassed } from '../../structure/outline.js'
import type { JobLog } from '../job-log.js'
import { deepestFirst } from './suspects.js'
import { isCustom, isInPassedTest, overlaps, stepOf, strengthOf, type Suspect } from './suspect.js'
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
  /\b(?:steps?|stages?|tests?|pipeline|task|job|suite|checks?)\b.{0,300}\bfail|\bfail\w*\b.{0,300}\b(?:because|earlier|previous|above)\b/i
const JUST_FAILED = /^(?:\S+ ){0,5}\W?fail(?:ed|ure)?\W*$|\bexit(?:ed with)? (?:code|status)\W+\d+\W*$/i
const DIAGNOSTICS = /gather|dump|collect|diagnos|debug|upload|artifact|report|notif/i

export function saysFailed(log: JobLog): boolean {
  const { outcome } = log.outline
  if (outcome !== 'unknown') return outcome === 'failed'
  return log.ending?.hasExitNotice === true || failedScopesOf({ log }).length > 0
}

/** `hasFailed` is the CI system's word; without it or a log's own, a suspect must be convincing by itself. */
export function findLead(suspects: readonly Suspect[], logs: readonly JobLog[], hasFailed: boolean): Lead | undefined {
  const open = suspects.filter((suspect) => !suspect.acquittal && !isInPassedTest(suspect))
  const unexcused = open.filter((suspect) => !hasPassed(suspect))
  const failedLogs = new Set(logs.filter(saysFailed))
  const inFailedLogs = unexcused.filter(({ log }) => failedLogs.has(log))

  // A log that only says that something failed gives way to a file that says what.
  const leads = [
    inFailedLogs.filter(({ log }) => log.isOwnLog),
    inFailedLogs.filter(({ log }) => !log.isOwnLog),
    unexcused.filter((suspect) => !failedLogs.has(suspect.log) && standsAlone(suspect)),
  ].flatMap((candidates) => leadAmong(candidates, open) ?? [])
  const lead = leads.find(({ suspect }) => !isVague(suspect)) ?? leads[0]
  if (lead || (!hasFailed && failedLogs.size === 0)) return lead
  return leadAmong(unexcused, open) ?? leadAmong(open, open)
}

function leadAmong(candidates: readonly Suspect[], open: readonly Suspect[]): Lead | undefined {
  const best = heaviest(candidates)
  if (!best) return undefined
  const relayed = isRelay(best) ? heaviestBefore(best, open) : undefined
  const suspect = deepestAt(relayed ?? best, open)
  return relayed ? { suspect, relay: best } : { suspect }
}

/** Whether it says no more than that something failed. */
export function isVague({ cause, sighting, isLastWord, alarm, excerpt }: Suspect): boolean {
  if (cause !== 'unknown' || sighting) return false
  const text = keyText(excerpt).trim()
  return isLastWord === true || alarm < 3 || RELAYS.test(text) || JUST_FAILED.test(text)
}

/** Whether a suspect shows a failure even where no one says that anything failed. */
export function standsAlone(suspect: Suspect): boolean {
  const { failure, sighting, cause, log } = suspect
  if (suspect.acquittal || suspect.isLastWord || isInPassedTest(suspect)) return false
  if (sighting?.event) return true
  if (log.outline.outcome === 'passed') return false
  if (failure?.kind === 'test' || cause === 'auth.teardown-loop') return true
  if (sighting?.isWarning || (isFollowedBySuccess(suspect) && !log.ending?.hasExitNotice)) return false
  if (!failure && !sighting) return suspect.alarm >= 3 && distanceOf(suspect) <= 2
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
    if (isFollowedBySuccess(other) && !isFollowedBySuccess(lead)) continue
    const isDeeper =
      deepest.sighting && !isCustom(other) && !isCustom(deepest)
        ? depthOf(other.cause) > depthOf(deepest.cause) ||
          (other.cause === deepest.cause && deepestFirst(other.sighting, deepest.sighting) < 0)
        : !isCustom(deepest)
    if (isDeeper && !other.sighting.event) deepest = other
  }
  return deepest
}
