import { FlattenedLines } from './flattened.js'
import { Frames } from './frames.js'

export const DEFAULT_RECORD_BYTES = 16 * 1024
const MAY_BE_FLATTENED_BYTES = 300
const RECORDS_PER_WINDOW = 8
const NEWLINE = 0x0a
const SPACE = 0x20

/** Cuts a byte stream into records. Where they fall never depends on how the stream was chunked. */
export class Framer {
  private readonly flattened = new FlattenedLines()
  private unframed: Buffer = Buffer.alloc(0)
  /** The number of the line under way. */
  line = 1
  /** How much of the current line is framed already. */
  private lineOffset = 0
  private readonly recordBytes: number
  /** How much of a long line is looked at in one go. */
  private readonly windowBytes: number

  /** A record of more than `recordBytes` is cut at a space, and goes on as the next record. */
  constructor(recordBytes = DEFAULT_RECORD_BYTES) {
    this.recordBytes = Math.max(recordBytes, MAY_BE_FLATTENED_BYTES)
    this.windowBytes = this.recordBytes * RECORDS_PER_WINDOW
  }

  frame(chunks: readonly Uint8Array[], isLast: boolean): Frames {
    const bytes = Buffer.concat([this.unframed, ...chunks])
    const frames = new Frames(bytes)
    let start = 0
    while (start < bytes.length) {
      const newline = bytes.indexOf(NEWLINE, start)
      const end = newline < 0 ? bytes.length : newline
      while (end - start > this.windowBytes) start = this.frameWindow(frames, start, start + this.windowBytes, false)
      if (newline < 0 && !isLast) break

      const isOrdinary = end - start < MAY_BE_FLATTENED_BYTES && this.lineOffset === 0 && newline >= 0
      if (isOrdinary) frames.add(start, end, this.line)
      else this.frameWindow(frames, start, end, true)
      this.line++
      this.lineOffset = 0
      start = end + 1
    }
    this.unframed = bytes.subarray(start)
    return frames
  }

  /** Frames a stretch of one line and says how far it got. Half of an unfinished one is left, as look-ahead. */
  private frameWindow(frames: Frames, from: number, to: number, endsLine: boolean): number {
    const boundaries = this.boundaries(frames.bytes.toString('latin1', from, to)).map((offset) => from + offset)
    const enough = endsLine ? to : from + this.windowBytes / 2
    let start = from
    for (const boundary of [...boundaries, to]) {
      while (start < boundary && start < enough) {
        const end = boundary - start > this.recordBytes ? cutPoint(frames.bytes, start, this.recordBytes) : boundary
        if (end < boundary) frames.cuts++
        const isWholeLine = this.lineOffset === 0 && end === to
        if (!isWholeLine) frames.columns.set(frames.starts.length, this.lineOffset + 1)
        frames.add(start, end, this.line)
        this.lineOffset += end - start
        start = end
      }
    }
    return start
  }

  private boundaries(text: string): number[] {
    // A file that knows no `\n` ends its lines with `\r`; elsewhere `\r` redraws, unless that makes a record too long.
    if (this.line === 1 || text.length > this.recordBytes) {
      const afterReturns = Array.from(text.matchAll(/\r(?!$)/g), (match) => match.index + 1)
      if (afterReturns.length > 1) return afterReturns
    }
    return this.flattened.recordStarts(text)
  }
}

function cutPoint(bytes: Buffer, start: number, longest: number): number {
  const half = start + Math.floor(longest / 2)
  const space = bytes.subarray(half, start + longest).lastIndexOf(SPACE)
  return space < 0 ? start + longest : half + space + 1
}
