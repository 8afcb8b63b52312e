import { matrixOf, type WorkflowJob } from '../github/jobs.js'
import type { PastJob, Survey } from './survey.js'

/** The jobs that one failed job is compared with. */
export interface ComparedJobs {
  readonly attempts: readonly PastJob[]
  readonly base: readonly PastJob[]
  readonly lastPass: PastJob | undefined
  /** The job whose log is its baseline: its last pass, or another leg of its matrix. */
  readonly green: WorkflowJob | undefined
}

/** The budget would not reach far into any job's past if a whole matrix shared it. */
const MAX_JOBS_WITH_LOGS = 5

/** `peers` are the jobs of its own run. */
export function comparedJobsOf(job: WorkflowJob, peers: readonly WorkflowJob[], survey: Survey): ComparedJobs {
  const isUnique = !peers.some(({ id, name }) => id !== job.id && name === job.name)
  const isSameJob = ({ name }: WorkflowJob): boolean => isUnique && name === job.name
  const attempts = survey.attempts.filter(isSameJob)
  const base = survey.base.filter(isSameJob)
  const matrix = matrixOf(job)
  const siblings = peers.filter((peer) => matrix !== undefined && matrixOf(peer) === matrix)
  const hasPassed = ({ state }: WorkflowJob): boolean => state === 'passed'
  const lastPass = [...attempts, ...survey.ownBranch.filter(isSameJob), ...base].find(hasPassed)
  return { attempts, base, lastPass, green: lastPass ?? siblings.find(hasPassed) }
}

export function failuresAmong({ base }: ComparedJobs): PastJob[] {
  return base.filter(({ state }) => state === 'failed')
}

/** Every job's baseline, then every job's latest failure, and so on back. */
export function logsByWorth(all: readonly ComparedJobs[]): WorkflowJob[] {
  return all
    .slice(0, MAX_JOBS_WITH_LOGS)
    .flatMap((each) => [each.green, ...failuresAmong(each)].flatMap((job, rank) => (job ? { job, rank } : [])))
    .sort((a, b) => a.rank - b.rank)
    .map(({ job }) => job)
}
