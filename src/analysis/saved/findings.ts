import type { JobFinding, RawEvidence } from '../../diagnosis/finding.js'
import { fingerprintOf, isFingerprint } from '../../diagnosis/fingerprint.js'
import type { Locator } from '../../diagnosis/locator.js'
import type { Evidence, Finding } from '../../report/report.js'

/**
 * Turns a saved finding back into a raw one, which is redacted and cut again on entering the new report.
 * Its links are replaced by `url`, where the report was found, and its location is checked like one from a log.
 * Its commands are dropped, since whoever wrote the report could have chosen them.
 */
export function reopenFinding(saved: Finding, url: string | undefined, locator: Locator): JobFinding {
  const { cause, rule, role, title, advice, confidence, transient, tests = [], location, custom, routine, step } = saved
  return {
    ...{ cause, rule, role, title, advice, confidence, transient, tests, custom, routine },
    drift: saved.drift,
    step: step ?? saved.evidence[0]?.step,
    // A log cannot choose the words of a finding, but a report can, so the reader is told whose they are.
    summary: `According to the job's own report: ${saved.summary || title}`,
    count: Math.ceil(saved.count / saved.jobs.length),
    fingerprint: asFingerprint(saved.fingerprint),
    location: location && locator.locate([location], ['.']),
    failures: saved.failures?.map((each) => ({
      ...each,
      location: each.location && locator.locate([each.location], ['.']),
    })),
    evidence: saved.evidence.map((evidence) => reopenEvidence(evidence, url)),
  }
}

/** It becomes an output, which a workflow may put in a shell command. */
function asFingerprint(text: string): string {
  return isFingerprint(text) ? text : fingerprintOf([text])
}

function reopenEvidence(evidence: Evidence, url: string | undefined): RawEvidence {
  const { source, line, column, startLine, endLine, step } = evidence
  const lines = evidence.text.split('\n')
  // The key line is allowed to be the longest. Taking the longest for it cuts nothing that was not cut before.
  const keyIndex = lines.reduce((best, text, index) => (text.length > (lines[best]?.length ?? 0) ? index : best), 0)
  return { source, line, column, startLine, endLine, step, url, lines, keyIndex }
}
