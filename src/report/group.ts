import { ROLES, type JobFinding } from '../diagnosis/finding.js'

export interface Occurrence {
  readonly job: string
  readonly finding: JobFinding
  /** It is the first cause of its job. */
  readonly isVerdict: boolean
}

/** One failure in one role, over all the jobs that show it. */
export type Group = readonly [Occurrence, ...Occurrence[]]

/** Groups findings by fingerprint and role, in the order of a report. */
export function groupFindings(jobs: readonly { id: string; findings: readonly JobFinding[] }[]): Group[] {
  const groups = new Map<string, [Occurrence, ...Occurrence[]]>()
  for (const { id, findings } of jobs) {
    const verdict = findings.find((finding) => finding.role === 'cause')
    for (const finding of findings) {
      const key = `${finding.role} ${finding.fingerprint}`
      const occurrence = { job: id, finding, isVerdict: finding === verdict }
      const group = groups.get(key)
      if (group) group.push(occurrence)
      else groups.set(key, [occurrence])
    }
  }
  // The sort is stable, so the order that the diagnosis gave settles the rest.
  return [...groups.values()].sort((a, b) => roleRank(a) - roleRank(b) || verdictCount(b) - verdictCount(a))
}

function roleRank([{ finding }]: Group): number {
  return ROLES.indexOf(finding.role)
}

/** However many jobs left nothing to go on, one that shows why it failed comes first. */
function verdictCount(group: Group): number {
  const count = group.filter(({ isVerdict }) => isVerdict).length
  return group[0].finding.evidence.length > 0 ? count : Math.min(count, 0.5)
}
