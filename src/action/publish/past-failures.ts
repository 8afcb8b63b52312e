// What failed on a commit, kept so that a pass on a later attempt can name it.
import { groupBy } from '../../basics/lists.js'
import { code, listed } from '../../basics/prose.js'
import type { JobState } from '../../github/jobs.js'
import type { Scope } from '../../investigation/scope.js'
import { CLEANER } from '../../report/clean.js'
import { cutTitle } from '../../report/cut.js'
import { jobsOf, unexplainedJobs } from '../../report/jobs.js'
import { bullets, link, prose } from '../../report/markdown/syntax.js'
import { whoFailed } from '../../report/overview.js'
import { causesOf, mayBeFlaky, type CauseId, type Report } from '../../report/report.js'
import { MAX_PAST_FAILURES, MAX_PAST_TEXT, type PastFailure } from './memory.js'

/** These pass on a re-run because someone has added a label or a secret. */
const MENDED_WITHOUT_A_COMMIT: readonly CauseId[] = ['check.policy', 'config.missing']

const FLAKY = 'What failed before is flaky, since it passed with no new commit:'
const UNEXPLAINED = 'This failed before on the same commit. Something outside the commit may have changed since:'

export function failuresIn(report: Report, runId: number, attempt: number): PastFailure[] {
  const explained = causesOf(report).map((cause) => ({
    job: jobsOf(cause, report)[0]?.name,
    text: cutTitle(`${whoFailed(cause, report)}: ${cause.title}`, MAX_PAST_TEXT),
    mayBeFlaky: mayBeFlaky(cause) && !MENDED_WITHOUT_A_COMMIT.includes(cause.cause),
  }))
  const unexplained = unexplainedJobs(report).map(({ name }) => ({
    job: name,
    text: cutTitle(`${code(name)}: no cause was found`, MAX_PAST_TEXT),
    mayBeFlaky: false,
  }))
  return [...explained, ...unexplained].map((failure) => ({ ...failure, runId, attempt, hasPassed: false }))
}

/** What became of the job that had failed. GitHub lists a matrix that was skipped as one job, with no values. */
export function stateOfJob(
  name: string | undefined,
  { jobs, ownJob }: Pick<Scope, 'jobs' | 'ownJob'>,
): JobState | undefined {
  if (name === undefined) return undefined
  const all = [...jobs, ...(ownJob ? [ownJob] : [])]
  const same = all.find((job) => CLEANER.name(job.name) === name)
  return (same ?? all.find((job) => job.state === 'skipped' && name.startsWith(`${job.name} (`)))?.state
}

/** Names what a later attempt has passed. `urlOf` gives a run's address. */
export function passedFailureBlocks(failures: readonly PastFailure[], urlOf: (runId: number) => string): string[] {
  const passed = failures.filter(({ hasPassed }) => hasPassed)
  const linkTo = ({ runId, attempt }: PastFailure): string =>
    attempt === undefined
      ? link('an earlier attempt', urlOf(runId))
      : link(`attempt ${attempt}`, `${urlOf(runId)}/attempts/${attempt}`)
  const section = (lead: string, isFlaky: boolean): string[] => {
    const alike = passed.filter((failure) => failure.mayBeFlaky === isFlaky)
    const lines = groupBy(alike, ({ text }) => text).map(
      (repeats) => `${prose(repeats[0].text)} (${listed(repeats.map(linkTo).reverse(), MAX_PAST_FAILURES)})`,
    )
    return lines.length > 0 ? [lead, ...bullets(lines, MAX_PAST_FAILURES, 'failure')] : []
  }
  const limit = passed.length === MAX_PAST_FAILURES ? [`No more than ${MAX_PAST_FAILURES} failures are kept.`] : []
  return [...section(FLAKY, true), ...section(UNEXPLAINED, false), ...limit]
}
