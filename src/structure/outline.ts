import { weightOf } from '../records/excerpt.js'
import { preceding, type LogRecord } from '../records/record.js'
import { BoundedList } from './bounded-list.js'
import type { Failure, FailureReport } from './failure.js'
import type { ClusterEvent } from './kubernetes/event.js'
import type { Outcome, Scope, ScopeKind } from './scope.js'

/** What must be dealt with while its record is still in reach. */
export interface OutlineObserver {
  /** A step or stage ended with `last`, and is not known to have passed. */
  scopeEnded(scope: Scope, last: LogRecord): void
  clusterEvent(event: ClusterEvent): void
}

export interface Success {
  readonly index: number
  readonly text: string
  readonly scopes: readonly Scope[]
}

const NESTING: readonly ScopeKind[] = ['step', 'stage', 'suite', 'test']
const MOST_STREAMS = 500
const NOBODY: OutlineObserver = { scopeEnded: () => undefined, clusterEvent: () => undefined }

export function hasPassed({ scopes }: { readonly scopes: readonly Scope[] }): boolean {
  return scopes.some((scope) => scope.outcome === 'passed')
}

/** The structure of one log, which the readers of all formats draw up together. */
export class Outline {
  /** What the log says of its job. */
  outcome: Outcome = 'unknown'
  /** It is a CI job's log, as against what one program wrote. */
  isJob = false
  /** Steps and stages, in the order in which they began. */
  readonly steps: BoundedList<Scope>
  readonly failures: BoundedList<Failure>
  readonly successes: BoundedList<Success>
  readonly uploadedArtifactIds = new Set<number>()
  private readonly open: Record<ScopeKind, Scope | undefined> = {
    step: undefined,
    stage: undefined,
    suite: undefined,
    test: undefined,
  }
  private readonly streams = new Map<string, Scope>()
  private readonly failedTests = new Map<string, Failure>()
  private latestFailure: Failure | undefined
  private latestScopes: readonly Scope[] = []
  private scopeCount = 0
  private passedInSuite = 0
  /** Where the last step ended, and so where an unannounced one would begin. */
  private afterLastStep = { index: 0, line: 1, timestamp: '' }

  /** Its lists are sized by how many `findings` the log may keep. */
  constructor(
    public observer: OutlineObserver,
    findings: number,
  ) {
    this.steps = new BoundedList(findings / 2, (step) => step.outcome === 'passed')
    this.failures = new BoundedList(
      findings / 2,
      (each) => each.kind === 'trace' || hasPassed(each),
      ({ excerpt }) => weightOf(excerpt),
    )
    this.successes = new BoundedList(findings / 10, () => true)
  }

  /** Lets go of the observer, and with it of the readers and the bytes that their records hold. */
  detach(): void {
    this.observer = NOBODY
  }

  /** The step under way. Whatever lies outside the announced steps is in one without a name. */
  get step(): Scope {
    return (this.open.step ??= this.newScope('step', '', this.afterLastStep))
  }

  current(kind: ScopeKind): Scope | undefined {
    return this.open[kind]
  }

  /** Opens a scope at `record`. An open one of that kind ends before it, with the outcome it has. */
  begin(kind: ScopeKind, name: string, record: LogRecord): Scope {
    if (kind === 'test') this.endTest(Math.max(record.index - 1, 0))
    else if (this.open[kind]) this.end(kind, record.previous() ?? record)
    if (kind === 'suite') this.passedInSuite = 0
    return (this.open[kind] = this.newScope(kind, name, record))
  }

  /** Closes the open scope of that kind, and those within it, with `record` as its last. */
  end(kind: ScopeKind, record: LogRecord, outcome?: Outcome): Scope | undefined {
    if (kind === 'test') return this.endTest(record.index, outcome)
    const scope = this.open[kind]
    if (!scope) return undefined
    for (const inner of NESTING.slice(NESTING.indexOf(kind) + 1)) this.end(inner, record)
    this.open[kind] = undefined
    this.close(scope, record, outcome)
    if (kind === 'step') {
      this.streams.clear()
      this.afterLastStep = { index: record.index + 1, line: record.line + 1, timestamp: record.timestamp }
    }
    return scope
  }

