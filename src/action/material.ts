import type { JobRequest } from '../analysis/request.js'
import { possibleOwners } from '../github/artifact-owners.js'
import { contentOf, listArtifacts } from '../github/artifacts.js'
import type { GitHubClient } from '../github/client.js'
import { failureNoticeInputs } from '../github/failure-notices.js'
import { logOf, type WorkflowJob } from '../github/jobs.js'
import { globInputs } from '../sources/globs.js'
import type { Input } from '../sources/input.js'
import type { ReadProblems } from './read-problems.js'
import { isListed, suspectsOf, type Scope } from './scope.js'
import type { Step } from './step.js'

export interface Material {
  readonly jobs: readonly JobRequest[]
  readonly unreadArtifacts: UnreadArtifacts
}

export interface UnreadArtifacts {
  /** Names that the `artifacts` input leaves out. */
  readonly filteredOut: string[]
  /** Names of what came from another job or an earlier attempt. */
  readonly unrelated: string[]
}

interface SortedArtifacts {
  readonly toRead: { readonly input: Input; readonly owners: readonly WorkflowJob[] }[]
  readonly unread: UnreadArtifacts
}

/** Decides what is read for each job. Nothing is downloaded until the analysis opens it. */
export async function gatherMaterial(
  client: GitHubClient,
  step: Step,
  scope: Scope,
  problems: ReadProblems,
): Promise<Material> {
  const { settings, environment } = step
  const local = await globInputs(settings.paths, environment.workspace)
  problems.all.push(...local.problems)
  const artifacts = await sortArtifacts(client, step, scope, problems)

  const suspects = suspectsOf(scope)
  // With no failure to explain, local files are still worth reading for what the step's own job recovered from.
  const readsGreenJob = suspects.length === 0 && scope.ownJob.state === 'passed' && local.inputs.length > 0
  const readers = readsGreenJob ? [scope.ownJob] : suspects
  // A job's own log cannot be had while it runs.
  const readsLogs = settings.jobLogs && scope.kind === 'run'

  const jobs = [...new Set([...scope.jobs, ...readers])]
    .filter((job) => job.state !== 'skipped')
    .map((job) => ({
      id: String(job.id),
      name: job.name,
      url: job.url,
      outcome: job.state === 'failed' || job.state === 'passed' ? job.state : undefined,
      log: readsLogs && job.state === 'failed' && isListed(job) ? logOf(client, job) : undefined,
      steps: job.steps,
      inputs: [
        ...failureNoticeInputs(job),
        ...artifacts.toRead.filter(({ owners }) => owners.includes(job)).map(({ input }) => input),
        ...(readers.includes(job) ? local.inputs : []),
      ],
    }))
  return { jobs, unreadArtifacts: artifacts.unread }
}

async function sortArtifacts(
  client: GitHubClient,
  { settings, run }: Step,
  scope: Scope,
  problems: ReadProblems,
): Promise<SortedArtifacts> {
  const sorted: SortedArtifacts = { toRead: [], unread: { filteredOut: [], unrelated: [] } }
  const suspects = suspectsOf(scope)
  // Every leg of a matrix would download every other leg's artifacts.
  if (settings.artifacts === 'none' || scope.kind === 'matrix-leg' || suspects.length === 0) return sorted

  const listed = await problems.tolerate("The run's artifacts could not be listed", () => listArtifacts(client, run.id))
  const allJobs = [...scope.jobs, ...scope.bystanders]
  for (const artifact of listed ?? []) {
    const owners = possibleOwners(artifact, allJobs, run.attempt).filter((job) => suspects.includes(job))
    if (!settings.artifacts(artifact.name)) sorted.unread.filteredOut.push(artifact.name)
    else if (owners.length === 0) sorted.unread.unrelated.push(artifact.name)
    else sorted.toRead.push({ input: contentOf(client, run, artifact), owners })
  }
  return sorted
}
