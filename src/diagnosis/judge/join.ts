import { keyText } from '../../records/excerpt.js'
import { isLocalHost } from '../../rules/host.js'
import { workloadOf } from '../workloads.js'
import { heaviest, isVague, standsAlone } from './lead.js'
import { isInPassedTest, stepOf, strengthOf, type Suspect } from './suspect.js'
import { isFollowedBySuccess, weighAlone } from './weight.js'

const WAITED_IN_VAIN =
  /\btime(?:d)?[ -]?out|TimeoutE|\bdeadline\b|\bnot (?:become )?(?:ready|available|healthy|running)\b|\bunavailable\b|\bunhealthy\b|\bwait(?:ing)? for\b|\beventually\b/i
const NAMED_BONUS = 40

/** The suspect, anywhere in the job's files, that explains one which only says that something did not come up. */
export function explanationOf(symptom: Suspect, suspects: readonly Suspect[]): Suspect | undefined {
  const waits = waitedInVain(symptom)
  if (!waits && symptom.cause !== 'unknown') return undefined

  const candidates = suspects.filter((other) => {
    if (other === symptom || other.cause === symptom.cause || other.cause === 'unknown') return false
    if (other.sighting?.event) return standsAlone(other) && explainsAsEvent(other, symptom, waits || isVague(symptom))
    if (other.log !== symptom.log) return standsAlone(other) && (waits ? !waitedInVain(other) : true)
    return waits && isPrintedAfterwards(other, symptom)
  })
  return heaviest(candidates, (other) => weighAlone(other) + (isNamedBy(other, symptom) ? NAMED_BONUS : 0))
}

function waitedInVain(suspect: Suspect): boolean {
  const { cause, sighting, failure, excerpt } = suspect
  if (strengthOf(suspect) === 'symptom' || cause === 'runner.timeout' || cause === 'k8s.probe-failed') return true
  if (cause === 'network.connection' || cause === 'network.server-error') {
    const host = sighting?.match.captures.host
    return host === undefined || isLocalHost(host)
  }
  const isUnnamed = cause === 'unknown' || cause === 'test.failure' || cause === 'process.crash'
  return (
    isUnnamed &&
    WAITED_IN_VAIN.test(`${failure?.message ?? ''} ${failure ? excerpt.lines.join(' ') : keyText(excerpt)}`)
  )
}

// One object's trouble explains another's only within a workload.
function explainsAsEvent(event: Suspect, symptom: Suspect, isOpenToAny: boolean): boolean {
  if (!symptom.sighting?.event) return isOpenToAny || isNamedBy(event, symptom)
  return isNamedBy(event, symptom) && weighAlone(event) > weighAlone(symptom)
}

/** After a failure, scripts print the logs of what they waited for. */
function isPrintedAfterwards(other: Suspect, symptom: Suspect): boolean {
  if (other.acquittal || isInPassedTest(other) || other.sighting?.isWarning || isFollowedBySuccess(other)) return false
  const isFatal =
    strengthOf(other) === 'decisive' || other.cause === 'tls.init-failure' || other.failure?.kind === 'crash'
  const isNearby =
    other.start > symptom.start || stepOf(other) === stepOf(symptom) || other.scopes[0] === symptom.scopes[0]
  return isFatal && isNearby && !waitedInVain(other)
}

/** Whether the symptom speaks of the workload that the other suspect concerns. */
export function isNamedBy(other: Suspect, symptom: Suspect): boolean {
  const [own, theirs] = [symptom, other].map(({ sighting }) => sighting?.event && workloadOf(sighting.event.object))
  if (own !== undefined) return theirs === undefined ? other.log.source.includes(own) : theirs === own
  if (theirs === undefined) return false
  const words = [...symptom.excerpt.lines, stepOf(symptom)?.name ?? ''].join(' ').split(/[^\w-]+/)
  return words.some(
    (word) => word === theirs || word.startsWith(`${theirs}-`) || (word.includes('-') && theirs.startsWith(`${word}-`)),
  )
}
