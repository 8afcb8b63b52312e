import type { Involved } from '../diagnosis/finding.js'
import type { Diff } from '../github/diffs.js'
import type { PastOfCause } from '../history/past.js'
import type { Finding } from '../report/report.js'

/** Where something is written in a file. */
export interface Lines {
  readonly line: number
  readonly lastLine: number
}

/** All that is known of a cause, for telling whose it is. */
export interface CauseFacts extends Omit<PastOfCause, 'history'> {
  readonly cause: Finding
  readonly involved: Involved
  /** It is whole only if the change is known for every one of the cause's jobs. */
  readonly diff: Diff
  readonly hasPull: boolean
  /** The address of the repository, and its files if they could be listed. */
  readonly repository: { readonly url: string; readonly files: readonly string[] }
  readonly workflow: {
    readonly path: string | undefined
    readonly failedSteps: readonly Lines[]
    readonly otherJobs: readonly Lines[]
  }
}
