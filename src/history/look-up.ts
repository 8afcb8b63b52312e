import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { MIB } from '../basics/bytes.js'
import { distinct } from '../basics/lists.js'
import { Turns } from '../basics/turns.js'
import { GitHubClient, type Connection } from '../github/client.js'
import { GitHubError } from '../github/github-error.js'
import { logOf, type WorkflowJob } from '../github/jobs.js'
import { RequestBudget } from '../github/request-budget.js'
import { ReadBudget } from '../sources/budget.js'
import type { Input } from '../sources/input.js'
import { DEFAULT_READ_LIMITS, LimitReached } from '../sources/limits.js'

export const HISTORY_LIMITS = { requests: 30, seconds: 20 }
const LOG_LIMITS = { fileBytes: 16 * MIB, totalBytes: 64 * MIB }
const AT_ONCE = 4

/** Asks GitHub about the past, within one budget. Whatever fails or does not fit gives undefined. */
export class LookUp {
  /** Why things were missed. Each can follow a colon in a sentence. */
  readonly setbacks = new Set<string>()
  private readonly requestBudget: RequestBudget
  private readonly budget: ReadBudget
  private readonly client: GitHubClient

  constructor(connection: Connection, limits = HISTORY_LIMITS) {
    this.requestBudget = new RequestBudget(limits)
    this.budget = new ReadBudget({ ...DEFAULT_READ_LIMITS, ...LOG_LIMITS, ...limits })
    this.client = new GitHubClient(connection, { budget: this.requestBudget })
  }

  get requestsLeft(): number {
    return this.requestBudget.requestsLeft
  }

  async ask<T>(question: (client: GitHubClient) => Promise<T>): Promise<T | undefined> {
    try {
      return await question(this.client)
    } catch (error) {
      if (!(error instanceof GitHubError || error instanceof LimitReached)) throw error
      this.setbacks.add(error.message)
      return undefined
    }
  }

  /** Downloads logs whole and in order, so that the budget is not spent waiting while the present run is read. */
  async logsOf(jobs: readonly WorkflowJob[]): Promise<Map<WorkflowJob, Input>> {
    const logs = new Map<WorkflowJob, Input>()
    const turns = new Turns(AT_ONCE)
    const download = async (job: WorkflowJob): Promise<void> => {
      const log = await this.ask((client) => this.held(logOf(client, job)))
      if (log) logs.set(job, log)
    }
    await Promise.all(distinct(jobs).map((job) => turns.take(() => download(job))))
    return logs
  }

  private async held(log: Input): Promise<Input> {
    const arriving = this.budget.watched(() => log.open())
    const bytes = await buffer(this.budget.charged(this.budget.capped(arriving, 'fileBytes')))
    return { name: log.name, open: () => Readable.from([bytes]) }
  }
}
