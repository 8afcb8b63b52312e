import type { Finding, Job } from '../../report/report.js'
import type { Input, ReadProblem } from '../../sources/input.js'
import type { AnalysisRequest, JobRequest } from '../request.js'
import type { SavedReport } from './loader.js'

/** What one saved report says of one job. */
export interface Account {
  readonly job: JobRequest
  readonly findings: readonly Finding[]
  /** Where the report was found. */
  readonly url: string | undefined
}

export interface Attribution {
  readonly accounts: readonly Account[]
  readonly problems: readonly ReadProblem[]
}

/** Decides which jobs a report speaks for. It cannot add a job, or speak for one that is known to have passed. */
export function attribute({ source, report }: SavedReport, input: Input, request: AnalysisRequest): Attribution {
  if (request.run && report.run && report.run.id !== request.run.id) {
    const message = `The report ${source} was left out: it is about another run.`
    return { accounts: [], problems: [{ message, leftUnread: false }] }
  }

  const savedIds = new Map<JobRequest, Set<string>>()
  for (const saved of report.jobs) {
    for (const job of jobsMeant(saved, input, request.jobs).filter(({ outcome }) => outcome !== 'passed')) {
      savedIds.set(job, (savedIds.get(job) ?? new Set<string>()).add(saved.id))
    }
  }
  const accounts = [...savedIds].map(([job, ids]) => ({
    job,
    findings: report.findings.filter((finding) => finding.jobs.some((id) => ids.has(id))),
    url: input.url,
  }))
  if (accounts.length === 0) return { accounts, problems: [] }

  const warnings = report.partial && report.warnings.length === 0 ? ['Some input was not read.'] : report.warnings
  const problems = warnings.map((warning) => ({ message: `${source} says: ${warning}`, leftUnread: report.partial }))
  return { accounts, problems }
}

function jobsMeant(saved: Job, input: Input, jobs: readonly JobRequest[]): JobRequest[] {
  const sameId = jobs.filter(({ id }) => id === saved.id)
  if (sameId.length > 0) return sameId
  // A re-run gives new ids even to the jobs that it leaves alone, and a leg that may not list jobs knows no name either.
  // Only having the report among its inputs tells such a job from one that has been run again since.
  const sameName = jobs.filter(({ name }) => name === saved.name)
  return (sameName.length > 0 ? sameName : jobs).filter(({ inputs }) => inputs.includes(input))
}
