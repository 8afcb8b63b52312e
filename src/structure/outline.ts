import { sizeOf } from '../records/excerpt.js'
import { directoryIn } from '../records/prefixes.js'
import { preceding, type LogRecord } from '../records/record.js'
import { BoundedList } from './bounded-list.js'
import type { Checkout } from './ci/checkout.js'
import type { DirectoryNotice } from './directories.js'
import { isExpendableFailure, type Failure, type FailureReport } from './failure.js'
import type { ClusterEvent } from './kubernetes/event.js'
import type { Outcome, Region, RegionKind } from './region.js'

/** What must be dealt with while its record is still in reach. */
export interface OutlineObserver {
  /** A step or stage ended with `last`, and is not known to have passed. */
  regionEnded(region: Region, last: LogRecord): void
  clusterEvent(event: ClusterEvent): void
}

/** What remains of an outline when its log has ended. */
export interface FinishedOutline extends Readonly<Pick<Outline, 'job' | 'isJob' | 'isMachineShared' | 'checkout'>> {
  readonly steps: readonly Region[]
  readonly failures: readonly Failure[]
  readonly directories: readonly DirectoryNotice[]
  readonly uploadedArtifactIds: readonly number[]
}

type OpenKind = Exclude<RegionKind, 'job'>
type Writable = { -readonly [Key in keyof Region]: Region[Key] }
type Position = Pick<LogRecord, 'index' | 'line' | 'timestamp'>
type Task = Pick<LogRecord, 'task'>

const MAX_TASKS = 500
/** GitHub's limit for one job. */
const MAX_UPLOADS = 500
const START: Position = { index: 0, line: 1, timestamp: '' }

/** The structure of one log, which the readers of all formats draw up together. */
export class Outline {
  private regionCount = 0
  readonly job = this.newRegion('job', '', START)
  /** It is a CI job's log, as against what one program wrote. */
  isJob = false
  /** The runner found an earlier job's checkout, so other jobs use the same machine. */
  isMachineShared = false
  /** The CI system has had its last word. */
  hasJobEnded = false
  checkout: Checkout | undefined
  /** Steps and stages, in the order in which they began. */
  readonly steps: BoundedList<Region>
  readonly failures: BoundedList<Failure>
  readonly directories: BoundedList<DirectoryNotice>
  readonly uploadedArtifactIds = new Set<number>()
  /** By kind and then by task: tasks run side by side, each with its own suite and test. The rest have no task. */
  private readonly open: Record<OpenKind, Map<string, Region>> = {
    step: new Map(),
    stage: new Map(),
    suite: new Map(),
    test: new Map(),
  }
  private readonly taskStages = new Map<string, Region>()
  private readonly latestFailures = new Map<string, Failure>()
  private readonly sections = new Map<string, string>()
  private latestRegions: readonly Region[] = []
  /** Where the last step ended, and so where an unannounced one would begin. */
  private afterLastStep = START

  /** Its lists are sized by how many `findings` the log may keep. */
  constructor(
    readonly observer: OutlineObserver,
    findings: number,
  ) {
    this.steps = new BoundedList(findings / 2, (step) => step.outcome === 'passed')
    this.directories = new BoundedList(findings / 2, () => true)
    this.failures = new BoundedList(findings / 2, isExpendableFailure, ({ excerpt }) => sizeOf(excerpt))
  }

  result(): FinishedOutline {
    const { job, isJob, isMachineShared, checkout } = this
    return {
      ...{ job, isJob, isMachineShared, checkout },
      steps: [...this.steps],
      failures: [...this.failures],
      directories: [...this.directories],
      uploadedArtifactIds: [...this.uploadedArtifactIds],
    }
  }

  /** The one rule for outcomes: a failure stands, whatever is said before or after it. */
  conclude(region: Region, outcome: Outcome): void {
    if (outcome === 'unknown' || region.outcome === 'failed') return
    ;(region as Writable).outcome = outcome
    if (outcome === 'passed' && region.script) region.script = undefined
  }

  endJob(outcome: Outcome): void {
    this.conclude(this.job, outcome)
    this.hasJobEnded = true
  }

  /** The step under way. Whatever lies outside the announced steps is in one without a name. */
  get step(): Region {
    let step = this.open.step.get('')
    if (!step) this.open.step.set('', (step = this.newRegion('step', '', this.afterLastStep)))
    return step
  }

  current(kind: OpenKind, record: Task): Region | undefined {
    return this.open[kind].get(taskFor(kind, record))
  }

  /** Opens a region at `record`. An open one of that kind ends before it, with the outcome it has. */
  begin(kind: OpenKind, name: string, record: LogRecord): Region {
    const task = taskFor(kind, record)
    if (kind === 'test') this.endTest(task, Math.max(record.index - 1, 0))
    else if (this.open[kind].has(task)) this.endIn(task, kind, record.previous() ?? record)
    const region = this.newRegion(kind, name, record)
    if (this.open[kind].size < MAX_TASKS) this.open[kind].set(task, region)
    return region
  }

  /** Closes the open region of that kind, and those within it, with `record` as its last. */
  end(kind: OpenKind, record: LogRecord, outcome: Outcome = 'unknown'): Region | undefined {
    const region = this.current(kind, record)
    if (region) this.conclude(region, outcome)
    this.endIn(taskFor(kind, record), kind, record)
    return region
  }

