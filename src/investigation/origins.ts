import type { Analysis } from '../analysis/analyse.js'
import { distinct } from '../diagnosis/prose.js'
import type { Diff } from '../github/diffs.js'
import type { WorkflowRun } from '../github/runs.js'
import type { PastOfCause } from '../history/past.js'
import type { Facts } from '../origin/facts.js'
import { originOf } from '../origin/origin.js'
import type { Cleaner } from '../report/clean.js'
import { withHistory, withOrigin } from '../report/origin.js'
import type { Finding } from '../report/report.js'
import { jobsOf, repositoryUrlOf } from '../report/wording.js'
import type { FetchedRecords } from './past-records.js'
import type { WorkflowFile } from './workflow-file.js'

interface Sources {
  readonly run: WorkflowRun
  readonly records: FetchedRecords
  readonly pastOf: (cause: Finding) => PastOfCause
  readonly workflowFile: WorkflowFile
  readonly repositoryFiles: readonly string[]
  readonly clean: Cleaner
}

/** The report's findings, with a label and an origin on each cause. */
export function withOrigins(analysis: Analysis, sources: Sources): Finding[] {
  const { run, records, pastOf, repositoryFiles, clean } = sources
  return analysis.report.findings.map((finding) => {
    if (finding.role !== 'cause') return finding
    const { history, ...past } = pastOf(finding)
    const cause = withHistory(finding, history, clean)
    const facts = {
      ...{ cause, ...past, hasPull: records.hasPull },
      involved: involvedIn(cause, analysis),
      diff: joined(cause.jobs.map((id) => records.diffs.get(id))),
      repository: { url: repositoryUrlOf(run) ?? '', files: repositoryFiles },
      workflow: workflowOf(cause, analysis, sources),
    }
    return withOrigin(cause, originOf(facts), clean)
  })
}

function involvedIn(cause: Finding, { jobFindingsOf }: Analysis): Facts['involved'] {
  const parts = jobFindingsOf(cause).flatMap(({ involved }) => involved ?? [])
  const all = (key: keyof Facts['involved']): string[] => distinct(parts.flatMap((part) => part[key]))
  return { frames: all('frames'), testFiles: all('testFiles'), script: all('script') }
}

function joined(diffs: readonly (Diff | undefined)[]): Diff {
  const byPath = new Map(distinct(diffs).flatMap(({ files }) => files.map((file) => [file.path, file] as const)))
  return { files: [...byPath.values()], isWhole: diffs.every((diff) => diff?.isWhole) }
}

function workflowOf(cause: Finding, { report }: Analysis, { run, workflowFile }: Sources): Facts['workflow'] {
  const names = jobsOf(cause, report).map(({ name }) => name)
  const own = names.map((name) => workflowFile.job(name))
  const steps = distinct(
    names.map((name) => (cause.step === undefined ? undefined : workflowFile.step(name, cause.step))),
  )
  const others = own.includes(undefined) ? [] : workflowFile.jobs.filter((job) => !own.includes(job))
  return { path: run.workflowPath, failedSteps: steps, otherJobs: others }
}
