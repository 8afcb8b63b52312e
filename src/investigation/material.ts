import type { InputReader } from '../analysis/input-reader.js'
import type { JobRequest } from '../analysis/request.js'
import { contentOf, listArtifacts } from '../github/artifacts.js'
import type { GitHubClient } from '../github/client.js'
import type { FailureNotices } from '../github/failure-notices.js'
import type { WorkflowJob } from '../github/jobs.js'
import type { Past } from '../history/past.js'
import type { Input } from '../sources/input.js'
import { lastUploadTimeOf } from './artifact-owners.js'
import { JobLogs } from './job-logs.js'
import type { ReadProblems } from './read-problems.js'
import type { RunRequest } from './run-request.js'
import { isListed, jobsToExplain, type Scope } from './scope.js'
import { sortArtifacts } from './sort-artifacts.js'

export interface Material {
  readonly jobs: readonly JobRequest[]
  readonly reportSources: readonly Input[]
  readonly unreadArtifacts: UnreadArtifacts
}

export interface UnreadArtifacts {
  /** Names that the `artifacts` input leaves out. */
  readonly filteredOut: string[]
  /** Names of what came from another job or an earlier attempt. */
  readonly unrelated: string[]
}

/** What the material is fetched with. */
export interface MaterialSources {
  readonly client: GitHubClient
  readonly reader: InputReader
  readonly past: Past
  readonly notices: FailureNotices
  readonly problems: ReadProblems
}

interface ChosenArtifacts {
  readonly toRead: { readonly input: Input; readonly owners: readonly WorkflowJob[] }[]
  readonly unread: UnreadArtifacts
}

/** A report says whose it is, so it is worth reading even when the rest of its name suggests a job that passed. */
const MAY_HOLD_A_REPORT = /faultmark/i

/** Decides what is read for each job. Of that, only the jobs' logs are downloaded here. */
export async function gatherMaterial(request: RunRequest, scope: Scope, sources: MaterialSources): Promise<Material> {
  const { local } = request
  const { client, reader, past, notices, problems } = sources
  problems.all.push(...local.problems)

  const { ownJob } = scope
  const explained = jobsToExplain(scope)
  // A job's own log cannot be had while it runs.
  const readsLogs = request.jobLogs && scope.kind === 'run'
  const logs = readsLogs ? new JobLogs(explained.filter(isListed), client, reader, past) : undefined
  await logs?.readAhead('those held')
  // In run scope the local files are shared by all the failed jobs, so no one job's baseline fits them.
  if (scope.kind === 'job' && ownJob) past.applyBaseline(ownJob, local.inputs)
  const artifacts = await chooseArtifacts(request, scope, logs, sources)

  // With no failure to explain, local files are still worth reading for what the step's own job recovered from.
  const readsGreenJob = explained.length === 0 && ownJob?.state === 'passed' && local.inputs.length > 0
  const readers = readsGreenJob ? [ownJob] : explained

  const jobs = [...new Set([...scope.jobs, ...readers])]
    .filter((job) => !['skipped', 'allowed', 'ignored'].includes(job.state))
    .map((job) => ({
      id: String(job.id),
      name: job.name,
      url: job.url,
      outcome: job.state === 'failed' || job.state === 'passed' ? job.state : undefined,
      log: logs?.inputs.get(job),
      inPlaceOfLog: notices.inPlaceOfLog(job),
      followsFailure: explained.some((other) => other !== job && startedAfter(job, other)),
      steps: job.steps,
      inputs: [
        ...notices.found(job),
        ...artifacts.toRead.filter(({ owners }) => owners.includes(job)).map(({ input }) => input),
        ...(readers.includes(job) ? local.inputs : []),
      ],
    }))
  return { jobs, reportSources: artifacts.toRead.map(({ input }) => input), unreadArtifacts: artifacts.unread }
}

async function chooseArtifacts(
  { artifacts: isWanted, run, part }: RunRequest,
  scope: Scope,
  logs: JobLogs | undefined,
  { client, problems }: MaterialSources,
): Promise<ChosenArtifacts> {
  const chosen: ChosenArtifacts = { toRead: [], unread: { filteredOut: [], unrelated: [] } }
  // Every leg of a matrix would download every other leg's artifacts.
  if (isWanted === 'none' || scope.kind === 'matrix-leg' || jobsToExplain(scope).length === 0) return chosen

  const until = part?.isSuperseded ? lastUploadTimeOf([...scope.jobs, ...scope.bystanders]) : Infinity
  const listed =
    (await problems.tolerate("The run's artifacts could not be listed", () => listArtifacts(client, run.id, until))) ??
    []
  chosen.unread.filteredOut.push(...listed.map(({ name }) => name).filter((name) => !isWanted(name)))
  const wanted = listed.filter(({ name }) => isWanted(name))
  if (wanted.length > 0) await logs?.readAhead('all')
  const sorted = await sortArtifacts(wanted, { scope, attempt: run.attempt, listed, logs })
  for (const { artifact, owners, mayBeOfFailedJob } of sorted) {
    if (owners.length > 0 || (mayBeOfFailedJob && MAY_HOLD_A_REPORT.test(artifact.name))) {
      chosen.toRead.push({ input: contentOf(client, run, artifact), owners })
    } else {
      chosen.unread.unrelated.push(artifact.name)
    }
  }
  return chosen
}

function startedAfter({ startedAt }: WorkflowJob, { completedAt }: WorkflowJob): boolean {
  return startedAt !== undefined && completedAt !== undefined && startedAt >= completedAt
}