  /** The stage that a task stands for, begun if it is new. */
  stageOf(record: LogRecord): Region | undefined {
    const { task, prefix } = record
    let stage = this.taskStages.get(task)
    if (!stage && task !== '' && this.taskStages.size < MAX_TASKS) {
      this.taskStages.set(task, (stage = this.newRegion('stage', task, firstOfTask(record))))
      stage.directory = directoryIn(prefix)
    }
    return stage
  }

  /** Closes the stage of the task whose last record this is. Its name is then free for another. */
  endTask(last: LogRecord, outcome: Outcome): void {
    const stage = this.stageOf(last)
    if (!stage) return
    this.conclude(stage, outcome)
    this.close(stage, last)
    this.taskStages.delete(last.task)
  }

  /** The regions around a record, outermost first. */
  regionsOf(record: LogRecord): readonly Region[] {
    const { stage, suite, test } = this.open
    const { task } = record
    const regions = [this.step]
    const inner = [
      stage.get(''),
      this.stageOf(record),
      suite.get(task) ?? suite.get(''),
      test.get(task) ?? test.get(''),
    ]
    for (const region of inner) if (region) regions.push(region)
    // Findings keep these lists, so those in one place share one.
    const known = this.latestRegions
    const isKnown = regions.length === known.length && regions.every((region, place) => region === known[place])
    return isKnown ? known : (this.latestRegions = regions.slice())
  }

  /** Counts a result, in the order in which the tests ran. */
  countTest(record: Task, outcome: 'passed' | 'failed'): void {
    const suite = this.current('suite', record)
    if (!suite) return
    const passes = (suite.passes ??= { before: 0 })
    if (outcome === 'failed') passes.since ??= 0
    else if (passes.since === undefined) passes.before++
    else passes.since++
  }

  addFailure(report: FailureReport, record: LogRecord): Failure {
    const { task } = record
    const failure = Object.assign(
      { regions: this.regionsOf(record), task, section: this.sections.get(task) ?? '' },
      report,
    )
    this.failures.push(failure)
    this.setLatest(failure)
    return failure
  }

  /** Makes a fuller report of a known failure the one that counts. */
  improveFailure(failure: Failure, report: Partial<FailureReport>): void {
    this.setLatest(Object.assign(failure, report))
  }

  /** The failure whose error text holds the record. */
  failureAt({ index, task }: LogRecord): Failure | undefined {
    const failure = this.latestFailures.get(task)
    return failure && index >= failure.start && index <= failure.end ? failure : undefined
  }

  addDirectory(notice: DirectoryNotice): void {
    this.directories.push(notice)
    if (notice.side === 'below' && this.sections.size < MAX_TASKS)
      this.sections.set(notice.task, JSON.stringify(notice.folder))
  }

  addUpload(artifactId: number): void {
    if (this.uploadedArtifactIds.size < MAX_UPLOADS) this.uploadedArtifactIds.add(artifactId)
  }

  private setLatest(failure: Failure): void {
    if (this.latestFailures.size === MAX_TASKS) this.latestFailures.clear()
    this.latestFailures.set(failure.task, failure)
  }

  private endIn(task: string, kind: OpenKind, last: LogRecord): void {
    const region = this.open[kind].get(task)
    if (!region) return
    if (kind === 'step') this.endIn('', 'stage', last)
    const innerTasks = kind === 'step' ? [...this.open.suite.keys(), ...this.open.test.keys()] : [task]
    for (const inner of innerTasks) {
      this.endTest(inner, last.index)
      if (kind === 'step' || kind === 'stage') this.endIn(inner, 'suite', last)
    }
    this.open[kind].delete(task)
    this.close(region, last)
    if (kind !== 'step') return
    this.taskStages.clear()
    this.sections.clear()
    this.afterLastStep = { index: last.index + 1, line: last.line + 1, timestamp: last.timestamp }
  }

  // Tests are many, and nobody looks at the record with which one ends, so it need not be decoded.
  private endTest(task: string, index: number): void {
    const test: Writable | undefined = this.open.test.get(task)
    if (test) test.end = index
    this.open.test.delete(task)
  }

  private newRegion(kind: RegionKind, name: string, at: Position): Region {
    const { index: start, line } = at
    const timestamp = kind === 'step' ? at.timestamp : ''
    const id = this.regionCount++
    const region: Region = { id, kind, name, start, line, timestamp, end: Infinity, outcome: 'unknown' }
    if (kind === 'step' || kind === 'stage') this.steps.push(region)
    return region
  }

  private close(region: Writable, last: LogRecord): void {
    region.end = last.index
    if (region.outcome !== 'passed' && (region.kind === 'step' || region.kind === 'stage'))
      this.observer.regionEnded(region, last)
  }
}

function taskFor(kind: OpenKind, { task }: Task): string {
  return kind === 'suite' || kind === 'test' ? task : ''
}

/** A task is first noticed at a record with a keyword, which may be well into it. */
function firstOfTask(record: LogRecord): LogRecord {
  return [...preceding(record)].findLast(({ task }) => task === record.task) ?? record
}
