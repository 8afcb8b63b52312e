import { sum } from '../basics/lists.js'
import { counted } from '../basics/prose.js'
import { Turns } from '../basics/turns.js'
import { warningsOf } from '../config/config.js'
import type { JobDiagnosis, JobFinding } from '../diagnosis/finding.js'
import type { JobLog } from '../diagnosis/job-log.js'
import { diagnoseApart } from '../diagnosis/jobs-apart.js'
import { printedIn } from '../diagnosis/printed-locations.js'
import { buildReport } from '../report/build.js'
import type { Finding, Report } from '../report/report.js'
import type { Input } from '../sources/input.js'
import { gapIn, withGap } from './gaps.js'
import { asGate } from './gates.js'
import { withGuidance } from './guidance.js'
import { InputReader, type Reading } from './input-reader.js'
import { JobReadings } from './job-readings.js'
import { locatorsOf, type LocatorFor } from './locators.js'
import { renumbered } from './renumber.js'
import { inputsOf, type AnalysisRequest, type JobRequest, type Renumbering } from './request.js'
import { attribute } from './saved/attribute.js'
import { reopenFinding } from './saved/findings.js'
import { mergeFindings } from './saved/merge.js'

export interface Analysis {
  readonly report: Report
  /** How many logs and saved reports were found in the inputs. */
  readonly filesRead: number
  /** What a finding of the report was made of, one for each job. None of it is redacted. */
  readonly jobFindingsOf: (finding: Finding) => JobFinding[]
}

/** All that is kept of a job's files. */
interface Diagnosed {
  readonly job: JobRequest
  readonly diagnosis: JobDiagnosis
  /** What takes its place if a job that is no gate has failed. */
  readonly asGate: JobDiagnosis | undefined
}

/** From inputs to a report. Bad input never throws: it becomes a warning, and the rest is still analysed. */
export async function analyse(request: AnalysisRequest, reader = new InputReader()): Promise<Analysis> {
  for (const job of request.jobs) {
    if (job.baseline?.length) reader.compare(inputsOf(job), job.baseline)
    if (job.outcome === 'failed') reader.markFailed(inputsOf(job))
  }
  const [readings, locatorFor, turns] = [
    new JobReadings(request, reader),
    locatorsOf(request),
    new Turns(reader.atOnce),
  ]
  const diagnosed = await Promise.all(
    request.jobs.map((job) => turns.take(() => diagnoseJob(job, readings, locatorFor, request.renumber))),
  )

  const read = await readings.finish()
  const saved = read.flatMap(([input, { reports }]) => reports.map((each) => attribute(each, input, request)))
  const accounts = saved.flatMap((attribution) => attribution.accounts)
  const locator = await locatorFor(
    accounts.flatMap(({ findings }) => findings.flatMap(({ location }) => location ?? [])),
  )
  const gatesFollow = diagnosed.some((each) => each.diagnosis.outcome === 'failed' && !each.asGate)
  const jobs = diagnosed.map(({ job, ...own }) => {
    const reported = accounts
      .filter((account) => account.job === job)
      .map((account) => account.findings.map((finding) => reopenFinding(finding, account.url, locator)))
    const diagnosis = gatesFollow && own.asGate ? own.asGate : mergeFindings(own.diagnosis, reported)
    return { id: job.id, name: job.name, url: job.url, diagnosis: withGuidance(diagnosis, reader.config) }
  })

  const remains = read.map(([, each]) => each)
  const problems = [request, ...remains, ...saved].flatMap((source) => source.problems ?? [])
  const droppedWithErrors = sum(remains.map(({ dropped }) => dropped.withErrors))
  const report = buildReport({
    run: request.run,
    jobs,
    warnings: [
      ...warningsOf(reader.config),
      ...problems.map(({ message }) => message),
      ...remains.flatMap(({ warnings }) => warnings),
      ...(droppedWithErrors > 0 ? [droppedWarning(droppedWithErrors)] : []),
    ],
    partial: problems.some(({ leftUnread }) => leftUnread),
    findSecrets: reader.config.findSecrets,
  })
  const jobFindingsOf: Analysis['jobFindingsOf'] = ({ role, fingerprint }) =>
    jobs
      .flatMap(({ diagnosis }) => diagnosis.findings)
      .filter((each) => each.role === role && each.fingerprint === fingerprint)
  const filesRead = sum(remains.map(({ logCount, dropped }) => logCount + dropped.all)) + saved.length
  return { report, filesRead, jobFindingsOf }
}

async function diagnoseJob(
  job: JobRequest,
  readings: JobReadings,
  locatorFor: LocatorFor,
  renumber: Renumbering | undefined,
): Promise<Diagnosed> {
  const taken = await readings.take(job)
  const ownReading = job.log && taken.get(job.log)
  const substitutes = job.inPlaceOfLog && ownReading?.logs.size === 0 ? [job.inPlaceOfLog] : []
  const all = new Map([...taken, ...(await readings.read(substitutes))])
  const logs = [...inputsOf(job), ...substitutes].flatMap((input) => logsIn(input, all.get(input), job))

  const hasFailed = logs.some(({ saysFailed }) => saysFailed)
  const locator = await locatorFor(printedIn(logs), hasFailed)
  const diagnosis = await renumbered(diagnoseApart(logs, job.outcome ?? 'unknown', locator), logs, renumber)
  const ownLog = logs.find(({ isOwnLog }) => isOwnLog)
  return {
    job,
    diagnosis: withGap(diagnosis, ownReading && gapIn(ownReading)),
    asGate: ownLog && asGate(ownLog, job.followsFailure ?? false),
  }
}

function logsIn(input: Input, reading: Reading | undefined, job: JobRequest): JobLog[] {
  const isOwnLog = input === job.log
  const facts = { isOwnLog, url: input.url, reportedSteps: isOwnLog ? (job.steps ?? []) : [] }
  return Array.from(reading?.logs ?? [], (log) => ({ ...log, ...facts }))
}

function droppedWarning(files: number): string {
  return `The findings limit was reached, so the errors of ${counted(files, 'file')}, the least severe, were left out.`
}
