// What opens a report with several causes.
import { distinct } from '../basics/lists.js'
import { code, counted, listed } from '../basics/prose.js'
import { cutEnd } from './cut.js'
import { jobsOf, LOCAL_JOB, matrixValuesIn, withoutMatrixValues } from './jobs.js'
import { shareOfCauses } from './next-action.js'
import { speaksForItself } from './prominence.js'
import type { Finding, Job, Report } from './report.js'
import { failed, stepToName } from './wording.js'

const MAX_STEP = 60

/** "6 jobs failed, with 4 causes: 1 is flaky." */
export function overviewLine(causes: readonly Finding[], report: Report): string {
  const share = shareOfCauses(causes)
  const jobs = report.jobs.filter(({ outcome }) => outcome === 'failed')
  return `${failed(jobs)}, with ${counted(causes.length, 'cause')}${share && `: ${share}`}.`
}

/** "`e2e`", "`e2e`, 3 legs" or "`a` and `b`". Local files have no job, so there it is the step. */
export function whoFailed(finding: Finding, report: Report): string {
  const jobs = jobsOf(finding, report).filter(({ id }) => id !== LOCAL_JOB)
  const step = stepToName(finding)
  if (jobs.length === 0) return step === undefined ? '' : shortened(step)
  const names = distinct(jobs.map(({ name }) => withoutMatrixValues(name)))
  if (jobs.length > 1 && names.length === 1)
    return `${listed(names.map(code))}, ${jobs.length} legs${sharedValues(jobs)}`
  return listed(
    jobs.map(({ name }) => code(name)),
    2,
  )
}

/** A step with no name is a whole command, which would push the reason out of sight. */
function shortened(step: string): string {
  return code(cutEnd(step, MAX_STEP))
}

/** What the failed legs have in common is often why they failed. */
function sharedValues(legs: readonly Job[]): string {
  const [first = [], ...others] = legs.map(({ name }) => matrixValuesIn(name))
  const shared = first.filter((value, place) => others.every((values) => values[place] === value))
  return shared.length > 0 ? ` with ${listed(shared.map(code))}` : ''
}

/** The first line of one cause, up to its place. The step is left out where the place says more. */
export function headlineOf(cause: Finding, report: Report): string {
  const who = cause.jobs.includes(LOCAL_JOB) ? '' : whoFailed(cause, report)
  const step = stepToName(cause)
  const failure =
    who === '' ? step && shortened(step) : `${who} failed${step === undefined ? '' : ` at ${shortened(step)}`}`
  const where = cause.location && speaksForItself(cause) ? who : (failure ?? '')
  return where === '' ? cause.title : `${where}: ${cause.title}`
}
