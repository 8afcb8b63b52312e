import type { Involved } from '../diagnosis/finding.js'
import type { Diff } from '../github/diffs.js'
import type { PastOfCause } from '../history/past.js'
import type { Finding } from '../report/report.js'
import type { Layout } from './layout.js'

/** Where something is written in a file. */
export interface Lines {
  readonly line: number
  readonly lastLine: number
}

/** All that is known of a cause, for telling whose it is. */
export interface CauseFacts extends Omit<PastOfCause, 'history'> {
  readonly cause: Finding
  readonly involved: Involved
  /** The paths that any step of its jobs names, by the log or by the workflow file. */
  readonly pathsInUse: ReadonlySet<string>
  /** It is whole only if the change is known for every one of the cause's jobs. */
  readonly diff: Diff
  readonly hasPull: boolean
  readonly repositoryUrl: string
  readonly layout: Layout
  readonly workflow: {
    readonly path: string | undefined
    readonly failedSteps: readonly Lines[]
    readonly otherJobs: readonly Lines[]
    /** Its job is written in another workflow, which this one calls. */
    readonly isCalled: boolean
  }
}
