import { listBranchRuns } from '../github/branch-runs.js'
import { listJobs, type WorkflowJob } from '../github/jobs.js'
import type { PullRequest } from '../github/pull-requests.js'
import type { WorkflowRun } from '../github/runs.js'
import type { LookUp } from './look-up.js'
import type { BaseWindow } from './past-job-result.js'

export interface PastJob extends WorkflowJob {
  readonly runId: number
  readonly runUrl: string
  readonly commit: string
}

/** The jobs that passed or failed before, newest first. */
export interface Survey {
  readonly attempts: readonly PastJob[]
  /** Of a branch that has no pull request and is not the base, back to its last green run. */
  readonly ownBranch: readonly PastJob[]
  readonly base: readonly PastJob[]
  readonly window?: BaseWindow
}

const MAX_BASE_RUNS = 20
const LATEST_RUNS = 3
const REQUESTS_KEPT_FOR_LOGS = 12

export const NO_SURVEY: Survey = { attempts: [], ownBranch: [], base: [] }

/** `pull` is null if the run is known to have none. */
export async function survey(
  lookUp: LookUp,
  run: WorkflowRun,
  pull: PullRequest | null | undefined,
  defaultBranch: string | undefined,
): Promise<Survey> {
  const ownJobs = run.attempt > 1 ? await jobsOf(lookUp, run) : []
  // Without them it is not known whether the failure has survived a re-run.
  if (!ownJobs) return NO_SURVEY
  const attempts = ownJobs.filter(({ attempt = run.attempt }) => attempt < run.attempt)

  const branch = run.baseBranch ?? pull?.baseBranch ?? (pull === undefined ? undefined : defaultBranch)
  const own = pull === null && run.branch?.name !== branch ? run.branch?.name : undefined
  const ownBranch = own === undefined ? [] : await sinceLastGreen(lookUp, await runsOn(own, lookUp, run))
  if (branch === undefined) return { attempts, ownBranch, base: [] }
  const { base, runCount } = await surveyBase(lookUp, await runsOn(branch, lookUp, run))
  return { attempts, ownBranch, base, window: { branch, runCount, ...(isRunOf(branch, run) && { isOwn: true }) } }
}

async function runsOn(branch: string, lookUp: LookUp, run: WorkflowRun): Promise<WorkflowRun[]> {
  const { workflowPath } = run
  if (workflowPath === undefined) return []
  const listed = (await lookUp.ask((client) => listBranchRuns(client, workflowPath, branch))) ?? []
  // Later runs of the run's own branch hold its change too.
  return listed.filter(({ id }) => !isRunOf(branch, run) || id < run.id).slice(0, MAX_BASE_RUNS)
}

function isRunOf(branch: string, run: WorkflowRun): boolean {
  return run.branch?.name === branch && !run.event.startsWith('pull_request')
}

async function sinceLastGreen(lookUp: LookUp, runs: readonly WorkflowRun[]): Promise<PastJob[]> {
  const green = runs.find(({ conclusion }) => conclusion === 'success')
  const failed = runs.slice(0, green && runs.indexOf(green)).slice(0, LATEST_RUNS - 1)
  const jobs: PastJob[] = []
  for (const run of green ? [...failed, green] : failed) jobs.push(...((await jobsOf(lookUp, run)) ?? []))
  return jobs
}

async function surveyBase(
  lookUp: LookUp,
  runs: readonly WorkflowRun[],
): Promise<{ base: PastJob[]; runCount: number }> {
  const base: PastJob[] = []
  let runCount = 0
  for (const [index, baseRun] of runs.entries()) {
    if (isWorthListing(index, runs)) {
      const jobs = lookUp.requestsLeft > REQUESTS_KEPT_FOR_LOGS ? await jobsOf(lookUp, baseRun) : undefined
      // The window ends here, as a gap in it could hide a failure.
      if (!jobs) break
      base.push(...jobs)
    }
    runCount++
  }
  return { base, runCount }
}

/** A green run may have skipped the job, so its jobs are listed where a pass would decide something. */
function isWorthListing(index: number, runs: readonly WorkflowRun[]): boolean {
  const withPrevious = runs.slice(index, index + 2)
  const followsOrHasFailure = withPrevious.some(({ conclusion, attempt }) => conclusion !== 'success' || attempt > 1)
  const isLastGreen = index === runs.findIndex(({ conclusion }) => conclusion === 'success')
  return index < LATEST_RUNS || followsOrHasFailure || isLastGreen
}

async function jobsOf(lookUp: LookUp, run: WorkflowRun): Promise<PastJob[] | undefined> {
  const jobs = await lookUp.ask((client) => listJobs(client, run.id, 'all'))
  // A name is all that ties a job to its past, so namesakes cannot be told apart.
  const hasNamesake = (job: WorkflowJob): boolean =>
    jobs?.some((other) => other !== job && other.name === job.name && other.attempt === job.attempt) ?? false
  return jobs
    ?.filter((job) => (job.state === 'passed' || job.state === 'failed') && !hasNamesake(job))
    .map((job) => ({ ...job, runId: run.id, runUrl: run.url, commit: run.headSha }))
    .sort((a, b) => (b.attempt ?? 1) - (a.attempt ?? 1))
}
