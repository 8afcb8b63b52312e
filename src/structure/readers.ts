import type { LogRecord } from '../records/record.js'
import type { Outline } from './outline.js'
import type { PassingLine } from './passing-lines.js'
import type { Format, Reader } from './reader.js'

/** The readers of all formats, at work on one file. */
export class Readers {
  private readonly readers: readonly Reader[]
  // Bound, because looking a method up on objects of twenty shapes costs more than most of these calls.
  private readonly reads: readonly Reader['read'][]
  private readonly quoters: readonly { readonly place: number; readonly quotes: (record: LogRecord) => boolean }[]

  constructor(formats: readonly Format[], outline: Outline) {
    this.readers = formats.map((format) => format.open(outline))
    this.reads = this.readers.map((reader) => reader.read.bind(reader))
    this.quoters = this.readers.flatMap((reader, place) =>
      reader.quotes ? { place, quotes: reader.quotes.bind(reader) } : [],
    )
  }

  /** Shows a record to the formats at those places, up to the first of any that quotes it. Says whether one did. */
  read(record: LogRecord, places: readonly number[]): boolean {
    let from = 0
    for (const place of places) {
      if (this.quotesBetween(record, from, place)) return true
      this.reads[place]?.(record)
      from = place
    }
    return false
  }

  /** Whether a record that `read` has passed is quoted by the last that saw it, or by one after that. */
  isQuotedAfter(record: LogRecord, places: readonly number[]): boolean {
    return this.quotesBetween(record, places[places.length - 1] ?? 0, this.readers.length)
  }

  counts(line: PassingLine, index: number): boolean {
    return this.readers[line.place]?.counts?.(line, index) ?? false
  }

  finish(last: LogRecord): void {
    for (const reader of this.readers) reader.finish?.(last)
  }

  private quotesBetween(record: LogRecord, from: number, to: number): boolean {
    for (const { place, quotes } of this.quoters) {
      if (place >= to) break
      if (place >= from && quotes(record)) return true
    }
    return false
  }
}
