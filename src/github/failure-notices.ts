import type { Input } from '../sources/input.js'
import { FULL_PAGES, type GitHubClient } from './client.js'
import { matrixOf, type WorkflowJob } from './jobs.js'

const AT_ONCE = 4
/** Each job costs a request, so a search ends when this many have shown nothing. */
const MAX_MISSES = 8
/** Jobs that are cancelled together end within about this time of the next. */
const TOGETHER_MS = 60_000
/** Failures that GitHub can show as a cancellation, although nobody asked for one. */
const UNASKED_END = /exceeded the maximum execution time|was not acquired by Runner|lost communication with the server/

/**
 * GitHub's account of jobs that timed out, lost their runner or never got one. It is only in their check annotations,
 * and is all that tells a timeout from a cancellation.
 */
export class FailureNotices {
  private readonly notices = new Map<number, string>()
  private missesWithoutLog = 0

  constructor(private readonly client: GitHubClient) {}

  /** Looks among the jobs that ended with no failed step. What it has found is kept even if it throws. */
  async search(jobs: readonly WorkflowJob[]): Promise<void> {
    const failed = jobs.filter((job) => job.state === 'failed' && !job.steps.some((step) => step.failed))
    await this.searchInOrder(failed)
    await this.searchInOrder(oddestFirst(jobs.filter(({ state }) => state === 'cancelled')))
  }

  /** The job as failed, if it was cancelled although nobody asked. */
  corrected(job: WorkflowJob): WorkflowJob {
    return UNASKED_END.test(this.notices.get(job.id) ?? '') ? { ...job, state: 'failed' } : job
  }

  /** What the search found on a failed job. */
  found(job: WorkflowJob): Input[] {
    const notice = job.state === 'failed' && this.notices.get(job.id)
    return notice ? [inputOf(job, () => Promise.resolve(notice))] : []
  }

  /** For a failed job whose log turns out to be missing: it may have lost its runner in mid-step. */
  inPlaceOfLog(job: WorkflowJob): Input | undefined {
    if (this.notices.has(job.id)) return undefined
    return inputOf(job, async () => {
      if (this.missesWithoutLog >= MAX_MISSES) return ''
      // Counted first, so that a refusal is a miss too.
      this.missesWithoutLog++
      const notice = await this.fetch(job)
      if (UNASKED_END.test(notice)) this.missesWithoutLog--
      return notice
    })
  }

  private async searchInOrder(jobs: readonly WorkflowJob[]): Promise<void> {
    for (let start = 0, misses = 0; start < jobs.length && misses < MAX_MISSES; start += AT_ONCE) {
      const notices = await Promise.all(jobs.slice(start, start + AT_ONCE).map((job) => this.fetch(job)))
      misses += notices.filter((notice) => !UNASKED_END.test(notice)).length
    }
  }

  /** Gives the failure annotations as the runner would have logged them, so that the same rules read both. */
  private async fetch(job: WorkflowJob): Promise<string> {
    const annotations = await this.client.call('checks: read', (octokit) =>
      octokit.paginate(octokit.rest.checks.listAnnotations, {
        ...this.client.repository,
        ...FULL_PAGES,
        check_run_id: job.checkRunId ?? job.id,
      }),
    )
    const notice = annotations
      .flatMap(({ annotation_level: level, message }) =>
        level === 'failure' && message ? `##[error]${message}\n` : [],
      )
      .join('')
    this.notices.set(job.id, notice)
    return notice
  }
}

function inputOf(job: WorkflowJob, notice: () => Promise<string>): Input {
  async function* open(): AsyncGenerator<Uint8Array> {
    yield Buffer.from(await notice())
  }
  return { name: `${job.name} annotations`, url: job.url, open, discovered: true }
}

/**
 * Fail-fast or a person cancels many jobs at one time, while a timeout ends a job on its own, or ends the one that
 * had run longest and so sets off fail-fast. Each batch is therefore sampled in turn, the smallest first.
 */
function oddestFirst(cancelled: readonly WorkflowJob[]): WorkflowJob[] {
  const endOf = (job: WorkflowJob | undefined): number => job?.completedAt ?? 0
  const lengthOf = (job: WorkflowJob): number => endOf(job) - (job.startedAt ?? 0)
  const batches: WorkflowJob[][] = []
  for (const job of cancelled.toSorted((a, b) => endOf(a) - endOf(b))) {
    const batch = batches.findLast(([first = job]) => matrixOf(first) === matrixOf(job))
    if (batch && endOf(job) - endOf(batch.at(-1)) <= TOGETHER_MS) batch.push(job)
    else batches.push([job])
  }
  return batches
    .flatMap((batch) => {
      const longestFirst = batch.toSorted((a, b) => lengthOf(b) - lengthOf(a))
      const inOrder = new Set([...longestFirst.slice(0, 1), ...batch.slice(0, 1), ...longestFirst])
      return [...inOrder].map((job, turn) => ({ job, turn, size: batch.length }))
    })
    .sort((a, b) => a.turn - b.turn || a.size - b.size || lengthOf(b.job) - lengthOf(a.job))
    .map(({ job }) => job)
}
