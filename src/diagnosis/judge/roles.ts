import { hasPassed } from '../../structure/outline.js'
import type { Role } from '../finding.js'
import { explanationOf } from './join.js'
import { heaviest, type Lead } from './lead.js'
import { follows, isIndependentCause, isSameFailure, runAround } from './relations.js'
import { isInPassedTest, overlaps, strengthOf, type Grounds, type Suspect } from './suspect.js'
import { failedScopesOf, isFollowedBySuccess } from './weight.js'

/** Why a suspect has its role. */
export type Reason =
  | Grounds
  | 'stopped-the-job'
  | 'explains-symptom'
  | 'symptom'
  | 'relay'
  | 'after-the-cause'
  | 'retried'
  | 'passed-test'
  | 'passed-step'
  | 'passed-job'
  | 'unrelated'

export interface Ruling {
  readonly suspect: Suspect
  readonly role: Role
  readonly reason: Reason
}

const LONGEST_CHAIN = 3

/** Rules on every suspect worth reporting. The verdict comes first. */
export function assignRoles(suspects: readonly Suspect[], lead: Lead | undefined): Ruling[] {
  if (!lead) return suspects.filter(isWorthReporting).map((suspect) => discount(suspect, 'passed-job'))

  const symptoms: Suspect[] = []
  let verdict = lead.suspect
  for (let next = explanationOf(verdict, suspects); next; next = explanationOf(verdict, suspects)) {
    if (symptoms.includes(next) || symptoms.length === LONGEST_CHAIN) break
    symptoms.push(verdict)
    verdict = next
  }

  const settled: Ruling[] = [
    { suspect: verdict, role: 'cause', reason: symptoms.length > 0 ? 'explains-symptom' : 'stopped-the-job' },
    ...symptoms.map((suspect): Ruling => ({ suspect, role: 'consequence', reason: 'symptom' })),
    ...(lead.relay ? [{ suspect: lead.relay, role: 'consequence', reason: 'relay' } as const] : []),
  ]
  const rest = suspects.filter((suspect) => !settled.some((ruling) => ruling.suspect === suspect))
  const laterFailures = new Set(laterFailuresOf(lead, rest))
  const run = runAround(verdict, suspects)
  const rulings = rest.map((suspect): Ruling | undefined =>
    run.has(suspect)
      ? { suspect, role: 'cause', reason: 'stopped-the-job' }
      : ruleOn(suspect, verdict, symptoms, laterFailures.has(suspect)),
  )
  return [...settled, ...rulings.filter((ruling) => ruling !== undefined)]
}

function ruleOn(
  suspect: Suspect,
  verdict: Suspect,
  symptoms: readonly Suspect[],
  failedLater: boolean,
): Ruling | undefined {
  const isOpen = !suspect.acquittal && !isInPassedTest(suspect)
  if (isOpen) {
    if (symptoms.some((symptom) => isSameFailure(suspect, symptom)))
      return { suspect, role: 'consequence', reason: 'symptom' }
    if (isSameFailure(suspect, verdict)) return { suspect, role: 'cause', reason: 'stopped-the-job' }
    const isLooseText = !suspect.failure && !suspect.sighting?.event && !suspect.sighting?.isWarning
    if (isLooseText && overlaps(suspect, verdict)) return undefined
    if (failedLater || (isWorthReporting(suspect) && follows(suspect, verdict))) {
      return { suspect, role: 'consequence', reason: 'after-the-cause' }
    }
    if (isIndependentCause(suspect, verdict, symptoms)) return { suspect, role: 'cause', reason: 'stopped-the-job' }
  }
  return isWorthReporting(suspect) ? discount(suspect, 'unrelated') : undefined
}

/** The best suspect of each step that failed after the one that the lead is in. */
function laterFailuresOf({ suspect: lead, relay }: Lead, suspects: readonly Suspect[]): Suspect[] {
  return failedScopesOf(lead)
    .filter((scope) => scope.start > lead.end && scope.name !== '' && !relay?.scopes.includes(scope))
    .flatMap(
      (scope) => heaviest(suspects.filter((suspect) => suspect.scopes.includes(scope) && !suspect.acquittal)) ?? [],
    )
    .filter((suspect) => suspect.failure?.kind !== 'test' && suspect.cause !== 'auth.teardown-loop')
}

/** What a reader searching the log would trip over. */
function isWorthReporting(suspect: Suspect): boolean {
  const { failure, sighting } = suspect
  return sighting ? strengthOf(suspect) !== 'weak' : failure?.kind === 'test'
}

function discount(suspect: Suspect, otherwise: Reason): Ruling {
  if (suspect.acquittal) return { suspect, role: suspect.acquittal.role, reason: suspect.acquittal.grounds }
  if (isInPassedTest(suspect)) return { suspect, role: 'incidental', reason: 'passed-test' }
  const { sighting } = suspect
  const wasRetried =
    sighting && !sighting.event && (sighting.isRetried || sighting.count > 1) && suspect.cause !== 'auth.teardown-loop'
  if (wasRetried && (isFollowedBySuccess(suspect) || (sighting.isRetried && hasPassed(suspect)))) {
    return { suspect, role: 'recovered', reason: 'retried' }
  }
  return { suspect, role: 'incidental', reason: hasPassed(suspect) && !sighting?.event ? 'passed-step' : otherwise }
}
