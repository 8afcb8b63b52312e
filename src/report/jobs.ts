// Which jobs a finding is about, and what their names say.
import type { Finding, Job, Report } from './report.js'

/** Files given on the command line are one job, with no name worth showing. */
export const LOCAL_JOB = 'local'
/** GitHub shows a leg of a matrix as `name (matrix, values)`. */
const MATRIX_VALUES = / \((.*)\)$/

export function jobsOf(finding: Finding, report: Report): Job[] {
  return report.jobs.filter((job) => finding.jobs.includes(job.id))
}

export function unexplainedJobs(report: Report): Job[] {
  // A gate job has no cause of its own, only the consequence of another job's.
  const explaining = report.findings.filter(
    ({ role, cause }) => role === 'cause' || (role === 'consequence' && cause === 'job.upstream'),
  )
  const explained = new Set(explaining.flatMap(({ jobs }) => jobs))
  return report.jobs.filter((job) => job.outcome === 'failed' && !explained.has(job.id))
}

export function withoutMatrixValues(jobName: string): string {
  return jobName.replace(MATRIX_VALUES, '')
}

export function matrixValuesIn(jobName: string): string[] {
  return MATRIX_VALUES.exec(jobName)?.[1]?.split(', ') ?? []
}
