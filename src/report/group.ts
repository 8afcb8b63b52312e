import { groupBy } from '../basics/lists.js'
import { byRole, type JobFinding } from '../diagnosis/finding.js'

export interface Occurrence {
  readonly job: string
  readonly finding: JobFinding
  /** It is the first cause of its job. */
  readonly isVerdict: boolean
}

/** One failure in one role, over all the jobs that show it. */
export type Occurrences = readonly [Occurrence, ...Occurrence[]]

/** Groups findings by fingerprint and role, in the order of a report. */
export function groupFindings(jobs: readonly { id: string; findings: readonly JobFinding[] }[]): Occurrences[] {
  const occurrences = jobs.flatMap(({ id, findings }) => {
    const verdict = findings.find((finding) => finding.role === 'cause')
    return findings.map((finding) => ({ job: id, finding, isVerdict: finding === verdict }))
  })
  const groups = groupBy(occurrences, ({ finding }) => `${finding.role} ${finding.fingerprint}`)
  // The sort is stable, so the order that the diagnosis gave settles the rest.
  return groups.sort((a, b) => byRole(a[0].finding, b[0].finding) || verdictCount(b) - verdictCount(a))
}

/** However many jobs left nothing to go on, one that shows why it failed comes first. */
function verdictCount(group: Occurrences): number {
  const count = group.filter(({ isVerdict }) => isVerdict).length
  return group[0].finding.evidence.length > 0 ? count : Math.min(count, 0.5)
}
