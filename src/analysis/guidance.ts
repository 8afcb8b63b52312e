import type { Config } from '../config/config.js'
import type { JobDiagnosis } from '../diagnosis/finding.js'

/** Adds a team's runbooks. Its advice replaces even what the diagnosis worked out, as for a pod that found no node. */
export function withGuidance(diagnosis: JobDiagnosis, { guidance }: Config): JobDiagnosis {
  const findings = diagnosis.findings.map((finding) => {
    const { advice = finding.advice, runbook } = guidance.get(finding.rule) ?? {}
    return { ...finding, runbook, advice: finding.role === 'cause' ? advice : finding.advice }
  })
  return { ...diagnosis, findings }
}
