import { keyText } from '../../records/excerpt.js'
import { hasPassed } from '../../structure/outline.js'
import type { Role } from '../finding.js'
import { shapeOf } from '../shape.js'
import { explanationOf, isNamedBy } from './join.js'
import { heaviest, standsAlone, type Lead } from './lead.js'
import { isInPassedTest, overlaps, stepOf, strengthOf, type Grounds, type Suspect } from './suspect.js'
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

const SAME_INCIDENT_RECORDS = 200
const LONGEST_CHAIN = 3
const ENVIRONMENT = /^(?:auth|k8s|tls|network|resource)\./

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
  return [
    ...settled,
    ...rest.flatMap((suspect) => ruleOn(suspect, verdict, symptoms, laterFailures.has(suspect)) ?? []),
  ]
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
    if (!suspect.sighting?.event && !suspect.failure && overlaps(suspect, verdict)) return undefined
    if (failedLater || (isWorthReporting(suspect) && follows(suspect, verdict))) {
      return { suspect, role: 'consequence', reason: 'after-the-cause' }
    }
    if (isIndependentCause(suspect, verdict, symptoms)) return { suspect, role: 'cause', reason: 'stopped-the-job' }
  }
  return isWorthReporting(suspect) ? discount(suspect, 'unrelated') : undefined
}

function isSameFailure(a: Suspect, b: Suspect): boolean {
  if (a.cause !== b.cause || a.isLastWord) return false
  if (a.sighting?.event || b.sighting?.event || a.cause === 'auth.teardown-loop') return true
  const isTogether = a.log === b.log ? stepOf(a) === stepOf(b) : standsAlone(a)
  if (!isTogether) return false
  if (a.failure && b.failure && !['crash', 'trace'].includes(b.failure.kind)) return a.failure.kind === b.failure.kind
  if (!a.sighting || !b.sighting) return shapeOf(keyText(a.excerpt)) === shapeOf(keyText(b.excerpt))
  const isNear = a.start - b.end < SAME_INCIDENT_RECORDS && b.start - a.end < SAME_INCIDENT_RECORDS
  const isInFailedTest = a.scopes.some(({ kind, outcome }) => kind === 'test' && outcome === 'failed')
  return a.sighting.match.title === b.sighting.match.title || (ENVIRONMENT.test(a.cause) && (isNear || isInFailedTest))
}

function follows(suspect: Suspect, verdict: Suspect): boolean {
  if (suspect.sighting?.event) return verdict.sighting?.event !== undefined && isNamedBy(suspect, verdict)
  if (suspect.log !== verdict.log || suspect.start < verdict.start || verdict.sighting?.event) return false
  const isSymptomatic = suspect.cause === 'network.connection' || strengthOf(suspect) === 'symptom'
  return suspect.cause === verdict.cause || (isSymptomatic && !suspect.failure && ENVIRONMENT.test(verdict.cause))
}

function isIndependentCause(suspect: Suspect, verdict: Suspect, symptoms: readonly Suspect[]): boolean {
  if (suspect.sighting?.event) {
    const wasSingledOut = symptoms.some((symptom) => !symptom.sighting?.event && isNamedBy(verdict, symptom))
    return verdict.sighting?.event !== undefined && !wasSingledOut
  }
  const isBeside = suspect.log === verdict.log && stepOf(suspect) === stepOf(verdict)
  const isReported = suspect.failure?.kind === 'test' || suspect.cause === 'auth.teardown-loop'
  return isReported && (isBeside || !hasPassed(suspect))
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
