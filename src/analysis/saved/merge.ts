import { certaintyOfVerdict, type JobDiagnosis, type JobFinding } from '../../diagnosis/finding.js'

/**
 * Joins the diagnosis of a job's logs with the findings of its saved reports. The surest verdict leads, and a report
 * wins a tie, since it saw files that the job did not upload.
 */
export function mergeFindings(own: JobDiagnosis, saved: readonly (readonly JobFinding[])[]): JobDiagnosis {
  const [leading = [], ...others] = [...saved, own.findings].sort(
    (a, b) => certaintyOfVerdict(b) - certaintyOfVerdict(a),
  )
  const findings = [...leading]
  const seen = new Set(leading.map(({ fingerprint }) => fingerprint))
  const namedCauses = new Set(leading.filter(isCause).map(({ cause }) => cause))
  for (const finding of others.flat()) {
    // Both describe one job, so a second cause is likely to be the first in other words, unless it is sure and new.
    const isRetold = isCause(finding) && (finding.confidence !== 'high' || namedCauses.has(finding.cause))
    if (!isRetold && !seen.has(finding.fingerprint)) findings.push(finding)
    seen.add(finding.fingerprint)
  }
  const outcome = findings.some(isCause) ? 'failed' : own.outcome
  return { outcome, findings: findings.map((finding) => completedBy(own, finding)) }
}

/** A report has no frames, and often had no baseline. A tie holds only for the cause that it was found for. */
function completedBy(own: JobDiagnosis, finding: JobFinding): JobFinding {
  if (!isCause(finding) || finding.involved) return finding
  const causes = own.findings.filter(isCause)
  const same = causes.find(({ fingerprint }) => fingerprint === finding.fingerprint)
  const untied = causes[0]?.drift?.map((each) => ({ ...each, tie: undefined }))
  return { ...finding, involved: same?.involved, drift: finding.drift ?? same?.drift ?? untied }
}

function isCause({ role }: JobFinding): boolean {
  return role === 'cause'
}
