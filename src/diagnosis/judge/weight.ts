import { keyText } from '../../records/excerpt.js'
import type { Strength } from '../../rules/rule.js'
import type { FailureKind } from '../../structure/failure.js'
import type { Scope } from '../../structure/scope.js'
import { isAllClear } from '../observe/wording.js'
import { isCustom, strengthOf, type Suspect } from './suspect.js'

/** What a suspect weighs right where the job stopped, and how much it loses each time its distance from there doubles. */
type Scale = readonly [weight: number, fading: number]

// Test runners and compilers carry on after a failure, so theirs may lie far from the end.
const OF_FAILURE: Record<FailureKind, Scale> = {
  test: [92, 2],
  compile: [92, 3],
  lint: [84, 3],
  crash: [72, 5],
  trace: [50, 5],
}
const OF_RULE: Record<Strength, Scale> = { decisive: [88, 4], ordinary: [66, 6], symptom: [56, 4], weak: [52, 6] }
const OF_ALARM: readonly Scale[] = [
  [10, 5],
  [26, 5],
  [38, 4],
  [48, 4],
  [58, 2],
]
const TEARDOWN_LOOP: Scale = [94, 1]
// Healthy code never trips a sanitizer, and the tests that fail beside its report tend to fail because of it.
const SANITIZER_REPORT: Scale = [98, 1]
// A team that calls its own message decisive knows better than any reader does.
const CUSTOM_DECISIVE: Scale = [104, 2]
const LAST_WORDS = { ofShortStep: 30, ofLongStep: 22, allClear: 5 }
const SHORT_STEP_RECORDS = 80

const PENALTY = {
  warning: 30,
  calmWording: 8,
  successAfter: 20,
  laterFailure: 25,
  outsideFailure: 12,
  symptomaticProbe: 20,
  noMessage: 15,
}

/** How likely it is that a suspect failed the job: about 100 for sure, about 30 for a guess. */
export function weigh(suspect: Suspect): number {
  return weighAlone(suspect) - placePenalty(suspect)
}

/** Its weight regardless of which step failed. */
export function weighAlone(suspect: Suspect): number {
  if (suspect.isLastWord) return weighLastWords(suspect)
  const { sighting, failure } = suspect
  const doublings = Math.log2(1 + distanceOf(suspect) / 4)
  let weight = Math.max(...scalesOf(suspect).map(([full, fading]) => full - fading * doublings))

  const isReported = (failure && failure.kind !== 'trace') ?? suspect.cause === 'auth.teardown-loop'
  if (!isReported && sighting?.isWarning) weight -= PENALTY.warning
  else if (!isReported && sighting && suspect.alarm < 2 && strengthOf(suspect) !== 'decisive')
    weight -= PENALTY.calmWording
  if (failure?.kind !== 'test' && failure?.tool !== 'sanitizer' && !sighting?.event && isFollowedBySuccess(suspect))
    weight -= PENALTY.successAfter
  if (sighting?.match.captures.probe === 'Readiness') weight -= PENALTY.symptomaticProbe
  if (failure?.message === '') weight -= PENALTY.noMessage
  return weight
}

// A short step says little besides why it failed. A long one often ends on totals or on its last success.
function weighLastWords({ excerpt, scopes, end, alarm }: Suspect): number {
  if (alarm === 0 && isAllClear(keyText(excerpt))) return LAST_WORDS.allClear
  const isShort = end - (scopes.at(-1)?.start ?? 0) <= SHORT_STEP_RECORDS
  return isShort ? LAST_WORDS.ofShortStep : LAST_WORDS.ofLongStep
}

function scalesOf({ cause, failure, sighting, alarm }: Suspect): Scale[] {
  if (isCustom({ sighting }) && sighting?.match.rule.strength === 'decisive') return [CUSTOM_DECISIVE]
  if (cause === 'auth.teardown-loop') return [TEARDOWN_LOOP]
  if (failure?.tool === 'sanitizer') return [SANITIZER_REPORT]
  const scales = [
    failure && OF_FAILURE[failure.kind],
    sighting && OF_RULE[sighting.match.rule.strength],
    OF_ALARM[alarm],
  ]
  return scales.filter((scale) => scale !== undefined)
}

/** How many records lie between a suspect and where its step stopped. An event's place in a listing means nothing. */
export function distanceOf({ log, scopes, end, sighting }: Suspect): number {
  if (sighting?.event) return 0
  const ending = scopes
    .map((scope) => (scope.outcome === 'failed' ? log.endings.get(scope) : undefined))
    .findLast(Boolean)
  const [step] = scopes
  const stop = ending ?? (step && log.endings.get(step)) ?? log.ending
  return Math.max(0, Math.min(stop?.stop ?? end, step?.end ?? Infinity) - end)
}

export function isFollowedBySuccess({ log, scopes, end }: Suspect): boolean {
  for (const success of log.outline.successes) if (success.index > end && success.scopes[0] === scopes[0]) return true
  return false
}

// Asked for each of thousands of suspects, of a log that may have thousands of steps.
const failedScopes = new WeakMap<Suspect['log'], readonly Scope[]>()

export function failedScopesOf({ log }: Pick<Suspect, 'log'>): readonly Scope[] {
  const failed = failedScopes.get(log) ?? [...log.outline.steps].filter(({ outcome }) => outcome === 'failed')
  failedScopes.set(log, failed)
  return failed
}

// Once a step has failed, later ones often fail for want of what it should have made.
function placePenalty(suspect: Suspect): number {
  const failed = failedScopesOf(suspect)
  if (failed.length === 0) return 0
  if (!failed.some((scope) => suspect.scopes.includes(scope))) return PENALTY.outsideFailure
  return failed.some((scope) => scope.end < suspect.start && !suspect.scopes.includes(scope)) ? PENALTY.laterFailure : 0
}
