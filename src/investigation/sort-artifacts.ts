import type { Artifact } from '../github/artifacts.js'
import type { WorkflowJob } from '../github/jobs.js'
import { bestNamed, possibleUploaders } from './artifact-owners.js'
import type { JobLogs } from './job-logs.js'
import { jobsToExplain, type Scope } from './scope.js'

export interface SortedArtifact {
  readonly artifact: Artifact
  /** The failed jobs that it is evidence for. */
  readonly owners: readonly WorkflowJob[]
  /** A failed job could have uploaded it, even if its name points elsewhere. */
  readonly mayBeOfFailedJob: boolean
}

export interface OwnerHints {
  readonly scope: Scope
  readonly attempt: number
  /** All of the run's artifacts. */
  readonly listed: readonly Artifact[]
  /** Absent when logs are not to be read. */
  readonly logs: JobLogs | undefined
}

/** The logs of jobs that did not fail are read only to settle whose an artifact is. */
const MAX_RIVAL_LOGS = 30

/** Ties artifacts to the failed jobs, so that what another job or an earlier attempt uploaded is not blamed. */
export async function sortArtifacts(artifacts: readonly Artifact[], hints: OwnerHints): Promise<SortedArtifact[]> {
  const { scope, logs } = hints
  const explained = jobsToExplain(scope)
  const isExplained = (job: WorkflowJob): boolean => explained.includes(job)

  const contested = [...uploadersOf(artifacts, hints)]
    .map(([artifact, uploaders]) => bestNamed(artifact, uploaders))
    .filter((owners) => owners.some(isExplained))
  const rivals = new Set(contested.flat().filter((job) => job.state === 'passed' || job.state === 'cancelled'))
  await logs?.findUploads([...rivals].slice(0, MAX_RIVAL_LOGS))

  return [...uploadersOf(artifacts, hints)].map(([artifact, uploaders]) => ({
    artifact,
    owners: bestNamed(artifact, uploaders).filter(isExplained),
    mayBeOfFailedJob: uploaders.some(isExplained),
  }))
}

function uploadersOf(
  artifacts: readonly Artifact[],
  { scope, attempt, listed, logs }: OwnerHints,
): Map<Artifact, WorkflowJob[]> {
  // A log that names only artifacts unknown to this run is quoting some other log.
  const known = new Set(listed.map(({ id }) => id))
  const uploads = new Map([...(logs?.uploads ?? [])].filter(([, ids]) => ids.some((id) => known.has(id))))
  const jobs = [...scope.jobs, ...scope.bystanders]
  return new Map(artifacts.map((artifact) => [artifact, possibleUploaders(artifact, jobs, attempt, uploads)]))
}
