import type { Excerpt } from '../records/excerpt.js'
import type { Scope } from './scope.js'

export interface Location {
  readonly path: string
  readonly line: number
}

/** `crash` ended its process; `trace` is a stack trace that may only have been logged. */
export type FailureKind = 'test' | 'compile' | 'lint' | 'crash' | 'trace'

/** What a tool reported as failed, in a form that its reader knows. A later, fuller report may improve it. */
export interface FailureReport {
  readonly kind: FailureKind
  readonly tool: string
  /** The test's name; empty for other kinds. */
  name: string
  message: string
  excerpt: Excerpt
  /** The indexes of the records that hold the error itself. Only what matches there can name its cause. */
  start: number
  end: number
  /** As the log spells them, best first. */
  locations: Location[]
}

export interface Failure extends FailureReport {
  readonly scopes: readonly Scope[]
  /** The test passed when it was run again. */
  passedOnRetry: boolean
}
