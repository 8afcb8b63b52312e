import { joined, RETURN, SPACE } from '../basics/bytes.js'
import { FlattenedLines } from './flattened.js'
import { endOf, isPlain, linesIn } from './lines.js'
import { RecordSpans } from './spans.js'

export const DEFAULT_RECORD_BYTES = 16 * 1024
const MAY_BE_FLATTENED_BYTES = 300
const RECORDS_PER_WINDOW = 16
/** So much of a window is looked at again with the next. */
const LOOK_AHEAD = 1 / 4

interface Stretch {
  readonly endsLine: boolean
  readonly isPlain: boolean
}

/** Cuts a byte stream into records. Where they fall never depends on how the stream was chunked. */
export class Splitter {
  private readonly flattened = new FlattenedLines()
  private unsplit: Buffer = Buffer.alloc(0)
  /** The number of the line under way. */
  line: number
  /** How much of the current line is split already. */
  private lineOffset = 0
  private readonly recordBytes: number
  /** How much of a long line is looked at in one go. */
  private readonly windowBytes: number

  /** A record of more than `recordBytes` is cut at a space, and goes on as the next record. */
  constructor(recordBytes = DEFAULT_RECORD_BYTES, firstLine = 1) {
    this.line = firstLine
    this.recordBytes = Math.max(recordBytes, MAY_BE_FLATTENED_BYTES)
    this.windowBytes = this.recordBytes * RECORDS_PER_WINDOW
  }

  split(chunks: readonly Uint8Array[], isLast: boolean): RecordSpans {
    const bytes = joined(this.unsplit.length > 0 ? [this.unsplit, ...chunks] : chunks)
    const lines = linesIn(bytes)
    const spans = new RecordSpans(bytes, this.line, lines.length)
    let start = this.splitLines(spans, lines)
    start = this.splitWindows(spans, start, bytes.length, false)
    if (isLast) start = this.splitWindow(spans, start, bytes.length, { endsLine: true, isPlain: false })
    this.unsplit = bytes.subarray(start)
    return spans
  }

  /** Says how far it got. */
  private splitLines(spans: RecordSpans, lines: Int32Array): number {
    let start = 0
    for (const line of lines) {
      const end = endOf(line)
      if (end - start < MAY_BE_FLATTENED_BYTES && this.lineOffset === 0) {
        spans.add(start, end, this.line, isPlain(line))
      } else {
        const rest = this.splitWindows(spans, start, end, isPlain(line))
        this.splitWindow(spans, rest, end, { endsLine: true, isPlain: isPlain(line) })
      }
      this.line++
      this.lineOffset = 0
      start = end + 1
    }
    return start
  }

  /** Splits a line until no more than a window is left of it, and says how far it got. */
  private splitWindows(spans: RecordSpans, from: number, to: number, isPlain: boolean): number {
    let start = from
    while (to - start > this.windowBytes)
      start = this.splitWindow(spans, start, start + this.windowBytes, { endsLine: false, isPlain })
    return start
  }

  /** Splits a stretch of one line and says how far it got. The end of an unfinished one is left, as look-ahead. */
  private splitWindow(spans: RecordSpans, from: number, to: number, { endsLine, isPlain }: Stretch): number {
    const boundaries = this.boundaries(spans.bytes.subarray(from, to), isPlain)
    boundaries.push(to - from)
    const enough = endsLine ? to : from + this.windowBytes * (1 - LOOK_AHEAD)
    let start = from
    for (const offset of boundaries) {
      const boundary = from + offset
      while (start < boundary && start < enough) {
        const end = boundary - start > this.recordBytes ? cutPoint(spans.bytes, start, this.recordBytes) : boundary
        if (end < boundary) spans.cuts++
        const isWholeLine = this.lineOffset === 0 && end === to
        if (isWholeLine) spans.add(start, end, this.line, isPlain)
        else spans.addPiece(start, end, this.line, isPlain, this.lineOffset)
        this.lineOffset += end - start
        start = end
      }
    }
    return start
  }

  private boundaries(stretch: Buffer, isPlain: boolean): number[] {
    // A file that knows no `\n` ends its lines with `\r`; elsewhere `\r` redraws, unless that makes a record too long.
    if (!isPlain && (this.line === 1 || stretch.length > this.recordBytes)) {
      const afterReturns = offsetsAfterReturns(stretch)
      if (afterReturns.length > 1) return afterReturns
    }
    return this.flattened.recordStarts(stretch)
  }
}

function offsetsAfterReturns(bytes: Buffer): number[] {
  const offsets: number[] = []
  for (let at = bytes.indexOf(RETURN) + 1; at > 0 && at < bytes.length; at = bytes.indexOf(RETURN, at) + 1)
    offsets.push(at)
  return offsets
}

function cutPoint(bytes: Buffer, start: number, maxBytes: number): number {
  const half = start + Math.floor(maxBytes / 2)
  const space = bytes.subarray(half, start + maxBytes).lastIndexOf(SPACE)
  return space < 0 ? start + maxBytes : half + space + 1
}