  /** The stage that a multiplexer's label stands for, begun if it is new. */
  streamStage(label: string, record: LogRecord): Scope | undefined {
    let stage = this.streams.get(label)
    if (!stage && this.streams.size < MOST_STREAMS) {
      this.streams.set(label, (stage = this.newScope('stage', label, firstOfRun(record))))
    }
    return stage
  }

  /** Closes a labelled stage. The label is then free for another. */
  endStream(label: string, record: LogRecord, outcome?: Outcome): void {
    const stage = this.streamStage(label, record)
    if (stage) this.close(stage, record, outcome)
    this.streams.delete(label)
  }

  /** The scopes around a record, outermost first. */
  scopesOf(record: LogRecord): readonly Scope[] {
    const { step } = this
    const stream = record.stream === '' ? undefined : this.streamStage(record.stream, record)
    const scopes = [step]
    for (const scope of [this.open.stage, stream, this.open.suite, this.open.test]) if (scope) scopes.push(scope)
    // Findings keep these lists, so those in one place share one.
    const known = this.latestScopes
    const isKnown = scopes.length === known.length && scopes.every((scope, place) => scope === known[place])
    return isKnown ? known : (this.latestScopes = scopes.slice())
  }

  /** Counts a result, in the order in which the tests ran. */
  countTest(outcome: 'passed' | 'failed'): void {
    const { suite } = this.open
    if (!suite) return
    if (outcome === 'failed') suite.passes ??= { beforeFirstFailure: this.passedInSuite, since: 0 }
    else if (suite.passes) suite.passes.since++
    else this.passedInSuite++
  }

  addFailure(report: FailureReport, record: LogRecord): Failure {
    const failure = { ...report, scopes: this.scopesOf(record), passedOnRetry: false }
    for (const shed of this.failures.push(failure)) this.failedTests.delete(shed.name)
    if (failure.kind === 'test') this.failedTests.set(failure.name, failure)
    return (this.latestFailure = failure)
  }

  /** Makes a fuller report of a known failure the one that counts. */
  improveFailure(failure: Failure, report: Partial<FailureReport>): void {
    this.latestFailure = Object.assign(failure, report)
  }

  failedTest(name: string): Failure | undefined {
    return this.failedTests.get(name)
  }

  /** The failure whose error text holds the record. */
  failureAt({ index }: LogRecord): Failure | undefined {
    const failure = this.latestFailure
    return failure && index >= failure.start && index <= failure.end ? failure : undefined
  }

  // Tests are many, and nobody looks at the record with which one ends, so it need not be decoded.
  private endTest(index: number, outcome?: Outcome): Scope | undefined {
    const { test } = this.open
    if (!test) return undefined
    this.open.test = undefined
    test.end = index
    test.outcome = outcome ?? test.outcome
    return test
  }

  private newScope(kind: ScopeKind, name: string, at: Pick<LogRecord, 'index' | 'line' | 'timestamp'>): Scope {
    const { index: start, line } = at
    const timestamp = kind === 'step' ? at.timestamp : ''
    const scope: Scope = {
      id: this.scopeCount++,
      kind,
      name,
      start,
      line,
      timestamp,
      end: Infinity,
      outcome: 'unknown',
    }
    if (kind === 'step' || kind === 'stage') this.steps.push(scope)
    return scope
  }

  private close(scope: Scope, last: LogRecord, outcome = scope.outcome): void {
    scope.end = last.index
    scope.outcome = outcome
    if (outcome !== 'passed' && (scope.kind === 'step' || scope.kind === 'stage')) this.observer.scopeEnded(scope, last)
  }
}

/** A stream is first noticed at a flagged record, which may be well into it. */
function firstOfRun(record: LogRecord): LogRecord {
  return [...preceding(record)].findLast(({ stream }) => stream === record.stream) ?? record
}
