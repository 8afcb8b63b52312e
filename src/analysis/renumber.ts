import type { JobDiagnosis, Location } from '../diagnosis/finding.js'
import type { JobLog } from '../diagnosis/job-log.js'
import type { Renumbering } from './request.js'

/** Moves a job's places from the commit that it checked out to the one that the report is about. */
export async function renumbered(
  diagnosis: JobDiagnosis,
  logs: readonly JobLog[],
  renumber: Renumbering | undefined,
): Promise<JobDiagnosis> {
  if (!renumber) return diagnosis
  const checkout = logs.find(({ isOwnLog }) => isOwnLog)?.outline.checkout
  const moved = async <Item extends { readonly location?: Location }>(item: Item): Promise<Item> =>
    item.location ? { ...item, location: { ...item.location, line: await renumber(item.location, checkout) } } : item
  const findings = diagnosis.findings.map(async (finding) => ({
    ...(await moved(finding)),
    failures: await Promise.all((finding.failures ?? []).map(moved)),
  }))
  return { ...diagnosis, findings: await Promise.all(findings) }
}
