import { diagnose } from './diagnose.js'
import { ROLES, strengthOfVerdict, type JobDiagnosis, type Outcome } from './finding.js'
import type { JobLog } from './job-log.js'
import { saysFailed } from './judge/lead.js'
import type { Locator } from './locations.js'

/**
 * Diagnoses the files that were given as one job's. If they are the logs of several jobs that failed, as a whole run's
 * are, each of those gets its own verdict, the surest first.
 */
export function diagnoseApart(logs: readonly JobLog[], reported: Outcome, locator: Locator): JobDiagnosis {
  const failedJobs = logs.filter((log) => log.outline.isJob && saysFailed(log))
  if (failedJobs.length < 2 || logs.some(({ isOwnLog }) => isOwnLog)) return diagnose(logs, reported, locator)

  const shared = logs.filter(({ outline }) => !outline.isJob)
  const otherJobs = logs.filter((log) => log.outline.isJob && !failedJobs.includes(log))
  const findings = [
    ...failedJobs
      .map((job) => diagnose([job, ...shared], 'failed', locator).findings)
      .sort((a, b) => strengthOfVerdict(b) - strengthOfVerdict(a))
      .flat(),
    ...diagnose(otherJobs, 'passed', locator).findings,
  ]
  // A shared file's error is incidental to all the jobs but the one that it explains.
  const seen = new Set<string>()
  const causesFirst = findings.sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role))
  return {
    outcome: 'failed',
    findings: causesFirst.filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint)),
  }
}
