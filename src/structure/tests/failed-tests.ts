import { excerptOf } from '../../records/excerpt.js'
import type { LogRecord } from '../../records/record.js'
import type { Failure, FailureReport } from '../failure.js'
import type { Outline } from '../outline.js'

interface Entry {
  readonly failure: Failure
  fullness: number
}

const MOST_REMEMBERED = 5000

/** The failed tests of one run. However often a test is reported, it is one failure. */
export class FailedTests {
  private readonly entries = new Map<string, Entry>()

  constructor(private readonly outline: Outline) {}

  get isEmpty(): boolean {
    return this.entries.size === 0
  }

  get(id: string): Failure | undefined {
    return this.entries.get(id)?.failure
  }

  /** Keeps the fullest report. Gives the failure, unless the report only repeats what is known. */
  add(id: string, report: FailureReport, fullness: number, record: LogRecord): Failure | undefined {
    const known = this.entries.get(id)
    if (!known) {
      const failure = this.outline.addFailure(report, record)
      if (this.entries.size < MOST_REMEMBERED) this.entries.set(id, { failure, fullness })
      return failure
    }
    if (fullness <= known.fullness) return undefined
    known.fullness = fullness
    this.outline.improveFailure(known.failure, report)
    return known.failure
  }

  clear(): void {
    this.entries.clear()
  }
}

/** The report of a test that is only named, in one record. */
export function mentionOf(tool: string, name: string, record: LogRecord): FailureReport {
  const { index } = record
  return { kind: 'test', tool, name, message: '', locations: [], excerpt: excerptOf(record), start: index, end: index }
}
