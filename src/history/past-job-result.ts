import type { Finding, PastRun } from '../report/report.js'

/** One time that a job ran to a pass or a failure. */
export interface PastJobResult {
  readonly run: PastRun
  readonly commit: string
  readonly passed: boolean
  /** The names of the steps that it got to. */
  readonly steps: readonly string[]
  /** What the log of a failure shows. Absent when it was not read to its end. */
  readonly findings?: readonly Finding[]
}

/** What is known of a job that has failed now. */
export interface JobHistory {
  readonly failedSteps: readonly string[]
  /** What its log shows with no artifact beside it, which is how the results' logs are read. */
  readonly logFindings: readonly Finding[]
  /** In the other attempts of this run, newest first. */
  readonly attempts: readonly PastJobResult[]
  /** On the base branch, newest first. */
  readonly base: readonly PastJobResult[]
}

/** Where a job's present run of failures on the base branch began. */
export interface Breakage {
  readonly firstFailure: PastJobResult
  readonly lastPass: PastJobResult
}

/** The stretch of the base branch that was looked at. */
export interface BaseWindow {
  readonly branch: string
  readonly runCount: number
  /** The present run is of that very branch. */
  readonly isOwn?: true
}
