import { groupBy } from '../basics/lists.js'
import { isLocalHost } from '../rules/host.js'
import { remarks } from '../structure/classify/remarks.js'
import { isRuledOut, matchedCause, stepOf, type Candidate } from './candidate.js'
import { BY_POSITION, BY_STRENGTH, Proximity, proximityOf, rank, standsAlone } from './rank.js'
import { relays } from './relay.js'
import { firstAfter, Strength, strengthOf } from './strength.js'

/** Only so many of the best candidates are explained, which keeps the work linear. */
const MAX_SYMPTOMS = 20
const MAX_CHAIN = 3

/** Ties each candidate that only shows that something else went wrong to the one that shows what. */
export function explain(candidates: readonly Candidate[]): Candidate[] {
  const open = rank(candidates.filter((each) => !isRuledOut(each)))
  const symptoms = new Set(
    open.filter((each) => !each.clearedBy && proximityOf(each) >= Proximity.OtherFile).slice(0, MAX_SYMPTOMS),
  )
  const leaders = groupBy(symptoms, ({ log }) => log).flatMap(([first]) => (first.log.saysFailed ? first : []))
  const named = open.filter((each) => !namesNoCause(each) && strengthOf(each) >= Strength.Error)
  const pool = rank(named, [BY_STRENGTH, BY_POSITION])
  const explained = (symptom: Candidate, chain: readonly Candidate[]): Candidate => {
    const waited = waitedInVain(symptom)
    if (chain.length === MAX_CHAIN || (!waited && !namesNoCause(symptom))) return symptom
    // A log that only says that something failed gives way to another failed log that says what.
    const others = chain.length === 0 && isVague(symptom) ? leaders.filter(({ log }) => log !== symptom.log) : []
    const told = others
      .map((other) => explained(other, [symptom]))
      .find((other) => other.explainedBy ?? !namesNoCause(other))
    if (told) return { ...symptom, explainedBy: told }
    const fitting = pool.filter(
      (other) => other !== symptom && !chain.includes(other) && explains(other, symptom, waited),
    )
    const best = fitting.find((other) => isAbout(symptom, other)) ?? fitting[0]
    return best ? { ...symptom, explainedBy: explained(best, [...chain, symptom]) } : symptom
  }
  return candidates.map((each) => (symptoms.has(each) ? explained(each, []) : each))
}

function explains(other: Candidate, symptom: Candidate, waited: boolean): boolean {
  if (matchedCause(other) !== undefined && matchedCause(other) === matchedCause(symptom)) return false
  if (other.kind === 'object') {
    // One object's trouble explains another's only within a workload.
    if (symptom.kind === 'object') return isAbout(symptom, other) && strengthOf(other) > strengthOf(symptom)
    return waited || isVague(symptom) || isAbout(symptom, other)
  }
  if (other.log !== symptom.log) return standsAlone(other) && !(waited && waitedInVain(other))
  const wasLast = !firstAfter(other, other.log.successes)
  if (isRelay(symptom)) return other.end < symptom.start && (wasLast || strengthOf(other) >= Strength.Finding)
  // After a failed wait, scripts print the logs of what they waited for.
  const isFatal = other.matches[0]?.isFatal === true || other.failures[0]?.kind === 'crash'
  const isNearby = other.start > symptom.start || other.regions[0] === symptom.regions[0]
  return waited && isFatal && isNearby && wasLast && !waitedInVain(other)
}

function namesNoCause(candidate: Candidate): boolean {
  const cause = matchedCause(candidate)
  return (
    candidate.kind === 'plain' ||
    cause === 'unknown' ||
    cause === 'job.upstream' ||
    (candidate.kind === 'trace' && candidate.isWrapper)
  )
}

/** Whether it says no more than that something failed. */
export function isVague(candidate: Candidate): boolean {
  const saysLittle = strengthOf(candidate) < Strength.Error || remarks(candidate.message, 'blamesEarlier')
  return namesNoCause(candidate) && saysLittle && !waitedInVain(candidate)
}

/** Whether its step only passes on an earlier failure. */
export function isRelay(candidate: Candidate): boolean {
  const step = stepOf(candidate)
  const ending = step && candidate.log.endings.get(step)
  return (
    step !== undefined && ending !== undefined && namesNoCause(candidate) && relays(step, ending, candidate.message)
  )
}

export function waitedInVain(candidate: Candidate): boolean {
  const { kind, matches, excerpts, message } = candidate
  const [match, cause] = [matches[0], matchedCause(candidate)]
  if (kind === 'object') return strengthOf(candidate) < Strength.Failure
  if (cause === 'network.connection' || cause === 'network.server-error')
    return isLocalHost(match?.captures.host ?? 'localhost')
  if (match) return match.rule.strength === 'symptom' || cause === 'runner.timeout'
  return (
    kind !== 'diagnostic' &&
    remarks([message, ...excerpts.slice(0, 2).flatMap(({ lines }) => lines)].join(' '), 'waitedInVain')
  )
}

/** Whether the symptom speaks of the object that the other candidate concerns. */
export function isAbout(symptom: Candidate, other: Candidate): boolean {
  if (other.kind !== 'object') return symptom.kind === 'object' && other.log.source.includes(symptom.subject)
  const { subject } = other
  if (symptom.kind === 'object') return symptom.subject === subject
  const words = [...symptom.excerpts[0].lines, stepOf(symptom)?.name ?? ''].join(' ').split(/[^\w-]+/)
  return words.some(
    (word) =>
      word === subject || word.startsWith(`${subject}-`) || (word.includes('-') && subject.startsWith(`${word}-`)),
  )
}
