import type { Baseline } from '../../records/baseline.js'
import { excerptOf } from '../../records/excerpt.js'
import { following, preceding, type LogRecord } from '../../records/record.js'
import { BoundedList } from '../../structure/bounded-list.js'
import { classify } from '../../structure/classify/classify.js'
import { Severity } from '../../structure/classify/line.js'
import type { Outline } from '../../structure/outline.js'
import { hasPassed } from '../../structure/region.js'
import type { ScannedLog } from '../job-log.js'

const MAX_STRETCHES = 200
/** So many known lines in a row end a stretch; fewer are its blank lines and rules. */
const KNOWN_RUN = 2
const LEAD_IN_RECORDS = 3

/** The stretches of a log that open with an error and that the same job does not print when it passes. */
export class NewLines extends BoundedList<ScannedLog['newLines'][number]> {
  constructor(private readonly baseline: Baseline) {
    super(MAX_STRETCHES, hasPassed)
  }

  add(record: LogRecord, outline: Outline): void {
    const { kind, severity } = classify(record)
    if (severity < Severity.Error || kind === 'exit' || kind === 'tally') return
    if (record.index <= (this.last?.end ?? -1) || this.baseline.has(record.text)) return
    const first = this.edge(record, preceding(record, LEAD_IN_RECORDS))
    const last = this.edge(record, following(record))
    this.push({ excerpt: excerptOf(record, first, last), end: last.index, regions: outline.regionsOf(record) })
  }

  private edge(from: LogRecord, onwards: Iterable<LogRecord>): LogRecord {
    let edge = from
    let known = 0
    for (const record of onwards) {
      if (record.text === '') continue
      known = this.baseline.has(record.text) ? known + 1 : 0
      if (known === KNOWN_RUN || classify(record).kind === 'exit') break
      if (known === 0) edge = record
    }
    return edge
  }
}
