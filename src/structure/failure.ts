import type { Excerpt } from '../records/excerpt.js'
import { hasPassed, type InRegions } from './region.js'
import type { TestAddress } from './tests/address.js'

export interface Location {
  readonly path: string
  readonly line: number
}

/**
 * `crash` ended its process; `trace` is a stack trace that may only have been logged. `change` is a file that Git shows
 * as changed, which is a failure only where a step stops on it.
 */
export type FailureKind = 'test' | 'compile' | 'lint' | 'change' | 'crash' | 'trace'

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
  /** Its only fault is that a formatter or a hook would write the file anew. */
  readonly rewrite?: { readonly by: string; readonly verb: 'reformat' | 'change' } | undefined
  /** Its tool says that it can fix some of what it found. */
  isFixable?: boolean
  /** The test passed when it was run again. */
  passedOnRetry?: boolean
  address?: TestAddress | undefined
  /** It is from a file of results, which spells a test's name otherwise than the runner's log does. */
  readonly isFromResults?: boolean
}

export interface Failure extends FailureReport, InRegions {
  readonly task: string
  /** The same for those printed under one notice of a folder. It tells the packages of a step apart. */
  readonly section: string
}

export function isExpendableFailure(failure: Failure): boolean {
  return failure.kind === 'trace' || hasPassed(failure)
}
