import type { HeldKeywords } from './keywords.js'

/** A line of a log, or one of the records that a flattened line was rebuilt into. */
export interface LogRecord {
  /** The record's place among all the records of its file, from 0. */
  readonly index: number
  /** 1-based, counting `\n` only. */
  readonly line: number
  /** The 1-based byte offset in the line, when the line holds several records. */
  readonly column: number | undefined
  /** As printed, with labels, colours and redraws. */
  readonly raw: string
  /** What the program said: no prefix, no colour, and only the last redraw. */
  readonly text: string
  /** The label that a multiplexer put in front: a Tekton step, a Compose service, a BuildKit stage. Else empty. */
  readonly stream: string
  /** The runner's `##[marker]`, without its brackets. Else empty. */
  readonly marker: string
  /** The runner's timestamp. Else empty. */
  readonly timestamp: string
  readonly keywords: HeldKeywords
  /** For `remembered` alone. */
  notes: unknown[] | undefined
  /** Neighbours are in reach only during a scan, and only within `REACH` of the record being visited. */
  next(): LogRecord | undefined
  previous(): LogRecord | undefined
}

/** How many records on each side of the visited one stay readable. */
export const REACH = { behind: 300, ahead: 600 }

/** Up to `limit` records after `record`, without those that other streams interleaved. */
export function following(record: LogRecord, limit = REACH.ahead): IterableIterator<LogRecord> {
  return new Walk(record, limit, true)
}

/** Up to `limit` records before `record`, nearest first, without those that other streams interleaved. */
export function preceding(record: LogRecord, limit = REACH.behind): IterableIterator<LogRecord> {
  return new Walk(record, limit, false)
}

// Not a generator, which is slower and would decode one record more than is asked for.
class Walk implements IterableIterator<LogRecord> {
  private readonly stream: string

  constructor(
    private record: LogRecord | undefined,
    private left: number,
    private readonly isForwards: boolean,
  ) {
    this.stream = record?.stream ?? ''
  }

  next(): IteratorResult<LogRecord> {
    while (this.record && this.left-- > 0) {
      const record = (this.record = this.isForwards ? this.record.next() : this.record.previous())
      if (record && (record.stream === this.stream || record.stream === '' || this.stream === ''))
        return { done: false, value: record }
    }
    return { done: true, value: undefined }
  }

  [Symbol.iterator](): this {
    return this
  }
}

let noteCount = 0

/** Has a question worked out once for each record, however many ask it. */
export function remembered<Answer>(question: (record: LogRecord) => Answer): (record: LogRecord) => Answer {
  const note = noteCount++
  return (record) => ((record.notes ??= new Array<unknown>(noteCount))[note] ??= question(record)) as Answer
}

export function findAmong(records: Iterable<LogRecord>, pattern: RegExp): LogRecord | undefined {
  for (const record of records) if (pattern.test(record.text)) return record
  return undefined
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length
}
