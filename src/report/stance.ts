import { counted } from '../diagnosis/prose.js'
import { causesOf, type CauseId, type Finding, type Report } from './report.js'
import { unexplainedJobs } from './wording.js'

// Any other cause can come from the change or from what it runs on, and the log alone does not say which.
const IN_THE_CHANGE: readonly CauseId[] = ['build.compile', 'build.lint', 'test.failure']
const IN_THE_ENVIRONMENT: readonly CauseId[] = [
  'auth.teardown-loop',
  'auth.unauthorized',
  'auth.forbidden',
  'tls.verification',
]
const IN_THE_CLUSTER: readonly CauseId[] = ['k8s.failed-scheduling', 'k8s.admission']

/** Says whether a cause is the author's to fix, claiming no more than it supports. */
export function stanceOn(cause: Finding, report: Report): string {
  if (cause.evidence.length === 0) return ''
  if (isPointer(cause)) return 'This is a pointer, not a verdict: start with the lines below.'
  if (cause.transient) {
    return isAllTransient(report)
      ? 'This looks transient: re-run it.'
      : 'This looks transient, but a re-run may not clear the other failures.'
  }
  const sure = cause.confidence === 'high'
  if (IN_THE_CHANGE.includes(cause.cause))
    return sure ? 'Fix it in this change.' : 'It probably needs a fix in this change.'
  if (IN_THE_ENVIRONMENT.includes(cause.cause)) {
    return `A re-run ${sure ? 'will not' : 'is unlikely to'} help: the environment needs attention.`
  }
  if (IN_THE_CLUSTER.includes(cause.cause))
    return 'Unless this change altered the workload, the cluster needs attention.'
  return 'Nothing suggests that a re-run will help: check whether this change is involved.'
}

/** Keeps the first line from passing for the whole story. */
export function otherCausesNotice(report: Report): string {
  const others = causesOf(report).length - 1
  return others > 0 ? `${counted(others, 'more cause')} below.` : ''
}

function isPointer(cause: Finding): boolean {
  return cause.cause === 'unknown' || cause.confidence === 'low'
}

function isAllTransient(report: Report): boolean {
  return causesOf(report).every((cause) => cause.transient) && unexplainedJobs(report).length === 0
}
