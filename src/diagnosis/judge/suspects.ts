import { keyText, type Excerpt } from '../../records/excerpt.js'
import { depthOf, type CauseId } from '../../rules/causes.js'
import { namesItsSubject } from '../../rules/match.js'
import type { Failure, FailureKind } from '../../structure/failure.js'
import type { Scope } from '../../structure/scope.js'
import { CAME_UP } from '../../structure/successes.js'
import type { JobLog } from '../job-log.js'
import type { Sighting } from '../observe/sightings.js'
import { clusterAcquittal } from './cluster.js'
import { isCustom, type Acquittal, type Suspect } from './suspect.js'
import { withTeardownLoops } from './teardown-loops.js'

const CAUSE_OF_FAILURE: Record<FailureKind, CauseId> = {
  test: 'test.failure',
  compile: 'build.compile',
  lint: 'build.lint',
  crash: 'process.crash',
  trace: 'process.crash',
}
const SUBPROCESS_FAILED =
  /\b(?:return(?:ed)?|exit(?:ed)?)[ _]?(?:with |non-zero )?(?:exit )?(?:code|status)|CalledProcessError/i
const CAME_UP_LATER: Acquittal = { role: 'recovered', grounds: 'came-up' }
const POLL_RECORDS = 4
const FAR_APART_RECORDS = 50

/** Everything in a log that could be blamed, in the order in which it appears. */
export function suspectsIn(log: JobLog, logs: readonly JobLog[]): Suspect[] {
  const within = sightingsByFailure(log)
  const loose = within.get(undefined) ?? []
  const suspects = [
    ...[...log.outline.failures].map((failure) =>
      ofFailure(failure, within.get(failure) ?? printedBy(failure, loose), log),
    ),
    ...loose.map((sighting) => ofSighting(sighting, log, logs)),
    ...log.clues.map((clue): Suspect => ({ log, cause: 'unknown', start: clue.excerpt.index, ...clue })),
    ...lastWordsOf(log),
  ]
  return withTeardownLoops(suspects)
    .map(withBaseline)
    .sort((a, b) => a.start - b.start)
}

function sightingsByFailure({ sightings, outline }: JobLog): Map<Failure | undefined, Sighting[]> {
  // Some reports are recognised only at a line below their message, when the rules have seen it already.
  const byStart = new Map([...outline.failures].map((failure) => [failure.start, failure]))
  const within = new Map<Failure | undefined, Sighting[]>()
  for (const sighting of sightings) {
    const failure = sighting.failure ?? (sighting.event ? undefined : byStart.get(sighting.last.index))
    const others = within.get(failure)
    if (others) others.push(sighting)
    else within.set(failure, [sighting])
  }
  return within
}

// A test's result and a pod's later events are surer guides than the shape of a line.
function withBaseline(suspect: Suspect): Suspect {
  const { log, excerpt, failure, sighting, isLastWord, acquittal } = suspect
  if (isLastWord || acquittal || sighting?.event || failure?.kind === 'test') return suspect
  const isKnown = log.baseline?.has(keyText(excerpt)) && log.baseline.has(keyText(sighting?.last ?? excerpt))
  return isKnown ? { ...suspect, acquittal: { role: 'incidental', grounds: 'also-when-passing' } } : suspect
}

/** A test that only knows that its subprocess failed has the reason in that process's output. */
function printedBy({ kind, message, start }: Failure, sightings: readonly Sighting[]): Sighting[] {
  if (kind !== 'test' || !SUBPROCESS_FAILED.test(message)) return []
  const isItsOwn = (scope: Scope): boolean => scope.kind === 'test' && scope.start <= start && start <= scope.end
  return sightings.filter(({ isWarning, event, scopes }) => !isWarning && !event && scopes.some(isItsOwn))
}

