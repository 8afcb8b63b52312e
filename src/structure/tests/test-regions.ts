import type { LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import type { Outcome, Region } from '../region.js'

const MAX = { awaited: 2000, stretches: 50 }

/**
 * The regions of one runner. A test's output may come in several stretches, long before its result. Only a result
 * makes a region pass, and only a region of this runner: what a killed run leaves open stays undecided.
 */
export class TestRegions {
  private run: Region | undefined
  private output: Region | undefined
  private readonly awaitingResult = new Map<string, Region[]>()

  constructor(private readonly outline: Outline) {}

  /** The test whose output is under way, or empty. */
  get running(): string {
    return this.openOutput?.name ?? ''
  }

  get isAwaitingResult(): boolean {
    return this.awaitingResult.size > 0
  }

  private get openOutput(): Region | undefined {
    return this.output?.end === Infinity ? this.output : undefined
  }

  beginRun(tool: string, record: LogRecord): void {
    this.awaitingResult.clear()
    // A run that a test starts is part of that test.
    this.endOutput(record)
    if (!this.outline.current('test', record)) this.run = this.outline.begin('suite', tool, record)
  }

  endRun(record: LogRecord, outcome: Outcome): void {
    this.endOutput(record)
    if (this.run?.end === Infinity) this.outline.end('suite', record, outcome)
  }

  beginOutput(name: string, record: LogRecord, outcome: Outcome): void {
    this.output = this.outline.begin('test', name, record)
    this.outline.conclude(this.output, outcome)
    const earlier = name === '' ? undefined : this.awaitingResult.get(name)
    if (this.awaitingResult.size === MAX.awaited) this.awaitingResult.clear()
    this.awaitingResult.set(name, earlier ? [...earlier.slice(-MAX.stretches), this.output] : [this.output])
  }

  endOutput(last: LogRecord): void {
    if (this.openOutput) this.outline.end('test', last)
  }

  /** Gives its outcome to all that a test printed. */
  settle(name: string, outcome: 'passed' | 'failed'): void {
    const stretches = this.isAwaitingResult ? this.awaitingResult.get(name) : undefined
    if (!stretches) return
    for (const region of stretches) this.outline.conclude(region, outcome)
    this.awaitingResult.delete(name)
  }
}
