import { hasPassed } from '../../structure/outline.js'
import type { Confidence } from '../finding.js'
import { isNamedBy } from './join.js'
import { saysFailed } from './lead.js'
import type { Ruling } from './roles.js'
import { isCustom, stepOf, type Suspect } from './suspect.js'
import { weighAlone } from './weight.js'

const SURE = 72
const LIKELY = 45

/** How sure it is that the first of a finding's rulings has its cause and role right. */
export function confidenceOf({ suspect, role, reason }: Ruling, rulings: readonly Ruling[]): Confidence {
  if (role !== 'cause') return reason === 'unrelated' || reason === 'after-the-cause' ? 'medium' : 'high'
  if (suspect.cause === 'unknown' && !isCustom(suspect)) return 'low'
  if (reason === 'explains-symptom') {
    const symptoms = rulings.filter((ruling) => ruling.reason === 'symptom')
    return symptoms.some((symptom) => isNamedBy(suspect, symptom.suspect)) ? 'high' : 'medium'
  }
  if (suspect.sighting?.event) return suspect.cause === 'k8s.probe-failed' ? 'medium' : 'high'
  const weight = weighAlone(suspect)
  // A phrase may be only quoted, so where nothing says that the job failed it is not enough.
  const isAttested =
    suspect.failure !== undefined ||
    suspect.cause === 'auth.teardown-loop' ||
    suspect.log.isOwnLog ||
    saysFailed(suspect.log)
  if (weight >= SURE && isAttested && !rulings.some((other) => isRival(other, suspect))) return 'high'
  return weight >= LIKELY ? 'medium' : 'low'
}

/** Another step that failed on its own account, or another grave error in this one, leaves room for doubt. */
function isRival({ suspect: other, reason }: Ruling, suspect: Suspect): boolean {
  if (other.cause === suspect.cause || other.acquittal || hasPassed(other) || other.sighting?.event) return false
  if (stepOf(other) !== stepOf(suspect)) return other.cause !== 'unknown' && weighAlone(other) >= LIKELY
  return reason === 'unrelated' && other.sighting?.match.rule.strength === 'decisive'
}
