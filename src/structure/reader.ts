import type { LogRecord } from '../records/record.js'
import type { Outline } from './outline.js'

/** A kind of log that has a structure. Register it in formats.ts. */
export interface Format {
  /** Its reader sees only records that hold one of these, in any case. It can walk to their neighbours. */
  readonly keywords: readonly string[]
  /** Starts on one file. */
  open(outline: Outline): Reader
}

export interface Reader {
  read(record: LogRecord): void
  /** Whether a record only quotes something (a script, source code, a test's name), and so says nothing of the run. */
  quotes?(record: LogRecord): boolean
  finish?(last: LogRecord): void
}
