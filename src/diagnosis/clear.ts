import { groupBy } from '../basics/lists.js'
import { keyText } from '../records/excerpt.js'
import { Severity } from '../structure/classify/line.js'
import { remarks } from '../structure/classify/remarks.js'
import { hasPassed, isInPassedTest } from '../structure/region.js'
import { isEnding, matchedCause, stepOf, type Candidate, type Clearance } from './candidate.js'
import { CLEARANCES } from './describe/reasons.js'
import { wasLetFail } from './job-log.js'
import { isInFailedTask } from './rank.js'
import { distanceOf, firstAfter, NEAR, Strength, strengthOf } from './strength.js'

/** A service that was polled answers within so many records of its last refusal. */
const POLL_RECORDS = 4
/** A fatal error is seldom followed by more records than this without a wrapper's notice. */
const FAR = 400
/** Only so many of a step's last candidates can outlast another, which keeps the work linear. */
const MAX_LATER = 20

/** Marks the candidates that did not fail the job. */
export function clear(candidates: readonly Candidate[]): Candidate[] {
  const marked = candidates.map((each) => ({ ...each, clearedBy: each.clearedBy ?? clearanceOf(each) }))
  const open = marked.filter(({ clearedBy, kind }) => !clearedBy && kind !== 'object')
  const survived = new Set(
    groupBy(open, ({ regions }) => regions[0]).flatMap((inStep) => {
      const last = inStep.slice(-MAX_LATER)
      return inStep.filter((each) => last.some((later) => wasSurvived(each, later)))
    }),
  )
  return marked.map((each) =>
    survived.has(each) ? { ...each, clearedBy: wasRetried(each) ? CLEARANCES.retried : CLEARANCES.survived } : each,
  )
}

function clearanceOf(candidate: Candidate): Clearance | undefined {
  const { kind, log, regions, failures, excerpts } = candidate
  if (failures[0]?.passedOnRetry) return CLEARANCES.passedOnRetry
  if (isInPassedTest(candidate)) return CLEARANCES.passedTest
  // An object's later events are a surer guide than the step that listed them, and a test's result than a line's shape.
  if (kind === 'object') return undefined
  if (kind !== 'test' && !isEnding(candidate) && excerpts.every((each) => log.baseline?.has(keyText(each))))
    return CLEARANCES.inBaseline
  if (cameUp(candidate)) return CLEARANCES.cameUp
  if (gotAnswer(candidate)) return CLEARANCES.retried
  if (kind !== 'test' && kind !== 'diagnostic' && distanceOf(candidate) > 0 && remarks(candidate.message, 'goesOn'))
    return CLEARANCES.survived
  if (!hasPassed(candidate) && !wasLetFail(log, regions[0], excerpts[0].timestamp))
    return isInOtherTask(candidate) ? CLEARANCES.survived : undefined
  return wasRetried(candidate) && (candidate.matches[0]?.isRetried || firstAfter(candidate, log.successes))
    ? CLEARANCES.retried
    : CLEARANCES.passedStep
}

/** A repeat shows a retry only where another try could have helped. */
function wasRetried({ matches: [match], cause }: Candidate): boolean {
  if (match === undefined || cause !== undefined) return false
  return match.isRetried || (match.count > 1 && match.rule.transient === true)
}

function cameUp(candidate: Candidate): boolean {
  const success =
    matchedCause(candidate) === 'network.connection' ? firstAfter(candidate, candidate.log.successes) : undefined
  return success !== undefined && success.index <= candidate.end + POLL_RECORDS && remarks(success.text, 'cameUp')
}

/** Whether the step went on from one candidate, and later met another that says enough to have stopped it. */
function wasSurvived(earlier: Candidate, later: Candidate): boolean {
  const { log, end } = earlier
  const isMarkedFailed = earlier.kind === 'test' || (earlier.kind === 'plain' && earlier.heading === 'result')
  if (later.start <= end || isMarkedFailed || earlier.cause !== undefined || stepOf(earlier) !== stepOf(later))
    return false
  const [own, theirs] = [strengthOf(earlier), strengthOf(later)]
  const gap = later.start - end
  const succeeded = (firstAfter(earlier, log.successes)?.index ?? Infinity) < later.start
  // A wrapper's notice shows that the failure was passed on.
  if ((firstAfter(earlier, log.notices)?.index ?? Infinity) < later.start) return false
  // Tests ran after it, so it is what one of them printed.
  if (later.kind === 'test')
    return (
      own < Strength.Conclusive &&
      (earlier.kind !== 'diagnostic' || (own < Strength.Failure && (succeeded || gap > NEAR)))
    )
  // A build goes on for long after a compile error, so only a success or another run of the compiler counts.
  if (earlier.kind === 'diagnostic' && own >= Strength.Failure)
    return theirs >= Strength.Error && (succeeded || (gap > NEAR && later.kind === 'diagnostic'))
  const resumed = succeeded || later.resumed > end
  if (own >= Strength.Failure) return theirs >= Strength.Error && (resumed || (gap > FAR && theirs >= Strength.Known))
  if (own === Strength.Finding) return theirs >= Strength.Error && (succeeded || gap > NEAR)
  if (theirs >= Strength.Complaint) return resumed || gap > NEAR
  // Mere last words outlast a complaint. They outlast an error only if they too speak of trouble.
  const ending = later.kind === 'plain' ? later.ending : undefined
  if (ending && (ending.severity >= Severity.Mention || ending.by === 'command') && own <= Strength.Known && resumed)
    return true
  return theirs === Strength.LastWords && own <= Strength.Complaint && (succeeded || gap > NEAR)
}

/** A task runner gives its notice in each task that failed. */
function isInOtherTask(candidate: Candidate): boolean {
  const { kind, task, log, regions } = candidate
  if (task === '' || kind === 'test' || candidate.cause !== undefined || isInFailedTask(candidate)) return false
  const failed = log.notices.filter((notice) => notice.task !== '' && notice.regions[0] === regions[0])
  return failed.length > 0 && !failed.some((notice) => notice.task === task)
}

/** Whether a connection was tried again and again, and the step then had an answer and failed on something else. */
function gotAnswer(candidate: Candidate): boolean {
  const [[step], [match]] = [candidate.regions, candidate.matches]
  const ending = step && candidate.log.endings.get(step)
  if (match?.cause !== 'network.connection' || match.count < 2 || !ending) return false
  return (
    ending.start > match.last.index + 1 &&
    ending.start > candidate.end &&
    !remarks(ending.message, 'waitedInVain') &&
    remarks(ending.message, 'asserts')
  )
}
