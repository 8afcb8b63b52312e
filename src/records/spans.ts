import { isUtf8 } from 'node:buffer'
import { RETURN } from '../basics/bytes.js'

/** `2026-03-02T10:00:00.1234567Z ` */
const RUNNER_STAMP_BYTES = 29

// A record's integers, as `Span` in assembly/search.ts reads them. START lies after the runner's timestamp, which
// nobody needs to search or decode, and LINE counts from the first line of the batch.
const START = 0
const END = 1
const TRAITS = 2
const LINE = 3
const FIELDS = 4

const PLAIN = 1
const STAMPED = 2
const PIECE = 4

/** Where the records lie in a run of bytes. No string is made for them here. */
export class RecordSpans {
  count = 0
  /** How often a record was cut for its length. */
  cuts = 0
  private fields: Int32Array
  /** For each line that is in pieces, its first one here, and where in `bytes` the line would begin. */
  private readonly cutLines: { readonly position: number; readonly origin: number }[] = []

  constructor(
    readonly bytes: Buffer,
    private readonly firstLine = 1,
    expectedCount = 0,
  ) {
    this.fields = new Int32Array((expectedCount + 1) * FIELDS)
  }

  get integers(): Int32Array {
    return this.fields.subarray(0, this.count * FIELDS)
  }

  /** A plain record has nothing to decode or strip. */
  add(start: number, end: number, line: number, isPlain: boolean): void {
    const at = this.count++ * FIELDS
    if (at === this.fields.length) this.grow()
    const { fields } = this
    const isStamped = end - start >= RUNNER_STAMP_BYTES && hasRunnerStamp(this.bytes, start)
    fields[at + START] = isStamped ? start + RUNNER_STAMP_BYTES : start
    fields[at + END] = end
    fields[at + TRAITS] = (isPlain ? PLAIN : 0) | (isStamped ? STAMPED : 0)
    fields[at + LINE] = line - this.firstLine
  }

  /** Adds a record that is not a whole line. */
  addPiece(start: number, end: number, line: number, isPlain: boolean, offsetInLine: number): void {
    const position = this.count
    const origin = start - offsetInLine
    if (this.cutLines.at(-1)?.origin !== origin) this.cutLines.push({ position, origin })
    this.add(start, end, line, isPlain)
    this.fields[position * FIELDS + TRAITS] = this.field(position, TRAITS) | PIECE
  }

  renumber(lineOf: (line: number) => number): void {
    for (let position = 0; position < this.count; position++)
      this.fields[position * FIELDS + LINE] = lineOf(this.lineAt(position)) - this.firstLine
  }

  /** A record as printed, without the runner's timestamp and the `\r` of a CRLF. */
  textAt(position: number): string {
    const end = this.field(position, END)
    const textEnd = this.bytes[end - 1] === RETURN ? end - 1 : end
    return this.bytes.toString(this.isPlainAt(position) ? 'latin1' : 'utf8', this.field(position, START), textEnd)
  }

  startAt(position: number): number {
    return this.field(position, START)
  }

  endAt(position: number): number {
    return this.field(position, END)
  }

  markPlain(position: number): void {
    this.fields[position * FIELDS + TRAITS] = this.field(position, TRAITS) | PLAIN
  }

  /** The length of the first so many records together. */
  lengthOf(count: number): number {
    let length = 0
    for (let position = 0; position < count; position++)
      length += this.field(position, END) - this.field(position, START)
    return length
  }

  /** How many whole lines are not UTF-8. A piece of one may begin or end within a character. */
  countUndecodable(): number {
    if (this.count === 0 || isUtf8(this.bytes.subarray(0, this.field(this.count - 1, END)))) return 0
    let count = 0
    for (let position = 0; position < this.count; position++)
      if ((this.field(position, TRAITS) & (PLAIN | PIECE)) === 0 && !isUtf8(this.bytesAt(position))) count++
    return count
  }

  stampAt(position: number): string {
    const start = this.field(position, START)
    return this.isStampedAt(position) ? this.bytes.toString('latin1', start - RUNNER_STAMP_BYTES, start - 1) : ''
  }

  lineAt(position: number): number {
    return this.firstLine + this.field(position, LINE)
  }

  columnAt(position: number): number | undefined {
    if ((this.field(position, TRAITS) & PIECE) === 0) return undefined
    const start = this.field(position, START) - (this.isStampedAt(position) ? RUNNER_STAMP_BYTES : 0)
    return start - (this.cutLines.findLast((line) => line.position <= position)?.origin ?? 0) + 1
  }

  isPlainAt(position: number): boolean {
    return (this.field(position, TRAITS) & PLAIN) !== 0
  }

  isStampedAt(position: number): boolean {
    return (this.field(position, TRAITS) & STAMPED) !== 0
  }

  private bytesAt(position: number): Buffer {
    return this.bytes.subarray(this.startAt(position), this.endAt(position))
  }

  private field(position: number, field: number): number {
    return this.fields[position * FIELDS + field] ?? 0
  }

  private grow(): void {
    const fields = new Int32Array(this.fields.length * 2)
    fields.set(this.fields)
    this.fields = fields
  }
}

function hasRunnerStamp(bytes: Buffer, at: number): boolean {
  return (
    bytes[at + 27] === 0x5a && // Z
    bytes[at + 28] === 0x20 &&
    bytes[at + 4] === 0x2d && // -
    bytes[at + 10] === 0x54 && // T
    bytes[at + 13] === 0x3a && // :
    bytes[at + 19] === 0x2e // .
  )
}
