import { ANALYSERS } from './analysers/index.js'
import { isRuledOut, type Candidate } from './candidate.js'
import { clear } from './clear.js'
import { findingsOf, unexplained } from './describe/findings.js'
import { movedIn } from './drift/moved.js'
import { explain } from './explain.js'
import type { JobDiagnosis, Outcome } from './finding.js'
import { group } from './group/group.js'
import type { JobLog } from './job-log.js'
import type { Locator } from './locator.js'
import { rank, standsAlone } from './rank.js'
import { assignRoles } from './roles.js'

/** Decides why one job failed. `reported` is the CI system's word on its outcome, which overrides the logs'. */
export function diagnose(logs: readonly JobLog[], reported: Outcome, locator: Locator): JobDiagnosis {
  const outcome = reported === 'unknown' ? outcomeOf(logs) : reported
  const ranked = rank(explain(candidatesIn(logs)))
  // Where nothing says that the job failed, a candidate must show that by itself.
  const eligible = ranked.filter((each) =>
    outcome === 'failed' ? !isRuledOut(each) : outcome === 'unknown' && standsAlone(each),
  )
  const drift = movedIn(logs)
  const findings = findingsOf(assignRoles(ranked, eligible[0]), eligible, locator, drift)
  if (eligible.length > 0) return { outcome: 'failed', findings }
  return {
    outcome,
    findings: outcome === 'failed' ? [{ ...unexplained(logs.length > 0), drift }, ...findings] : findings,
  }
}

/** Everything in some logs that could be blamed, with what did not fail the job marked. */
export function candidatesIn(logs: readonly JobLog[]): Candidate[] {
  return clear(
    ANALYSERS.reduce((candidates, analyser) => analyser.review?.(candidates, logs) ?? candidates, logs.flatMap(group)),
  )
}

function outcomeOf(logs: readonly JobLog[]): Outcome {
  if (logs.some(({ saysFailed }) => saysFailed)) return 'failed'
  return logs.some(({ outline }) => outline.job.outcome === 'passed') ? 'passed' : 'unknown'
}
