import type { Input } from '../sources/input.js'
import { FULL_PAGES, type GitHubClient } from './client.js'
import type { WorkflowJob } from './jobs.js'

const CONCURRENT_REQUESTS = 8
/** Failures that GitHub can show as a cancellation, although nobody asked for one. */
const UNASKED_END = /exceeded the maximum execution time|was not acquired by Runner|lost communication with the server/

/**
 * Adds GitHub's account of the jobs that ended with no failed step: timed out, lost their runner or never got one.
 * It is only in their check annotations, and is all that tells a timeout from a cancellation.
 */
export async function withFailureNotices(client: GitHubClient, jobs: readonly WorkflowJob[]): Promise<WorkflowJob[]> {
  const unexplained = jobs.filter((job) => job.state === 'cancelled' || (job.state === 'failed' && !hasFailedStep(job)))
  const notices = new Map<WorkflowJob, string>()
  for (let start = 0; start < unexplained.length; start += CONCURRENT_REQUESTS) {
    const batch = unexplained.slice(start, start + CONCURRENT_REQUESTS)
    await Promise.all(batch.map(async (job) => notices.set(job, await fetchNotice(client, job))))
  }
  return jobs.map((job) => {
    const failureNotice = notices.get(job)
    const failed = failureNotice && (job.state === 'failed' || UNASKED_END.test(failureNotice))
    return failed ? { ...job, state: 'failed', failureNotice } : job
  })
}

/** A job that left no log may have lost its runner in mid-step, so its annotations are read even if a step failed. */
export function failureNoticeInputs(client: GitHubClient, job: WorkflowJob, { leftNoLog = false }): Input[] {
  const isWorthFetching = leftNoLog && job.state === 'failed' && hasFailedStep(job)
  if (job.failureNotice === undefined && !isWorthFetching) return []
  async function* open(): AsyncGenerator<Uint8Array> {
    yield Buffer.from(job.failureNotice ?? (await fetchNotice(client, job)))
  }
  return [{ name: `${job.name} annotations`, url: job.url, open, discovered: true }]
}

function hasFailedStep({ steps }: WorkflowJob): boolean {
  return steps.some((step) => step.failed)
}

/** Gives the failure annotations as the runner would have logged them, so that the same rules read both. */
async function fetchNotice(client: GitHubClient, job: WorkflowJob): Promise<string> {
  const annotations = await client.call('checks: read', (octokit) =>
    octokit.paginate(octokit.rest.checks.listAnnotations, {
      ...client.repository,
      ...FULL_PAGES,
      check_run_id: job.checkRunId ?? job.id,
    }),
  )
  return annotations
    .flatMap(({ annotation_level: level, message }) => (level === 'failure' && message ? `##[error]${message}\n` : []))
    .join('')
}
