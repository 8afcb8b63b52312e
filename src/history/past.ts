import { analyse } from '../analysis/analyse.js'
import type { InputReader } from '../analysis/input-reader.js'
import type { JobRequest } from '../analysis/request.js'
import type { WorkflowJob } from '../github/jobs.js'
import type { Finding, History, PastRun, Report } from '../report/report.js'
import type { Input } from '../sources/input.js'
import { failuresAmong, type ComparedJobs } from './compared-jobs.js'
import { breakageOf, historyOf } from './label.js'
import type { BaseWindow, Breakage, JobHistory, PastJobResult } from './past-job-result.js'
import type { PastJob } from './survey.js'

/** What was fetched of the failed jobs' past. */
export interface FetchedPast {
  /** By the id of the job in the report. */
  readonly compared: ReadonlyMap<string, ComparedJobs>
  readonly logs: ReadonlyMap<WorkflowJob, Input>
  readonly window?: BaseWindow
}

/** What earlier runs show of a cause. */
export interface PastOfCause {
  readonly history: History | undefined
  readonly breakage: Breakage | undefined
  /** Set if all its jobs have passed on the commit on which they now fail. */
  readonly passOnSameCommit: PastRun | undefined
}

/** Brings the past to bear on the present run: as baselines before it is read, and as labels afterwards. */
export class Past {
  constructor(
    private readonly fetched: FetchedPast,
    private readonly reader: InputReader,
  ) {}

  /** The job's earlier failures get the same baseline as `inputs`, so that their findings can be compared. */
  applyBaseline(job: WorkflowJob, inputs: readonly Input[]): void {
    const { compared, logs } = this.fetched
    const own = compared.get(String(job.id))
    const baseline = own?.green && logs.get(own.green)
    if (!baseline) return
    const earlier = failuresAmong(own).flatMap((failure) => logs.get(failure) ?? [])
    this.reader.compare([...inputs, ...earlier], [baseline], { isSameJob: own.green === own.lastPass })
  }

  /** `jobs` are those from which the report was made, at `commit`. */
  async recall(jobs: readonly JobRequest[], commit: string): Promise<(cause: Finding) => PastOfCause> {
    const histories = new Map<string, JobHistory>()
    for (const job of jobs) histories.set(job.id, await this.historyOfJob(job))
    return (cause) => {
      const ofItsJobs = cause.jobs.flatMap((id) => histories.get(id) ?? [])
      const history = historyOf(cause, ofItsJobs, this.fetched.window)
      const breakages = history?.label === 'base-failing' ? ofItsJobs.map((job) => breakageOf(cause, job)) : []
      const passes = cause.jobs.map((id) => this.fetched.compared.get(id)?.lastPass)
      const [pass] = passes.every((each) => each?.commit === commit) ? passes : []
      return { history, breakage: breakages.find(Boolean), passOnSameCommit: pass && runOf(pass) }
    }
  }

  private async historyOfJob({ id, log, steps = [] }: JobRequest): Promise<JobHistory> {
    const { attempts = [], base = [] } = this.fetched.compared.get(id) ?? {}
    const isComparable = base.some((job) => job.state === 'failed' && this.fetched.logs.has(job))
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
      run: runOf(job),
      commit: job.commit,
      passed,
      steps: job.steps.map(({ name }) => name),
      findings: passed ? undefined : await this.findingsIn(this.fetched.logs.get(job), job.steps),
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

function runOf({ runId, attempt = 1, url, runUrl }: PastJob): PastRun {
  return { id: runId, attempt, url: url ?? runUrl }
}
