import { counted } from '../diagnosis/prose.js'
import { causesOf, isUnnamed, type CauseId, type Finding, type Report } from './report.js'
import { unexplainedJobs } from './wording.js'

// Any other cause can come from the change or from what it runs on, and the log alone does not say which.
const IN_THE_CHANGE: readonly CauseId[] = [
  'build.compile',
  'build.lint',
  'test.failure',
  'test.coverage',
  'check.policy',
]
const IN_THE_ENVIRONMENT: readonly CauseId[] = [
  'auth.teardown-loop',
  'auth.unauthorized',
  'auth.forbidden',
  'tls.verification',
]
const IN_THE_CLUSTER: readonly CauseId[] = ['k8s.failed-scheduling', 'k8s.admission']

/** Says whether a cause is the author's to fix, claiming no more than it supports. */
export function nextActionFor(cause: Finding, report: Report): string {
  if (report.rerun) {
    const { number, limit } = report.rerun
    // Nothing may run to update this text, so it must stay true after the re-run has ended.
    const outcome = report.run
      ? ` This is about attempt ${number}; the outcome is at ${report.run.url}/attempts/${number + 1}`
      : ''
    return `This looks transient, so the failed jobs were re-run (automatic re-run ${number} of ${limit}).${outcome}`
  }
  if (cause.evidence.length === 0) return ''
  if (isUnnamed(cause) || cause.confidence === 'low')
    return 'This is a pointer, not a verdict: start with the lines below.'
  if (isBaseFailing(cause)) {
    return holdsForAll(report, isBaseFailing)
      ? 'The base branch fails the same way: wait for it to be fixed.'
      : 'The base branch fails the same way, but its fix may not clear the other failures.'
  }
  if (mayClearOnRerun(cause)) {
    const looks = `This looks ${cause.history?.label === 'flaky' ? 'flaky' : 'transient'}`
    return holdsForAll(report, mayClearOnRerun)
      ? `${looks}: re-run it.`
      : `${looks}, but a re-run may not clear the other failures.`
  }
  return nextActionForLasting(cause)
}

function nextActionForLasting(cause: Finding): string {
  const sure = cause.confidence === 'high'
  if (IN_THE_CHANGE.includes(cause.cause))
    return sure ? 'Fix it in this change.' : 'It probably needs a fix in this change.'
  if (IN_THE_ENVIRONMENT.includes(cause.cause)) {
    return `A re-run ${sure ? 'will not' : 'is unlikely to'} help: the environment needs attention.`
  }
  if (IN_THE_CLUSTER.includes(cause.cause))
    return 'Unless this change altered the workload, the cluster needs attention.'
  if (cause.history?.label === 'new')
    return 'It is not seen on the base branch, so it probably needs a fix in this change.'
  return 'Nothing suggests that a re-run will help: check whether this change is involved.'
}

/** Keeps the first line from passing for the whole story. */
export function otherCausesNotice(report: Report): string {
  const others = causesOf(report).length - 1
  return others > 0 ? `${counted(others, 'more cause')} below.` : ''
}

function isBaseFailing({ history }: Finding): boolean {
  return history?.label === 'base-failing'
}

function mayClearOnRerun(cause: Finding): boolean {
  return cause.history?.label === 'flaky' || (cause.transient && !isBaseFailing(cause))
}

function holdsForAll(report: Report, holds: (cause: Finding) => boolean): boolean {
  return causesOf(report).every(holds) && unexplainedJobs(report).length === 0
}
