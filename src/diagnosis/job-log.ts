import type { Observations } from './observe/observations.js'

/** One of a job's files, with what the CI system says of it. */
export interface JobLog extends Observations {
  /** The job's own log, as against an artifact or a local file. */
  readonly isOwnLog: boolean
  readonly url: string | undefined
  readonly reportedSteps: readonly ReportedStep[]
}

export interface ReportedStep {
  readonly number: number
  readonly name: string
  readonly failed: boolean
  /** Milliseconds since the epoch, exact to the second. */
  readonly startedAt: number
  readonly completedAt: number
}
