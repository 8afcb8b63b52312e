import { distinct, groupBy } from '../basics/lists.js'
import { byRole } from '../diagnosis/finding.js'
import type { Finding, Job, Report } from './report.js'

/**
 * One report for several runs of one commit. If some failed it is about those, and its `run` is the first of them.
 * `partial` says that there were more runs.
 */
export function combineReports(all: readonly Report[], { partial }: Pick<Report, 'partial'>): Report {
  const failed = all.filter(({ outcome }) => outcome === 'failed')
  const shown = failed.length > 0 ? failed : all
  const hasPassed = !partial && all.every(({ outcome }) => outcome === 'passed')
  return {
    tool: 'faultmark',
    version: 1,
    outcome: failed.length > 0 ? 'failed' : hasPassed ? 'passed' : 'unknown',
    partial: partial || all.some((report) => report.partial),
    run: shown[0]?.run,
    jobs: shown.flatMap((report) => (shown.length > 1 ? jobsWithWorkflow(report) : report.jobs)),
    findings: joinAlike(shown.flatMap(({ findings }) => findings)).sort(byRole),
    warnings: distinct(all.flatMap(({ warnings }) => warnings)),
  }
}

/** Named as on a pull request's page, since two workflows can each have a `test`. */
function jobsWithWorkflow({ jobs, run }: Report): Job[] {
  return jobs.map((job) => ({ ...job, name: run ? `${run.workflow} / ${job.name}` : job.name }))
}

/** A failure in two runs is one finding, unless something that is said of it holds for only one. */
function joinAlike(findings: readonly Finding[]): Finding[] {
  return groupBy(findings, ({ role, fingerprint, transient, tests, history, origin }) =>
    JSON.stringify([role, fingerprint, transient, tests?.toSorted(), history?.label, origin?.kind]),
  ).map((alike) => alike.reduce(join))
}

function join(first: Finding, second: Finding): Finding {
  return {
    ...first,
    count: first.count + second.count,
    jobs: [...first.jobs, ...second.jobs],
    step: first.step === second.step ? first.step : undefined,
  }
}
