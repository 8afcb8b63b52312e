const CARRIAGE_RETURN = 0x0d
/** `2026-03-02T10:00:00.1234567Z ` */
const RUNNER_STAMP_BYTES = 29

/** Where the records lie in a run of bytes. No string is made for them here. */
export class Frames {
  /** Where each record's words start: after the runner's timestamp, which nobody needs to search or decode. */
  readonly starts: number[] = []
  readonly ends: number[] = []
  readonly isStamped: boolean[] = []
  readonly lines: number[] = []
  readonly columns = new Map<number, number>()
  /** How often a record was cut for its length. */
  cuts = 0

  constructor(readonly bytes: Buffer) {}

  add(start: number, end: number, line: number): void {
    const isStamped = end - start >= RUNNER_STAMP_BYTES && hasRunnerStamp(this.bytes, start)
    this.starts.push(isStamped ? start + RUNNER_STAMP_BYTES : start)
    this.ends.push(end)
    this.isStamped.push(isStamped)
    this.lines.push(line)
  }

  /** A record as printed, without the runner's timestamp and the `\r` of a CRLF. */
  textAt(position: number): string {
    const end = this.ends[position] ?? 0
    return this.bytes.toString(
      undefined,
      this.starts[position],
      this.bytes[end - 1] === CARRIAGE_RETURN ? end - 1 : end,
    )
  }

  stampAt(position: number): string {
    const start = this.starts[position] ?? 0
    return this.isStamped[position] ? this.bytes.toString('latin1', start - RUNNER_STAMP_BYTES, start - 1) : ''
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
