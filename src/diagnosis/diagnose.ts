import { findingsOf } from './describe/findings.js'
import type { JobDiagnosis, JobFinding, Outcome } from './finding.js'
import { fingerprintOf } from './fingerprint.js'
import type { JobLog } from './job-log.js'
import { findLead, saysFailed } from './judge/lead.js'
import { assignRoles } from './judge/roles.js'
import { suspectsIn } from './judge/suspects.js'
import type { Locator } from './locations.js'

/** Decides why one job failed. `reported` is the CI system's word on its outcome, which overrides the logs'. */
export function diagnose(logs: readonly JobLog[], reported: Outcome, locator: Locator): JobDiagnosis {
  const outcome = reported === 'unknown' ? outcomeOf(logs) : reported
  const eventLogs = logs.filter(({ timelines }) => !timelines.isEmpty)
  const suspects = logs.flatMap((log) => suspectsIn(log, eventLogs))
  const lead = outcome === 'passed' ? undefined : findLead(suspects, logs, outcome === 'failed')
  const findings = findingsOf(assignRoles(suspects, lead), locator)
  if (lead) return { outcome: 'failed', findings }
  return { outcome, findings: outcome === 'failed' ? [unexplained(logs), ...findings] : findings }
}

function outcomeOf(logs: readonly JobLog[]): Outcome {
  if (logs.some(saysFailed)) return 'failed'
  return logs.some(({ outline }) => outline.outcome === 'passed') ? 'passed' : 'unknown'
}

function unexplained(logs: readonly JobLog[]): JobFinding {
  return {
    cause: 'unknown',
    rule: 'fallback.no-evidence',
    role: 'cause',
    title:
      logs.length === 0
        ? 'The job failed, and there was no log to read'
        : 'The job failed, and its logs do not say why',
    summary: logs.length === 0 ? 'No log of this job could be read.' : 'Nothing in what was read looks like an error.',
    advice: "Open the job's own log.",
    confidence: 'low',
    transient: false,
    count: 1,
    fingerprint: fingerprintOf(['unknown']),
    tests: [],
    evidence: [],
  }
}
