import { keyText } from '../../records/excerpt.js'
import { hasPassed } from '../../structure/outline.js'
import { shapeOf } from '../shape.js'
import { isNamedBy } from './join.js'
import { standsAlone } from './lead.js'
import { stepOf, strengthOf, type Suspect } from './suspect.js'

const SAME_INCIDENT_RECORDS = 200
const WIDEST_GAP = { diagnostics: 120, clues: 15 }
const ENVIRONMENT = /^(?:auth|k8s|tls|network|resource)\./

/**
 * The diagnostics of one run of a tool, or the error lines of one outburst, that a suspect is part of.
 * A long silence between two means that the step went on after the first.
 */
export function runAround(member: Suspect, suspects: readonly Suspect[]): Set<Suspect> {
  const isClue = (each: Suspect): boolean =>
    each.cause === 'unknown' && !each.sighting && !each.isLastWord && each.alarm >= 3
  const isAlike = (each: Suspect): boolean =>
    isDiagnostic(member)
      ? each.cause === member.cause && each.failure?.tool === member.failure?.tool
      : isClue(member) && isClue(each) && each.alarm >= member.alarm
  // Checks are marked as failed one by one, all through a step.
  const clueGap = member.alarm === 4 ? Infinity : WIDEST_GAP.clues
  const widestGap = isDiagnostic(member) ? WIDEST_GAP.diagnostics : clueGap

  let run: Suspect[] = []
  for (const each of suspects) {
    if (each.log !== member.log || each.acquittal || stepOf(each) !== stepOf(member) || !isAlike(each)) continue
    const isApart = each.start - (run.at(-1)?.end ?? each.start) > widestGap
    if (isApart && run.includes(member)) break
    if (isApart) run = []
    run.push(each)
  }
  return new Set(run)
}

function isDiagnostic({ failure }: Suspect): boolean {
  return failure?.kind === 'compile' || failure?.kind === 'lint'
}

/** Whether two suspects are occurrences of one failure. */
export function isSameFailure(a: Suspect, b: Suspect): boolean {
  if (a.cause !== b.cause || a.isLastWord) return false
  if (a.sighting?.event || b.sighting?.event || a.cause === 'auth.teardown-loop') return true
  const isTogether = a.log === b.log ? stepOf(a) === stepOf(b) : standsAlone(a)
  if (!isTogether) return false
  if (b.failure?.kind === 'test' && a.failure) return a.failure.kind === 'test'
  if (isDiagnostic(a) || isDiagnostic(b)) return false
  if (!a.sighting || !b.sighting) return shapeOf(keyText(a.excerpt)) === shapeOf(keyText(b.excerpt))
  const gap = Math.max(a.start - b.end, b.start - a.end)
  if (a.sighting.match.title === b.sighting.match.title || (gap < WIDEST_GAP.clues && strengthOf(a) !== 'weak'))
    return true
  const isInFailedTest = a.scopes.some(({ kind, outcome }) => kind === 'test' && outcome === 'failed')
  return ENVIRONMENT.test(a.cause) && (gap < SAME_INCIDENT_RECORDS || isInFailedTest)
}

/** Whether a suspect most likely came of the verdict. */
export function follows(suspect: Suspect, verdict: Suspect): boolean {
  if (suspect.sighting?.event) return verdict.sighting?.event !== undefined && isNamedBy(suspect, verdict)
  if (suspect.log !== verdict.log || suspect.start < verdict.start || verdict.sighting?.event) return false
  const isSymptomatic = suspect.cause === 'network.connection' || strengthOf(suspect) === 'symptom'
  return suspect.cause === verdict.cause || (isSymptomatic && !suspect.failure && ENVIRONMENT.test(verdict.cause))
}

/** Whether a suspect would have failed the job without the verdict. */
export function isIndependentCause(suspect: Suspect, verdict: Suspect, symptoms: readonly Suspect[]): boolean {
  if (suspect.sighting?.event) {
    const wasSingledOut = symptoms.some((symptom) => !symptom.sighting?.event && isNamedBy(verdict, symptom))
    return verdict.sighting?.event !== undefined && !wasSingledOut
  }
  const isBeside = suspect.log === verdict.log && stepOf(suspect) === stepOf(verdict)
  const isReported = suspect.failure?.kind === 'test' || suspect.cause === 'auth.teardown-loop'
  return isReported && (isBeside || !hasPassed(suspect))
}
