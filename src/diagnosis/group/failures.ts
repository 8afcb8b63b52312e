import { groupBy, groupsByKey } from '../../basics/lists.js'
import { keyText, type Excerpt } from '../../records/excerpt.js'
import { depthOf, type CauseId } from '../../rules/causes.js'
import { isWrapperTrace } from '../../structure/classify/classify.js'
import { Severity } from '../../structure/classify/line.js'
import { remarks } from '../../structure/classify/remarks.js'
import type { Failure, FailureKind } from '../../structure/failure.js'
import { faultKeyOf, type Candidate } from '../candidate.js'
import type { RuleMatch } from '../collect/rule-matches.js'
import type { JobLog } from '../job-log.js'
import { deepestFirst, placeKey, placementOf, runsOf } from './place.js'

export const CAUSE_OF_FAILURE: Record<FailureKind, CauseId> = {
  test: 'test.failure',
  compile: 'build.compile',
  lint: 'build.lint',
  change: 'build.lint',
  crash: 'process.crash',
  trace: 'process.crash',
}
/** A longer silence between two diagnostics means that they are of two runs of the tool. */
const MAX_GAP = 120

interface Named {
  readonly failure: Failure
  readonly matches: readonly RuleMatch[]
  readonly end: number
}

/** The candidates of what readers reported, and the matches that lie in none of them. */
export function candidatesOfFailures(log: JobLog): { candidates: Candidate[]; looseMatches: RuleMatch[] } {
  const failures = log.outline.failures.toSorted((a, b) => a.start - b.start)
  // Some reports are recognised only at a line below their message, when the rules have seen it already.
  const byStart = new Map(failures.map((failure) => [failure.start, failure]))
  const ownerOf = ({ failure, note, last }: RuleMatch): Failure | undefined =>
    failure ?? (note?.subject === undefined ? byStart.get(last.index) : undefined)
  const within = groupsByKey(log.matches, ownerOf)
  const looseMatches = within.get(undefined) ?? []

  const named = failures.map((failure): Named => {
    const matches = (within.get(failure) ?? printedBy(failure, looseMatches)).filter((match) => names(match, failure))
    return {
      failure,
      matches: matches.sort(deepestFirst),
      end: Number.isFinite(failure.end) ? failure.end : failure.start,
    }
  })
  const runs = groupBy(named, ({ failure, matches }) =>
    [
      placeKey(failure),
      failure.kind,
      failure.kind === 'test' || failure.tool,
      failure.passedOnRetry,
      failure.section,
      faultKeyOf({ matches }),
    ].join(),
  ).flatMap((alike) =>
    runsOf(
      alike,
      ({ failure: { kind }, end }, next) => kind === 'test' || (!isTrace(kind) && next.failure.start - end <= MAX_GAP),
    ),
  )
  return { candidates: runs.map((run) => candidateOf(run, log)), looseMatches }
}

function isTrace(kind: FailureKind): boolean {
  return kind === 'crash' || kind === 'trace'
}

/** A test that only knows that its subprocess failed has the reason in that process's output. */
function printedBy({ kind, message, start }: Failure, matches: readonly RuleMatch[]): RuleMatch[] {
  if (kind !== 'test' || !remarks(message, 'ranAProgram')) return []
  const isItsOwn = ({ regions }: RuleMatch): boolean =>
    regions.some((region) => region.kind === 'test' && region.start <= start && start <= region.end)
  return matches.filter(
    (match) => match.severity !== Severity.Warning && match.note?.subject === undefined && isItsOwn(match),
  )
}

// A missing file or a time-out inside a test is how that test failed, not a cause beyond it.
function names({ cause, rule }: RuleMatch, { kind }: Failure): boolean {
  const deeperBy = depthOf(cause) - depthOf(CAUSE_OF_FAILURE[kind])
  // A rule can say what kind of crash it was, but adds nothing to a compiler's own message.
  const isDeeper = cause === 'process.crash' ? deeperBy >= 0 : deeperBy > 0
  return (
    (isDeeper || rule.isCustom === true) && rule.strength !== 'symptom' && (rule.strength !== 'weak' || kind !== 'test')
  )
}

function candidateOf(run: readonly [Named, ...Named[]], log: JobLog): Candidate {
  const key = run.find(({ failure }) => failure.message !== '') ?? run[0]
  const all = [key, ...run.filter((each) => each !== key)]
  const { kind, message, locations } = key.failure
  const common = {
    ...placementOf(key.failure, log),
    start: run[0].failure.start,
    resumed: -1,
    end: run.reduce((end, each) => Math.max(end, each.end), 0),
    excerpts: [excerptOf(key), ...all.slice(1).map(excerptOf)] as const,
    message,
    locations: () => locations,
    failures: all.map(({ failure }) => failure),
    matches: all.flatMap(({ matches }) => matches),
  }
  if (!isTrace(kind)) return { ...common, kind: kind === 'test' ? 'test' : 'diagnostic' }
  return {
    ...common,
    kind: 'trace',
    isWrapper: key.matches.length === 0 && isWrapperTrace(key.failure),
  }
}

/** The failure's whole excerpt with the match as its key, if it holds the match; else the match's own. */
function excerptOf({ failure: { excerpt }, matches }: Named): Excerpt {
  const match = matches[0]?.first
  if (!match) return excerpt
  const keyIndex = excerpt.lines.indexOf(keyText(match))
  if (match.line < excerpt.startLine || match.line > excerpt.endLine) return match
  if (keyIndex < 0) return { ...match, startLine: excerpt.startLine, endLine: excerpt.endLine }
  return { ...excerpt, index: match.index, line: match.line, column: match.column, keyIndex }
}
