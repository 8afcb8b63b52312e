import { excerptOf } from '../../records/excerpt.js'
import { following, preceding, type LogRecord } from '../../records/record.js'
import { BoundedList } from '../../structure/bounded-list.js'
import { hasPassed } from '../../structure/outline.js'
import type { Scope } from '../../structure/scope.js'
import type { Baseline } from './baseline.js'
import { isExitNotice } from './boilerplate.js'
import type { Clue } from './observations.js'

const MOST_NOVELTIES = 200
/** So many known lines in a row end a stretch; fewer are its blank lines and rules. */
const KNOWN_RUN = 2
const LEAD_IN_RECORDS = 3

/** The stretches of a log that open with an error and that the same job does not print when it passes. */
export class Novelties implements Iterable<Clue> {
  private readonly list = new BoundedList<Clue>(MOST_NOVELTIES, hasPassed)

  constructor(private readonly baseline: Baseline) {}

  /** Notes the stretch around an alarming record, unless it is in the last one. */
  add(record: LogRecord, scopes: readonly Scope[]): void {
    if (record.index <= (this.list.last?.end ?? -1) || this.baseline.has(record.text) || isExitNotice(record)) return
    const first = this.edge(record, preceding(record, LEAD_IN_RECORDS))
    const last = this.edge(record, following(record))
    this.list.push({ excerpt: excerptOf(record, first, last), end: last.index, alarm: 3, scopes })
  }

  [Symbol.iterator](): Iterator<Clue> {
    return this.list[Symbol.iterator]()
  }

  private edge(from: LogRecord, onwards: Iterable<LogRecord>): LogRecord {
    let edge = from
    let known = 0
    for (const record of onwards) {
      if (record.text === '') continue
      known = this.baseline.has(record.text) ? known + 1 : 0
      if (known === KNOWN_RUN || isExitNotice(record)) break
      if (known === 0) edge = record
    }
    return edge
  }
}
