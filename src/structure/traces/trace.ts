import type { LogRecord } from '../../records/record.js'
import type { Location } from '../failure.js'

export interface Trace {
  readonly first: LogRecord
  readonly last: LogRecord
  /** Where the part worth showing ends, when what follows is only the state of other threads. */
  readonly lastShown?: LogRecord
  /** The innermost error of the chain, and its record. */
  readonly message: string
  readonly key: LogRecord
  /** Innermost first. */
  readonly locations: Location[]
  /** The indexes of the records that are frames or source code, and so say nothing of the cause. */
  readonly frames: ReadonlySet<number>
  /** Its form shows that it ended the process, and was not merely logged. */
  readonly isFatal: boolean
}

export interface Runtime {
  readonly name: string
  /** The record at which `traceAt` finds a trace holds one of these, in any case. */
  readonly keywords: readonly string[]
  traceAt(record: LogRecord, text: string): Trace | undefined
}
