import type { JobFinding, Outcome, RawEvidence } from '../../src/diagnosis/finding.js'
import type { DiagnosedJob, ReportInput } from '../../src/report/build.js'
import type { Report, Run } from '../../src/report/report.js'
import { importOnce } from './import-once.js'

const { buildReport } = await importOnce<typeof import('../../src/report/build.js')>('src/report/build.ts')

export const RUN: Run = {
  id: 5,
  attempt: 1,
  workflow: 'CI',
  headSha: '3f786850e387550fdab836ed7e6dc881de23001b',
  url: 'https://github.test/acme/shop/actions/runs/5',
}

export function rawEvidence(overrides: Partial<RawEvidence> = {}): RawEvidence {
  return {
    source: 'job.log',
    line: 41,
    startLine: 40,
    endLine: 41,
    lines: ['Fetching the schema', 'curl: (6) Could not resolve host: example.test'],
    keyIndex: 1,
    step: 'Run tests',
    url: `${RUN.url}/job/1#step:3:7`,
    ...overrides,
  }
}

export function jobFinding(overrides: Partial<JobFinding> = {}): JobFinding {
  return {
    cause: 'network.dns',
    rule: 'curl.resolve',
    role: 'cause',
    title: 'Could not resolve `example.test`',
    summary: 'The name did not resolve.',
    advice: 'Check the DNS record.',
    confidence: 'high',
    transient: true,
    count: 1,
    fingerprint: overrides.title ?? 'dns',
    tests: [],
    step: 'Run tests',
    evidence: [rawEvidence()],
    ...overrides,
  }
}

export function diagnosedJob(name: string, findings: readonly JobFinding[], outcome: Outcome = 'failed'): DiagnosedJob {
  return { id: name, name, diagnosis: { outcome, findings } }
}

export function reportOfJobs(jobs: readonly DiagnosedJob[], overrides: Partial<ReportInput> = {}): Report {
  return buildReport({ run: RUN, jobs, warnings: [], partial: false, ...overrides })
}

/** The report of one failed job, `e2e`. */
export function reportOf(...findings: Partial<JobFinding>[]): Report {
  return reportOfJobs([diagnosedJob('e2e', findings.map(jobFinding))])
}
