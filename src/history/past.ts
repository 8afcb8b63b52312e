import { analyse } from '../analysis/analyse.js'
import type { InputReader } from '../analysis/input-reader.js'
import type { JobRequest } from '../analysis/request.js'
import type { WorkflowJob } from '../github/jobs.js'
import { withHistory } from '../report/history.js'
import type { Report } from '../report/report.js'
import type { Input } from '../sources/input.js'
import { failuresAmong, type ComparedJobs } from './compared-jobs.js'
import { historyOf } from './label.js'
import type { BaseWindow, JobHistory, PastJobResult } from './past-job-result.js'
import type { PastJob } from './survey.js'

/** What was fetched of the failed jobs' past. */
export interface Records {
  /** By the id of the job in the report. */
  readonly compared: ReadonlyMap<string, ComparedJobs>
  readonly logs: ReadonlyMap<WorkflowJob, Input>
  readonly window?: BaseWindow
}

/** Brings the past to bear on the present run: as baselines before it is read, and as labels afterwards. */
export class Past {
  constructor(
    private readonly records: Records,
    private readonly reader: InputReader,
  ) {}

  /** The job's earlier failures get the same baseline as `inputs`, so that their findings can be compared. */
  applyBaseline(job: WorkflowJob, inputs: readonly Input[]): void {
    const { compared, logs } = this.records
    const own = compared.get(String(job.id))
    const baseline = own?.green && logs.get(own.green)
    if (!baseline) return
    this.reader.compare([...inputs, ...failuresAmong(own).flatMap((failure) => logs.get(failure) ?? [])], [baseline])
  }

  /** `jobs` are those from which the report was made. */
  async label(report: Report, jobs: readonly JobRequest[]): Promise<Report> {
    const histories = new Map<string, JobHistory>()
    for (const job of jobs) histories.set(job.id, await this.historyOfJob(job))
    return withHistory(report, (cause) => {
      const ofItsJobs = cause.jobs.flatMap((id) => histories.get(id) ?? [])
      return historyOf(cause, ofItsJobs, this.records.window)
    })
  }

  private async historyOfJob({ id, log, steps = [] }: JobRequest): Promise<JobHistory> {
    const { attempts = [], base = [] } = this.records.compared.get(id) ?? {}
    const isComparable = base.some((job) => job.state === 'failed' && this.records.logs.has(job))
    return {
      failedSteps: steps.filter(({ failed }) => failed).map(({ name }) => name),
      logFindings: (isComparable ? await this.findingsIn(log, steps) : undefined) ?? [],
      attempts: await Promise.all(attempts.map((job) => this.resultOf(job))),
      base: await Promise.all(base.map((job) => this.resultOf(job))),
    }
  }

  private async resultOf(job: PastJob): Promise<PastJobResult> {
    const passed = job.state === 'passed'
    return {
      run: { id: job.runId, attempt: job.attempt ?? 1, url: job.url ?? job.runUrl },
      passed,
      steps: job.steps.map(({ name }) => name),
      findings: passed ? undefined : await this.findingsIn(this.records.logs.get(job), job.steps),
    }
  }

  /** The first jobs' logs were read ahead, and only those jobs have earlier logs to be compared with. */
  private async findingsIn(
    log: Input | undefined,
    steps: JobRequest['steps'],
  ): Promise<Report['findings'] | undefined> {
    if (!log) return undefined
    const job = { id: log.name, name: log.name, outcome: 'failed', log, steps, inputs: [] } as const
    const { report, filesRead } = await analyse({ jobs: [job] }, this.reader)
    return report.partial || filesRead === 0 ? undefined : report.findings
  }
}
