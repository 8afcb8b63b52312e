import type { Analysis } from '../analysis/analyse.js'
import { CRITERIA } from '../diagnosis/rank.js'
import { starterRule } from '../report/starter-rule.js'
import { logPlaceOf } from '../report/wording.js'

const KEY = `Candidates are ranked by the first of these criteria in which they differ:
${CRITERIA.map(({ name }) => name).join('; ')}.`

/** Why each finding has its role and rank, and a rule to start from for a cause that none names. */
export function renderRationales({ report, jobFindingsOf }: Analysis): string {
  const entries = report.findings.map((finding, index) => {
    const { role, cause, rule, confidence, evidence } = finding
    const place = evidence[0] ? `, at ${logPlaceOf(evidence[0])}` : ''
    const rationale =
      jobFindingsOf(finding)[0]?.rationale ?? 'It was not ranked: it comes from a saved report, or has no evidence.'
    return `${index + 1}. ${role}: ${cause} by ${rule}, ${confidence} confidence${place}\n   ${rationale}\n`
  })
  const rule = starterRule(report)
  const offer = rule.length > 0 ? `\nA rule to start from, for the config file:\n\n${rule.join('\n')}\n` : ''
  return entries.length > 0 ? `\n${KEY}\n\n${entries.join('')}${offer}` : '\nNothing was found to rank.\n'
}
