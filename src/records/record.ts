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
  /** `text` without a build tool's labels, such as Maven's `[ERROR]`, and of a bounded length. Readers match this. */
  readonly unlabelled: string
  /** What a task runner or multiplexer put before `text`, as printed. Else empty. */
  readonly prefix: string
  /** Whose line that prefix says it is: a package's script, a Tekton step, a container, a BuildKit stage. Else empty. */
  readonly task: string
  /** The test that a JSON test event belongs to. Else empty. */
  readonly test: string
  /** The runner's `##[marker]`, without its brackets. Else empty. */
  readonly marker: string
  /** The runner's timestamp. Else empty. */
  readonly timestamp: string
  readonly keywords: HeldKeywords
  /** For `memoisedByRecord` alone. */
  notes: unknown[] | undefined
  /** Neighbours are in reach only during a scan, and only within `REACH` of the record being visited. */
  next(): LogRecord | undefined
  previous(): LogRecord | undefined
}

/** How many records on each side of the visited one stay readable. */
export const REACH = { behind: 300, ahead: 600 }

/** Up to `limit` records after `record`, without those that other tasks interleaved. */
export function following(record: LogRecord, limit = REACH.ahead): IterableIterator<LogRecord> {
  return new Walk(record, limit, true)
}

/** Up to `limit` records before `record`, nearest first, without those that other tasks interleaved. */
export function preceding(record: LogRecord, limit = REACH.behind): IterableIterator<LogRecord> {
  return new Walk(record, limit, false)
}

// Not a generator, which is slower and would decode one record more than is asked for.
class Walk implements IterableIterator<LogRecord> {
  private readonly task: string

  constructor(
    private record: LogRecord | undefined,
    private left: number,
    private readonly isForwards: boolean,
  ) {
    this.task = record?.task ?? ''
  }

  next(): IteratorResult<LogRecord> {
    while (this.record && this.left-- > 0) {
      const record = (this.record = this.isForwards ? this.record.next() : this.record.previous())
      if (record && (record.task === this.task || record.task === '' || this.task === ''))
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
export function memoisedByRecord<Answer>(question: (record: LogRecord) => Answer): (record: LogRecord) => Answer {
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

/** The texts that a team's pattern may have been written for: with the task's prefix or its JSON, or without. */
export function spellingsOf({
  text,
  prefix,
  task,
  raw,
}: Pick<LogRecord, 'text' | 'prefix' | 'task' | 'raw'>): string[] {
  if (prefix !== '') return [text, prefix + text]
  return task !== '' && raw.startsWith('{') ? [text, raw] : [text]
}