function ofFailure(failure: Failure, sightings: readonly Sighting[], log: JobLog): Suspect {
  const plain: Suspect = {
    log,
    cause: CAUSE_OF_FAILURE[failure.kind],
    scopes: failure.scopes,
    start: failure.start,
    end: Number.isFinite(failure.end) ? failure.end : failure.start,
    excerpt: failure.excerpt,
    alarm: 3,
    failure,
    acquittal: failure.passedOnRetry ? { role: 'recovered', grounds: 'passed-on-retry' } : undefined,
  }
  const [sighting] = sightings.filter((each) => names(each, failure)).sort(deepestFirst)
  if (!sighting) return plain
  return { ...plain, cause: sighting.cause, sighting, excerpt: keyedOn(sighting.first, failure.excerpt) }
}

// A missing file or a time-out inside a test is how that test failed, not a cause beyond it.
function names(sighting: Sighting, failure: Failure): boolean {
  const { strength } = sighting.match.rule
  const deeperBy = depthOf(sighting.cause) - depthOf(CAUSE_OF_FAILURE[failure.kind])
  // A rule can say what kind of crash it was, but adds nothing to a compiler's own message.
  const isDeeper = sighting.cause === 'process.crash' ? deeperBy >= 0 : deeperBy > 0
  return (
    (isDeeper || isCustom({ sighting })) && strength !== 'symptom' && (strength !== 'weak' || failure.kind !== 'test')
  )
}

/** Custom rules come first. Within a cause the more specific rule does, and within a rule the title that names its subject. */
export function deepestFirst(a: Sighting, b: Sighting): number {
  const vagueness = ({ match }: Sighting): number => Number(!namesItsSubject(match))
  return depthOfSighting(b) - depthOfSighting(a) || a.rank - b.rank || vagueness(a) - vagueness(b)
}

function depthOfSighting(sighting: Sighting): number {
  return isCustom({ sighting }) ? Number.MAX_SAFE_INTEGER : depthOf(sighting.cause)
}

/** The failure's whole excerpt with the match as its key, if it holds the match; else the match's own. */
function keyedOn(match: Excerpt, failure: Excerpt): Excerpt {
  const keyIndex = failure.lines.indexOf(keyText(match))
  const isWithin = match.line >= failure.startLine && match.line <= failure.endLine
  if (keyIndex >= 0 && isWithin)
    return { ...failure, index: match.index, line: match.line, column: match.column, keyIndex }
  return isWithin ? { ...match, startLine: failure.startLine, endLine: failure.endLine } : match
}

function ofSighting(sighting: Sighting, log: JobLog, logs: readonly JobLog[]): Suspect {
  const { cause, scopes, first, last, end, alarm } = sighting
  const isLastTheOne = !sighting.teardown && !sighting.event && last.index - first.index > FAR_APART_RECORDS
  const acquittal = clusterAcquittal(sighting, log, logs) ?? (cameUpAfterAll(sighting, log) ? CAME_UP_LATER : undefined)
  return {
    log,
    cause,
    scopes,
    start: first.index,
    end,
    excerpt: isLastTheOne ? last : first,
    alarm,
    sighting,
    acquittal,
  }
}

/** Polling a service until it is up prints a refusal for each try but the last. */
function cameUpAfterAll({ cause, end, scopes }: Sighting, { outline }: JobLog): boolean {
  if (cause !== 'network.connection') return false
  return [...outline.successes].some(
    ({ index, text, scopes: [step] }) =>
      index > end && index <= end + POLL_RECORDS && step === scopes[0] && CAME_UP.test(text),
  )
}

function lastWordsOf(log: JobLog): Suspect[] {
  return [...log.endings].map(([scope, { excerpt, stop, alarm }]) => {
    const around = [...log.outline.steps].filter(
      (step) => step.kind === 'step' && step.start <= scope.start && step.end >= scope.start,
    )
    const scopes = scope.kind === 'step' ? [scope] : [...around.slice(-1), scope]
    return { log, cause: 'unknown', scopes, start: excerpt.index, end: stop, excerpt, alarm, isLastWord: true }
  })
}
