import type { Region } from '../structure/region.js'
import type { Candidate } from './candidate.js'
import { wasLetFail } from './job-log.js'
import { distanceOf, firstAfter, isInEpilogue, NEAR, Strength, strengthOf } from './strength.js'

export interface Criterion {
  readonly name: string
  /** The higher, the better. */
  readonly score: (candidate: Candidate) => number
}

/** Where a candidate lies, as against where the job stopped. */
export enum Proximity {
  Elsewhere,
  LaterFailedStep,
  /** In a file that says nothing of the job's outcome, such as a test report, but enough to show a failure. */
  OtherFile,
  StoppingStep,
  StoppingStepOfOwnLog,
}

export const BY_STRENGTH: Criterion = { name: 'strength of evidence', score: strengthOf }
export const BY_POSITION: Criterion = {
  name: 'position',
  score: (each) => (isFirstBest(each) ? -each.start : each.end),
}

/** The first criterion in which two candidates differ decides between them. */
export const CRITERIA: readonly Criterion[] = [
  { name: 'not cleared', score: ({ clearedBy }) => Number(clearedBy === undefined) },
  { name: 'in the step that stopped the job', score: proximityOf },
  BY_STRENGTH,
  { name: 'in a task that failed', score: (candidate) => Number(isInFailedTask(candidate)) },
  BY_POSITION,
]

/** Best first. */
export function rank(candidates: readonly Candidate[], criteria = CRITERIA): Candidate[] {
  return candidates
    .map((candidate) => ({ candidate, scores: criteria.map(({ score }) => score(candidate)) }))
    .sort((a, b) => compareScores(a.scores, b.scores))
    .map(({ candidate }) => candidate)
}

/** Runners and compilers go on after a failure, and the rest often follow from it. Other programs stop at theirs. */
function isFirstBest(candidate: Candidate): boolean {
  const strength = strengthOf(candidate)
  return (
    strength >= Strength.Finding ||
    strength === Strength.Result ||
    candidate.kind === 'object' ||
    isInEpilogue(candidate)
  )
}

export function compareScores(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((score, place) => score !== b[place])
  return (b[at] ?? 0) - (a[at] ?? 0)
}

export function decidingCriterion(a: Candidate, b: Candidate): string | undefined {
  return CRITERIA.find(({ score }) => score(a) !== score(b))?.name
}

export function proximityOf(candidate: Candidate): Proximity {
  const { log, regions } = candidate
  if (!log.saysFailed) return standsAlone(candidate) ? Proximity.OtherFile : Proximity.Elsewhere
  const failed = log.failedRegions
  const own = failed.find((region) => regions.includes(region))
  if (candidate.kind === 'object' && !own) return Proximity.OtherFile
  if (!own && failed.length > 0) return Proximity.Elsewhere
  if (own?.isDoubtful && failed.some(({ isDoubtful }) => !isDoubtful)) return Proximity.Elsewhere
  // Once a step has failed, later ones often fail for want of what it should have made.
  const stopsTheJob = (step: Region): boolean => !step.isIndependent && !step.isDoubtful && !wasLetFail(log, step)
  if (own?.name && failed.some((step) => step.end < own.start && stopsTheJob(step))) return Proximity.LaterFailedStep
  return log.isOwnLog ? Proximity.StoppingStepOfOwnLog : Proximity.StoppingStep
}

/** Whether the stage or task around it failed, by its own result or by its runner's notice. */
export function isInFailedTask(candidate: Candidate): boolean {
  const { regions, task, log } = candidate
  if (regions.some(({ kind, outcome }) => kind === 'stage' && outcome === 'failed')) return true
  return task !== '' && firstAfter(candidate, log.notices) !== undefined
}

/** Whether a candidate shows a failure even where nothing says that the job failed. */
export function standsAlone(candidate: Candidate): boolean {
  const { kind, log, clearedBy } = candidate
  if (clearedBy) return false
  if (kind === 'object' || kind === 'test' || candidate.cause !== undefined) return true
  const strength = strengthOf(candidate)
  if (strength < Strength.Error || candidate.failures[0]?.kind === 'change' || firstAfter(candidate, log.successes))
    return false
  return strength >= Strength.Finding || distanceOf(candidate) <= (strength >= Strength.Known ? NEAR : 2)
}
