import { diagnose } from '../diagnosis/diagnose.js'
import type { JobLog } from '../diagnosis/job-log.js'
import { Locator } from '../diagnosis/locations.js'
import { buildReport } from '../report/build.js'
import type { Report } from '../report/report.js'
import type { Input } from '../sources/input.js'
import { InputReader, type Reading } from './input-reader.js'
import type { AnalysisRequest, JobRequest } from './request.js'
import { attribute } from './saved/attribute.js'
import { reopenFinding } from './saved/findings.js'
import { mergeFindings } from './saved/merge.js'

export interface Analysis {
  readonly report: Report
  /** How many logs and saved reports were found in the inputs. */
  readonly filesRead: number
}

/** From inputs to a report. Bad input never throws: it becomes a warning, and the rest is still analysed. */
export async function analyse(request: AnalysisRequest, reader = new InputReader()): Promise<Analysis> {
  for (const job of request.jobs) if (job.baseline?.length) reader.compare(inputsOf(job), job.baseline)
  const readings = await reader.read([...request.jobs.flatMap(inputsOf), ...(request.reportSources ?? [])])
  const logs = [...readings.values()].flatMap((reading) => reading.logs)
  const saved = [...readings].flatMap(([input, { reports }]) => reports.map((each) => attribute(each, input, request)))
  const accounts = saved.flatMap((attribution) => attribution.accounts)
  const problems = [request, ...readings.values(), ...saved].flatMap((source) => source.problems ?? [])

  const namesFiles =
    logs.some(({ outline }) => [...outline.failures].some(({ locations }) => locations.length > 0)) ||
    accounts.some(({ findings }) => findings.some(({ location }) => location))
  const locator = new Locator(namesFiles ? await request.listRepositoryFiles?.() : undefined)

  const report = buildReport({
    run: request.run,
    jobs: request.jobs.map((job) => {
      const { id, name, url, outcome = 'unknown' } = job
      const reported = accounts
        .filter((account) => account.job === job)
        .map((account) => account.findings.map((finding) => reopenFinding(finding, account.url, locator)))
      return { id, name, url, diagnosis: mergeFindings(diagnose(logsOf(job, readings), outcome, locator), reported) }
    }),
    warnings: [...problems.map(({ message }) => message), ...logs.flatMap(({ warnings }) => warnings)],
    partial: problems.some(({ leftUnread }) => leftUnread),
  })
  return { report, filesRead: logs.length + saved.length }
}

function inputsOf({ log, inputs }: JobRequest): Input[] {
  return log ? [log, ...inputs] : [...inputs]
}

function logsOf(job: JobRequest, readings: ReadonlyMap<Input, Reading>): JobLog[] {
  return inputsOf(job).flatMap((input) => {
    const isOwnLog = input === job.log
    const facts = { isOwnLog, url: input.url, reportedSteps: isOwnLog ? (job.steps ?? []) : [] }
    return readings.get(input)?.logs.map((log) => ({ ...log, ...facts })) ?? []
  })
}
