import { distinct, only } from '../basics/lists.js'
import { code, counted, listed } from '../basics/prose.js'
import { jobsOf, LOCAL_JOB, unexplainedJobs } from './jobs.js'
import { prominenceOf } from './prominence.js'
import {
  causesOf,
  type Command,
  type Evidence,
  type Finding,
  type Job,
  type Location,
  type Report,
  type Role,
  type Run,
} from './report.js'

// The phrases that all renderings share. As in a title, `backticks` mark names.

export const ROLE_LABELS: Record<Role, string> = {
  cause: 'Cause',
  consequence: 'Consequence',
  recovered: 'Recovered',
  incidental: 'Incidental',
}

export function commandIntro({ purpose }: Pick<Command, 'purpose'>, { failures = [] }: Finding): string {
  return `To ${purpose === 'fix' ? 'fix' : 'run'} ${failures.length > 1 ? 'them' : 'it'}:`
}

/** "`e2e`", "28 jobs", or nothing for local files. */
function whichJobs(jobs: readonly Job[]): string {
  const [job] = jobs
  if (jobs.length > 1) return counted(jobs.length, 'job')
  return job && job.id !== LOCAL_JOB ? code(job.name) : ''
}

/** "Consequence in `e2e` at `Collect logs`", which tells it from a cause with the same title. */
export function roleAndPlace(finding: Finding, report: Report): string {
  const who = report.jobs.length > 1 ? ` in ${whichJobs(jobsOf(finding, report))}` : ''
  const step = stepToName(finding)
  return ROLE_LABELS[finding.role] + who + (step === undefined ? '' : ` at ${code(step)}`)
}

export function failed(jobs: readonly Job[]): string {
  const who = whichJobs(jobs)
  return who ? `${who} failed` : 'Failed'
}

/** The step that failed or, of a finding that is no cause, that printed it. Only if the jobs agree on it. */
export function stepToName({ role, step, jobs, evidence }: Finding): string | undefined {
  if (role === 'cause') return step
  return only(distinct(jobs.map((id) => evidence.find((each) => each.job === id && each.step)?.step)))
}

export function logPlaceOf({ source, line, column }: Evidence): string {
  return `${code(source)}, line ${line}${column === undefined ? '' : `, column ${column}`}`
}

export function repositoryUrlOf(run: Run | undefined): string | undefined {
  return /^(.+)\/actions\/runs\/\d+/.exec(run?.url ?? '')?.[1]
}

export function locationText({ path, line }: Location): string {
  return `${path}:${line}`
}

/** Where there is no room for a row each. */
export function failuresLine({ tests = [], failures = [], moreFailures = 0, role }: Finding, max: number): string {
  if (tests.length === 0) return `${counted(failures.length + moreFailures, 'problem')} in all.`
  const noun = role === 'cause' || role === 'consequence' ? 'failed test' : 'test'
  return `${counted(tests.length, noun)}: ${listed(tests.map(code), max)}.`
}

/** The first line of a report that has no cause. */
export function outcomeLine(report: Report): string {
  const read = report.partial ? 'the part of the logs that could be read' : 'the logs that were read'
  switch (report.outcome) {
    case 'passed':
      return report.findings.some((finding) => prominenceOf(finding) !== 'hidden')
        ? 'Passed. Nothing listed below made it fail.'
        : 'Passed. No failure was found.'
    case 'failed':
      return `${failed(unexplainedJobs(report))}, but no cause was found in ${read}.`
    case 'unknown':
      return `Outcome unknown: no cause of a failure was found in ${read}, which does not show that it passed.`
  }
}

/** What a reader must know before taking the causes for the whole story. */
export function caveats(report: Report, namesLimit: number): string[] {
  const unexplained = causesOf(report).length > 0 ? unexplainedJobs(report).map((job) => code(job.name)) : []
  return [
    ...(unexplained.length > 0 ? [`${listed(unexplained, namesLimit)} failed too, and no cause was found.`] : []),
    ...(report.partial ? ['Some input was not read, so this report may be incomplete.'] : []),
  ]
}
