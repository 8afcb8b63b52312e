import { distinct, sum } from '../../basics/lists.js'
import { code, counted, listed, sentences } from '../../basics/prose.js'
import { shapeOf } from '../../records/shape.js'
import { adviceOf, namesItsSubject } from '../../rules/match.js'
import type { Failure } from '../../structure/failure.js'
import { isEnding, stepOf, type Candidate, type Group } from '../candidate.js'
import type { RuleMatch } from '../collect/rule-matches.js'
import { GENERAL_ADVICE, HOW_NAMED, type ListedFailure } from '../finding.js'
import type { Name } from '../name.js'
import { timeSpan } from './time-span.js'
import { stoppedWorking } from '../transience.js'
import { withDetails } from './quote.js'
import { changeTitle, diagnosticTitle, ruleTitle, testTitle } from './titles.js'

/** What a finding says of itself, whatever its role. */
export interface FindingText {
  readonly rule: string
  readonly title: string
  /** What happened, with the numbers. */
  readonly summary: string
  readonly advice: string
  /** The advice holds even if the job passed. */
  readonly mattersAnyway?: boolean
  readonly count: number
  /** What stays the same when this failure happens again, and differs for another. */
  readonly identity: readonly string[]
}

const IDENTIFYING_LINES = 12
/** One error is often told so many times, by the programs that pass it on. */
const FEW = 4
const HTTP_STATUS = /\b(?:HTTP|status|code)\W{1,3}[45]\d\d\b/i

export function textOf(group: Group, name: Name, listing: readonly ListedFailure[]): FindingText {
  const [[match], [failure]] = [group[0].matches, group[0].failures]
  if (match) return ruleText(group, match)
  if (!failure || name.by !== 'kind') return plainText(group, name)
  const failures = group.flatMap((each) => each.failures)
  if (failure.kind === 'test') return testText(failure, failures)
  return failure.kind === 'change' ? changeText(failures, group[0]) : diagnosticText(failure, failures, listing)
}

export function testsOf(group: Group): string[] {
  return distinct(group.flatMap(({ kind, failures }) => (kind === 'test' ? failures.map(({ name }) => name) : [])))
}

/** The matches of a group that show its cause. */
export function matchesOf(group: Group): RuleMatch[] {
  return group.flatMap(({ matches }) => matches.filter(({ cause }) => cause === matches[0]?.cause))
}

function ruleText(group: Group, match: RuleMatch): FindingText {
  const { rule } = match
  const matches = matchesOf(group)
  const count = sum(matches.map((each) => each.count))
  const span = timeSpan(matches.flatMap(({ moments }) => moments))
  const named = distinct(
    matches.filter((each) => each.rule === rule && namesItsSubject(each)).map(({ title }) => title),
  )
  const isObject = group[0].kind === 'object'
  // Of several objects of one kind, the title keeps to what they share.
  const title = isObject && named.length > 1 ? (rule.titles.at(-1) ?? '') : (named[0] ?? match.title)
  const tests = testsOf(group)
  const hasGoneAway = match.cause === 'network.dns' && !rule.isCustom && stoppedWorking(group)
  return {
    rule: rule.id,
    title: isObject ? title : ruleTitle(matches.find((each) => each.title === title) ?? match, group[0]),
    summary: sentences(
      rule.meaning,
      count > 1 &&
        (span !== undefined || count > FEW) &&
        tests.length !== 1 &&
        `Seen ${count} times${span ? `, ${span}` : ''}.`,
      tests.length > 0 &&
        `It accounts for ${tests.length === 1 ? 'the failure of 1 test' : `${tests.length} failed tests`}.`,
      hasGoneAway &&
        'The tests before them passed and none passed after, so the name stopped resolving during the run.',
    ),
    advice: hasGoneAway
      ? 'Re-run the job. If it recurs, check whether the cluster or service is being removed before the tests end.'
      : adviceOf(rule, group[0].excerpts[0].lines),
    count,
    // A title without a subject would make one failure of all that the rule matches.
    identity: [
      rule.id,
      ...(isObject || (named.length > 0 && match.lineKind !== 'banner') ? [shapeOf(title)] : particularsOf(group[0])),
    ],
  }
}

/** The key line and the details under it. */
function particularsOf({ excerpts, end, message }: Candidate): string[] {
  const { lines, keyIndex, index } = excerpts[0]
  const details = Math.min(Math.max(end - index, 0), IDENTIFYING_LINES)
  return distinct([...lines.slice(keyIndex, keyIndex + 1 + details).map(shapeOf), HTTP_STATUS.exec(message)?.[0]])
}

