export type Outcome = 'failed' | 'passed' | 'unknown'

/** Outermost first: a CI step, a stage or container within it, one run of a test suite, one test. */
export type ScopeKind = 'step' | 'stage' | 'suite' | 'test'

/** A stretch of a log with an outcome. It is filled in as the log goes on, so read it only after the scan. */
export interface Scope {
  readonly id: number
  readonly kind: ScopeKind
  /** The index of its first record, that record's line and, for a step, its timestamp. */
  readonly start: number
  readonly line: number
  readonly timestamp: string
  /** The index of its last record; infinite while it is open. */
  end: number
  /** Empty when the log gives none. */
  name: string
  outcome: Outcome
  /** The runner's own work, before anything of the repository's has run. */
  isPreparation?: boolean
  /** In a suite that has had a failure, how many tests passed before the first one, and how many since. */
  passes?: { readonly beforeFirstFailure: number; since: number }
}
