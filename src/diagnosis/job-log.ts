import type { Baseline, Versions } from '../records/baseline.js'
import type { Block } from '../structure/errors/block.js'
import type { LooseText } from '../structure/errors/loose-lines.js'
import type { FinishedOutline } from '../structure/outline.js'
import type { InRegions, Region } from '../structure/region.js'
import type { FileNote } from './analysers/analyser.js'
import type { RuleMatch } from './collect/rule-matches.js'

/** All that is kept of a log once it has been scanned. But for its rules and its baseline, it must stay plain data. */
export interface ScannedLog extends LooseText {
  readonly source: string
  readonly outline: FinishedOutline
  readonly matches: readonly RuleMatch[]
  /** The steps and stages that failed, in order. */
  readonly failedRegions: readonly Region[]
  /** What the log says of its job, or else its steps or its build tool do. */
  readonly saysFailed: boolean
  /** What the same job prints when it passes, if that is known, and the stretches of error text that are not in it. */
  readonly baseline: Baseline | undefined
  readonly newLines: readonly (Pick<Block, 'excerpt' | 'end'> & InRegions)[]
  /** Read only if the baseline has some to compare them with. */
  readonly versions: Versions
  readonly notes: readonly FileNote[]
  /** How many errors the limit on findings left out, and the other limits that the log ran into. */
  readonly lost: number
  readonly warnings: readonly string[]
}

/** One of a job's files, with what the CI system says of it. */
export interface JobLog extends ScannedLog {
  /** The job's own log, as against an artifact or a local file. */
  readonly isOwnLog: boolean
  readonly url: string | undefined
  readonly reportedSteps: readonly ReportedStep[]
}

export interface ReportedStep {
  readonly number: number
  readonly name: string
  readonly failed: boolean
  /** Where its script begins, from the repository's root, if the workflow file is known. */
  readonly directory?: string | undefined
  /** Milliseconds since the epoch, exact to the second. */
  readonly startedAt: number
  readonly completedAt: number
}

/** The CI system's account of the step that was running at some time. */
export function reportedStepAt(log: JobLog, step: Region | undefined, timestamp: string): ReportedStep | undefined {
  const time = Date.parse(timestamp || (step?.timestamp ?? ''))
  // GitHub gives times to the second, so several steps may fit. The name or the outcome then decides.
  const fitting = log.reportedSteps.filter(
    ({ startedAt, completedAt }) => time >= startedAt && time < completedAt + 1000,
  )
  const hasFailed = step?.outcome === 'failed'
  return (
    fitting.find(({ name }) => name === step?.name) ?? fitting.find(({ failed }) => failed === hasFailed) ?? fitting[0]
  )
}

/** Under `continue-on-error` a step fails in the log, and passes in GitHub's account. */
export function wasLetFail(log: JobLog, step: Region | undefined, timestamp = ''): boolean {
  return log.reportedSteps.some(({ failed }) => failed) && reportedStepAt(log, step, timestamp)?.failed === false
}