function testText(first: Failure, failures: readonly Failure[]): FindingText {
  return {
    rule: `${first.tool}.failure`,
    title: testTitle(first, failures.length),
    summary:
      first.message === ''
        ? `${first.tool} reported the failure.`
        : `${failures.length === 1 ? 'It' : 'The first'} failed with ${code(first.message)}.`,
    advice: `Run ${code(first.name)} locally, and fix the code or the test.`,
    count: failures.length,
    // All of them count: a change that adds a failure to a known one must not pass for it.
    identity: distinct(failures.map((each) => `${each.name} ${shapeOf(each.message)}`)).sort(),
  }
}

function changeText(failures: readonly Failure[], candidate: Candidate): FindingText {
  const files = distinct(failures.map(({ message }) => message))
  return {
    rule: 'git.changed-files',
    title: changeTitle(files, candidate),
    summary: `The step changed ${counted(files.length, 'file')}, and stopped on finding that.`,
    advice: "Run the step's generator or formatter locally, and commit the result.",
    count: files.length,
    identity: files.toSorted(),
  }
}

function diagnosticText(first: Failure, failures: readonly Failure[], listing: readonly ListedFailure[]): FindingText {
  const { kind, tool } = first
  const count = distinct(failures.map((each) => `${each.message} ${JSON.stringify(each.locations[0])}`)).length
  const fileOf = ({ locations }: Failure): string => locations[0]?.path.replace(/^.*[/\\]/, '') ?? ''
  const common = {
    title: diagnosticTitle(first, listing, count),
    count,
    identity: distinct(failures.map((each) => `${fileOf(each)} ${shapeOf(each.message)}`)).sort(),
  }
  if (kind !== 'compile' && kind !== 'lint') {
    const advice = 'Start from the innermost frame that lies in your own code.'
    return { ...common, rule: `${tool}.crash`, summary: `Nothing handled this ${tool} error.`, advice }
  }
  const files = distinct(failures.map(fileOf)).filter(Boolean)
  const noun = kind === 'compile' ? 'error' : 'problem'
  const toFix =
    count === 1 ? `the ${noun}` : kind === 'compile' ? 'the first error; the others may follow from it' : 'them'
  return {
    ...common,
    rule: `${tool}.${noun}`,
    summary: `${code(tool)} reported ${counted(count, noun)}${files.length > 0 ? ` in ${listed(files.map(code))}` : ''}.`,
    advice: first.rewrite ? `Run ${code(first.rewrite.by)}, and commit the result.` : `Fix ${toFix}.`,
  }
}

const NAMED_BY: Partial<Record<Name['by'], string>> = {
  ...HOW_NAMED,
  'own-check': "The step's own script printed this, and then exited.",
}

const ONLY_FAILS = /^\s*(?:false|exit [1-9]\d*)\s*$/
const FAILS_ON_PURPOSE = {
  title: 'The step fails on purpose',
  summary: 'Its whole script is a command that always fails.',
  advice: 'Look in the workflow for the condition that led here: an `if:`, or an expression in the script.',
}

function plainText(group: Group, { by }: Name): FindingText {
  const [first] = group
  const stopped = first.kind === 'plain' && isEnding(first) ? first.ending?.by : undefined
  const common = {
    rule: stopped ? 'fallback.last-words' : 'fallback.error-text',
    count: group.length,
    identity: particularsOf(first),
  }
  if (stopped === 'silence' && ONLY_FAILS.test(stepOf(first)?.script?.join('\n') ?? ''))
    return { ...common, ...FAILS_ON_PURPOSE }
  if (stopped === 'silence' || stopped === 'command' || first.message === '') {
    const command = stopped === 'command' ? code(first.message.replace(/^\++ ?/, '')) : undefined
    const advice = `Run the command locally${command ? '' : ', or make it verbose (`set -x`) to see where it stops'}.`
    return {
      ...common,
      title: `${command ?? 'The step'} failed without saying why`,
      summary: 'It printed nothing but its exit status.',
      advice,
    }
  }
  const lines = `these are the ${stopped ? 'last' : 'most telling'} lines of the ${stepOf(first) ? 'step' : 'log'}`
  return {
    ...common,
    title: code(withDetails(first.message, first.excerpts[0])),
    summary: NAMED_BY[by] ?? `No rule names this failure; ${lines}.`,
    advice: GENERAL_ADVICE,
  }
}
