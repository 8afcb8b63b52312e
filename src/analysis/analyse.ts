import { diagnose } from '../diagnosis/diagnose.js'
import type { JobLog } from '../diagnosis/job-log.js'
import { Locator } from '../diagnosis/locations.js'
import { buildReport } from '../report/build.js'
import type { Report } from '../report/report.js'
import type { Input } from '../sources/input.js'
import { readInputs, type Reading } from './read-inputs.js'
import type { AnalysisRequest, JobRequest } from './request.js'

export interface Analysis {
  readonly report: Report
  /** How many text files were found in the inputs. */
  readonly filesRead: number
}

/** From inputs to a report. Bad input never throws: it becomes a warning, and the rest is still analysed. */
export async function analyse(request: AnalysisRequest): Promise<Analysis> {
  const readings = await readInputs(new Set(request.jobs.flatMap(inputsOf)))
  const logs = [...readings.values()].flatMap((reading) => reading.logs)
  const problems = [...(request.problems ?? []), ...[...readings.values()].flatMap((reading) => reading.problems)]

  const namesFiles = logs.some(({ outline }) => [...outline.failures].some(({ locations }) => locations.length > 0))
  const locator = new Locator(namesFiles ? await request.listRepositoryFiles?.() : undefined)

  const report = buildReport({
    run: request.run,
    jobs: request.jobs.map((job) => {
      const { id, name, url, outcome = 'unknown' } = job
      return { id, name, url, diagnosis: diagnose(logsOf(job, readings), outcome, locator) }
    }),
    warnings: [...problems.map(({ message }) => message), ...logs.flatMap(({ warnings }) => warnings)],
    partial: problems.some(({ leftUnread }) => leftUnread),
  })
  return { report, filesRead: logs.length }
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
