import { distinct } from '../basics/lists.js'
import type { Artifact } from '../github/artifacts.js'
import type { WorkflowJob } from '../github/jobs.js'

/** Times are whole seconds, and come from different clocks. */
const CLOCK_SLACK_MS = 2000
/** Says what an artifact holds, and must not tie it to a job that happens to be called `test`. */
const KIND_OF_CONTENT = /test[-_ ]?(results?|reports?|logs?)/gi

/**
 * The jobs that may have uploaded an artifact, which GitHub does not record: the one that says so, or else those that
 * were running at the time. `uploads` has the full list of artifact ids for each job that is known to give one.
 */
export function possibleUploaders(
  artifact: Artifact,
  jobs: readonly WorkflowJob[],
  attempt: number,
  uploads: ReadonlyMap<WorkflowJob, readonly number[]>,
): WorkflowJob[] {
  const claimants = jobs.filter((job) => uploads.get(job)?.includes(artifact.id))
  return claimants.length > 0 ? claimants : candidatesByTime(artifact, jobs, attempt).filter((job) => !uploads.has(job))
}

/** The candidates whose names fit the artifact's best. */
export function bestNamed(artifact: Artifact, candidates: readonly WorkflowJob[]): WorkflowJob[] {
  const words = wordsOf(artifact.name.replace(KIND_OF_CONTENT, ' '))
  const fits = candidates.map((job) => nameFit(words, job.name))
  const best = Math.max(...fits)
  return candidates.filter((_, index) => fits[index] === best)
}

/** The last moment at which one of the jobs can have uploaded anything. */
export function lastUploadTimeOf(jobs: readonly WorkflowJob[]): number {
  return Math.max(...jobs.map(({ completedAt = Infinity }) => completedAt)) + CLOCK_SLACK_MS
}

function candidatesByTime({ createdAt }: Artifact, jobs: readonly WorkflowJob[], attempt: number): WorkflowJob[] {
  const ran = jobs.filter((job) => job.state !== 'skipped' && job.state !== 'waiting')
  if (createdAt === undefined) return ran

  const started = ran.filter((job) => (job.startedAt ?? -Infinity) - CLOCK_SLACK_MS <= createdAt)
  const running = started.filter((job) => createdAt <= (job.completedAt ?? Infinity) + CLOCK_SLACK_MS)
  if (running.length > 0) return running
  // In a re-run, an artifact that is older than a job is left over from an earlier attempt.
  return attempt > 1 ? started : ran
}

/** A point for each shared word, and a half for a leg's matrix values in full: `logs-arm` is not `e2e (arm, gpu)`'s. */
function nameFit(artifactWords: readonly string[], jobName: string): number {
  const shared = distinct(wordsOf(jobName)).filter((word) => artifactWords.includes(word))
  const matrixValues = wordsOf(/\(([^()]*)\)$/.exec(jobName)?.[1] ?? '')
  const namesTheLeg = matrixValues.length > 0 && ` ${artifactWords.join(' ')} `.includes(` ${matrixValues.join(' ')} `)
  return shared.length + (namesTheLeg ? 0.5 : 0)
}

function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
}
