import type { Location } from '../diagnosis/finding.js'
import type { ReportedStep } from '../diagnosis/job-log.js'
import type { Run } from '../report/report.js'
import type { Input, ReadProblem } from '../sources/input.js'
import type { Checkout } from '../structure/ci/checkout.js'

export type { ReportedStep }

/** Gives a place's line in the run's commit. `checkout` is what the job's log says that it ran on. */
export type Renumbering = (location: Location, checkout: Checkout | undefined) => Promise<number>

export interface AnalysisRequest {
  readonly run?: Run
  readonly jobs: readonly JobRequest[]
  /** Searched for saved reports, which say whose they are. Other files in them count only for a job that lists them. */
  readonly reportSources?: readonly Input[]
  /** What went wrong while the inputs were being listed. */
  readonly problems?: readonly ReadProblem[]
  /**
   * Lists the repository's files, or gives undefined when they cannot be listed.
   * Called at most once, and only if a log names a file. With a list, every location in the report is on it.
   */
  readonly listRepositoryFiles?: () => Promise<readonly string[] | undefined>
  /** The list is then set aside unless the logs name some file on it. */
  readonly mayBeOtherRepository?: boolean
  /** They are preferred where a path is ambiguous, and among the frames of a trace. */
  readonly changedFiles?: ReadonlySet<string>
  readonly renumber?: Renumbering | undefined
}

export interface JobRequest {
  readonly id: string
  readonly name: string
  readonly url?: string
  /** What the CI system says of the job, which overrides what its logs suggest. */
  readonly outcome?: 'failed' | 'passed'
  /** The job's own log. */
  readonly log?: Input
  /** Read only if `log` turns out to be missing. */
  readonly inPlaceOfLog?: Input
  /** It started only once another job had failed, as one that needs that job does. */
  readonly followsFailure?: boolean
  /** The CI system's account of the steps in `log`, which gives evidence its step name and deep link. */
  readonly steps?: readonly ReportedStep[]
  /** Logs of the same job when it passed. What they print too is not blamed. */
  readonly baseline?: readonly Input[]
  /** Artifacts and local files. One that several jobs list is read once. */
  readonly inputs: readonly Input[]
}

export function inputsOf({ log, inputs }: JobRequest): Input[] {
  return log ? [log, ...inputs] : [...inputs]
}
