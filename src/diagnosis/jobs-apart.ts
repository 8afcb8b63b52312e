import { distinctBy } from '../basics/lists.js'
import { diagnose } from './diagnose.js'
import { byRole, certaintyOfVerdict, type JobDiagnosis, type Outcome } from './finding.js'
import type { JobLog } from './job-log.js'
import type { Locator } from './locator.js'

/**
 * Diagnoses the files that were given as one job's. If they are the logs of several jobs that failed, as a whole run's
 * are, each of those gets its own verdict, the surest first.
 */
export function diagnoseApart(logs: readonly JobLog[], reported: Outcome, locator: Locator): JobDiagnosis {
  const failed = new Set(logs.filter((log) => log.outline.isJob && log.saysFailed))
  if (failed.size < 2 || logs.some(belongsToOneJob)) return diagnose(logs, reported, locator)

  const verdicts = [...failed].map((job) => diagnose([job], 'failed', locator).findings)
  const rest = diagnose(
    logs.filter((log) => !failed.has(log)),
    'passed',
    locator,
  )
  const findings = [...verdicts.sort((a, b) => certaintyOfVerdict(b) - certaintyOfVerdict(a)).flat(), ...rest.findings]
  return { outcome: 'failed', findings: distinctBy(findings.sort(byRole), ({ fingerprint }) => fingerprint) }
}

/** A file with errors that is no job's log may explain one of them, and nothing says which. */
function belongsToOneJob({ isOwnLog, outline, matches }: JobLog): boolean {
  return isOwnLog || (!outline.isJob && (matches.length > 0 || outline.failures.length > 0))
}
