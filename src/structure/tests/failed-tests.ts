import { excerptOf } from '../../records/excerpt.js'
import type { LogRecord } from '../../records/record.js'
import type { Failure, FailureReport } from '../failure.js'
import type { Outline } from '../outline.js'
import type { TestAddress } from './address.js'
import type { Runner } from './runner.js'

interface Entry {
  readonly failure: Failure
  fullness: number
}

const MAX = { remembered: 5000, namesakes: 20 }

/** The failed tests of one run. However often a test is reported, it is one failure. */
export class FailedTests {
  /** An id has several entries where several units have a test of that name. */
  private readonly entries = new Map<string, Entry[]>()
  private withoutUnit: Failure[] = []

  constructor(
    private readonly outline: Outline,
    private readonly inUnit: Runner['inUnit'],
  ) {}

  get isEmpty(): boolean {
    return this.entries.size === 0
  }

  get(id: string): Failure[] {
    return this.entries.get(id)?.map(({ failure }) => failure) ?? []
  }

  /** Keeps the fullest report. Gives the failure, unless the report only repeats what is known. */
  add(id: string, report: FailureReport, fullness: number, record: LogRecord): Failure | undefined {
    const namesakes = this.entries.get(id) ?? []
    const known = namesakes.find(({ failure }) => isInUnit(failure, report.address?.unit))
    if (!known) {
      const failure = this.outline.addFailure(report, record)
      this.setAddress(failure, report.address)
      if (this.entries.size < MAX.remembered) {
        this.entries.set(id, [...namesakes.slice(-MAX.namesakes), { failure, fullness }])
        if (this.withoutUnit.length < MAX.remembered) this.withoutUnit.push(failure)
      }
      return failure
    }
    const address = { ...report.address, ...known.failure.address }
    const isFuller = fullness > known.fullness
    if (isFuller) this.outline.improveFailure(known.failure, report)
    known.fullness = Math.max(fullness, known.fullness)
    this.setAddress(known.failure, address)
    return isFuller ? known.failure : undefined
  }

  /** Gives `id` to the first test that is only known by a line in which more words follow it. */
  shortenTo(id: string): void {
    if (this.entries.has(id)) return
    for (const [longer, namesakes] of this.entries) {
      if (!longer.startsWith(`${id} `) || namesakes.some(({ fullness }) => fullness > 1)) continue
      this.entries.delete(longer)
      this.entries.set(id, namesakes)
      return
    }
  }

  /** Says in what the tests reported since the last such call ran. */
  closeUnit(unit: string): void {
    for (const failure of this.withoutUnit) this.setAddress(failure, { unit, ...failure.address })
    this.withoutUnit = []
  }

  clear(): void {
    this.entries.clear()
    this.withoutUnit = []
  }

  private setAddress(failure: Failure, address: TestAddress | undefined): void {
    failure.address = address
    if (this.inUnit && address?.unit !== undefined) failure.locations = this.inUnit(failure.locations, address.unit)
  }
}

/** gotestsum gives a package's path from the module on, which ends the whole one. */
function isInUnit({ address }: Failure, unit: string | undefined): boolean {
  if (address?.unit === undefined) return true
  return unit !== undefined && address.unit.endsWith(unit.replace(/^\./, ''))
}

/** The report of a test that is only named, in one record. */
export function mentionOf(tool: string, name: string, record: LogRecord): FailureReport {
  const { index } = record
  return { kind: 'test', tool, name, message: '', locations: [], excerpt: excerptOf(record), start: index, end: index }
}
