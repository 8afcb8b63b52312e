// Decides labels from what has been fetched. docs/history.md states these rules in prose.
import { distinctBy } from '../basics/lists.js'
import { isGeneric, mayBeFlaky, type Finding, type History } from '../report/report.js'
import type { BaseWindow, Breakage, JobHistory, PastJobResult } from './past-job-result.js'

interface Labelling {
  readonly label: History['label']
  readonly shownBy: readonly PastJobResult[]
  readonly isFromBase: boolean
}

const MIN_RUNS_FOR_NEW = 3
/** Once is a breakage and its fix. */
const MIN_RECOVERIES_FOR_FLAKY = 2

/** Labels a cause only if all its jobs agree: what is flaky in one leg and now fails in all is a regression. */
export function historyOf(cause: Finding, jobs: readonly JobHistory[], window?: BaseWindow): History | undefined {
  const labellings = jobs.map((job) => ({ job, labelling: labellingOf(cause, job) }))
  const first = labellings.find(({ labelling }) => labelling)?.labelling
  if (!first) return undefined
  // A broken base branch can fail more legs than there are requests to read their logs with.
  const isExcused = ({ base: [latest] }: JobHistory): boolean =>
    first.label === 'base-failing' && latest?.passed === false && !latest.findings
  if (!labellings.every(({ job, labelling }) => (labelling ? labelling.label === first.label : isExcused(job))))
    return undefined

  const runs = first.shownBy.map(({ run }) => run)
  return {
    label: first.label,
    runs: distinctBy(runs, ({ id }) => id),
    ...(first.isFromBase && window && { base: window }),
  }
}

/** Of a cause that is `base-failing`. A failure whose log was not read is taken for the same, as the job did fail. */
export function breakageOf(cause: Finding, { base }: JobHistory): Breakage | undefined {
  const before = base.findIndex((result) => result.passed || (result.findings && !failedOf(cause, result)))
  const [firstFailure, lastPass] = [base[before - 1], base.find(({ passed }) => passed)]
  return firstFailure && lastPass && { firstFailure, lastPass }
}

function labellingOf(cause: Finding, job: JobHistory): Labelling | undefined {
  const passes = job.attempts.filter(({ passed }) => passed)
  if (passes.length > 0) return mayBeFlaky(cause) ? { label: 'flaky', shownBy: passes, isFromBase: false } : undefined

  const same = isGeneric(cause) ? [] : job.base.filter((result) => failedOf(cause, result))
  // A flake that survives a re-run is more likely a regression that looks like one.
  if (mayBeFlaky(cause) && job.attempts.length === 0 && comesAndGoes(same, job.base)) {
    return { label: 'flaky', shownBy: same, isFromBase: true }
  }
  if (same.length > 0 && same[0] === job.base[0]) return { label: 'base-failing', shownBy: same, isFromBase: true }
  const without = resultsWithout(cause, job)
  return without && { label: 'new', shownBy: without, isFromBase: true }
}

/** A test that fails only now is the change's own, whatever fails beside it. */
function failedOf(cause: Finding, { findings = [] }: PastJobResult): boolean {
  return findings.some(
    (earlier) =>
      earlier.role === 'cause' &&
      earlier.fingerprint === cause.fingerprint &&
      !isGeneric(earlier) &&
      (cause.tests ?? []).every((test) => earlier.tests?.includes(test)),
  )
}

function comesAndGoes(failures: readonly PastJobResult[], results: readonly PastJobResult[]): boolean {
  const isBrokenNow = results.slice(0, 2).every(({ passed }) => !passed)
  const recoveries = failures.flatMap((failure) => {
    const next = results[results.indexOf(failure) - 1]
    return next?.passed ? { onSameCommit: next.run.id === failure.run.id } : []
  })
  return (
    !isBrokenNow &&
    (recoveries.length >= MIN_RECOVERIES_FOR_FLAKY || recoveries.some(({ onSameCommit }) => onSameCommit))
  )
}

/** The results that would have shown the cause and did not, if they are enough and no other leaves a doubt. */
function resultsWithout(cause: Finding, { base, logFindings, failedSteps }: JobHistory): PastJobResult[] | undefined {
  // GitHub lists most such jobs as cancelled, so the results leave out the very ones that would show it.
  if (cause.cause.startsWith('runner.')) return undefined
  // What took an artifact to find would be missed in an earlier log, even if it had happened there.
  const isComparable = !isGeneric(cause) && logFindings.some(({ fingerprint }) => fingerprint === cause.fingerprint)
  const isClear = ({ passed, findings }: PastJobResult): boolean =>
    passed || (isComparable && findings !== undefined && !findings.some((earlier) => resembles(earlier, cause)))
  if (!base.every(isClear)) return undefined

  const gotAsFar = base.filter(({ passed, steps }) => passed || failedSteps.every((step) => steps.includes(step)))
  const isEnough = new Set(gotAsFar.map(({ run }) => run.id)).size >= MIN_RUNS_FOR_NEW
  return isEnough && gotAsFar[0] === base[0] ? gotAsFar : undefined
}

function resembles(earlier: Finding, cause: Finding): boolean {
  return earlier.fingerprint === cause.fingerprint || (earlier.tests ?? []).some((test) => cause.tests?.includes(test))
}
