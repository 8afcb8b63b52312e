export type Outcome = 'failed' | 'passed' | 'unknown'

/** Outermost first: the job, a CI step, a stage or task within it, one run of a test suite, one test. */
export type RegionKind = 'job' | 'step' | 'stage' | 'suite' | 'test'

/** A stretch of a log with an outcome. It is filled in as the log goes on, so read it only after the scan. */
export interface Region {
  readonly id: number
  readonly kind: RegionKind
  /** The index of its first record, that record's line and, for a step, its timestamp. */
  readonly start: number
  readonly line: number
  readonly timestamp: string
  /** The index of its last record; infinite while it is open. */
  readonly end: number
  /** Only `Outline.conclude` sets it. */
  readonly outcome: Outcome
  /** Empty when the log gives none. */
  name: string
  /** The lines of a step's script, as the runner echoed them. Not kept once the step has passed. */
  script?: readonly string[] | undefined
  /** The indexes of the first record after that echo and, if the runner repeats the script, of where it does so. */
  outputStart?: number
  outputEnd?: number
  /** Where it ran, from the repository's root, if the log says. */
  directory?: string | undefined
  /** The runner's own work, before anything of the repository's has run. */
  isPreparation?: boolean
  /** The CI system goes on to the next step when this one fails, so its place in the order means nothing. */
  isIndependent?: boolean
  /** It flagged an error and then reported a success, so the job may have gone on as usual. */
  isDoubtful?: boolean
  /** In a suite, how many tests passed before the first failure and, once there was one, how many since. */
  passes?: { before: number; since?: number }
}

export interface InRegions {
  /** Outermost first, from the step on. */
  readonly regions: readonly Region[]
}

export function hasPassed({ regions }: InRegions): boolean {
  return regions.some((region) => region.outcome === 'passed')
}

export function isInPassedTest({ regions }: InRegions): boolean {
  return regions.some(({ kind, outcome }) => (kind === 'test' || kind === 'suite') && outcome === 'passed')
}

/** The index of the first record after a step's echoed script. */
export function outputStartOf({ outputStart, start }: Region): number {
  return outputStart ?? start
}
