import { clean } from './clean.js'
import type { Frames } from './framer.js'
import { REACH, type LogRecord } from './record.js'

export interface Batch {
  readonly frames: Frames
  readonly firstIndex: number
  readonly endIndex: number
  readonly records: Map<number, LogRecord>
}

/** The records around the one being visited, kept as bytes until someone asks for one. */
export class RecordWindow {
  private batches: Batch[] = []
  private visiting = 0
  /** How many records have been added. */
  size = 0

  constructor(readonly isIgnored?: (text: string) => boolean) {}

  add(frames: Frames): void {
    if (frames.starts.length === 0) return
    const firstIndex = this.size
    this.size += frames.starts.length
    this.batches.push({ frames, firstIndex, endIndex: this.size, records: new Map() })
  }

  batchOf(index: number): Batch | undefined {
    return this.batches.find((batch) => index >= batch.firstIndex && index < batch.endIndex)
  }

  /** Moves the centre of reach to a record. */
  visit(index: number): LogRecord | undefined {
    this.visiting = index
    return this.at(index)
  }

  /** Forgets what no visit from `index` on can reach. */
  forgetBefore(index: number): void {
    this.batches = this.batches.filter((batch) => batch.endIndex >= index - REACH.behind)
  }

  // Reach is counted in records, not in what happens to be buffered, so chunking cannot change what a reader sees.
  at(index: number): LogRecord | undefined {
    if (index < this.visiting - REACH.behind || index > this.visiting + REACH.ahead) return undefined
    const batch = this.batchOf(index)
    if (!batch) return undefined
    const position = index - batch.firstIndex
    let record = batch.records.get(position)
    if (!record) batch.records.set(position, (record = new WindowRecord(this, index, batch.frames, position)))
    return record
  }
}

class WindowRecord implements LogRecord {
  readonly line: number
  readonly column: number | undefined
  readonly raw: string
  readonly text: string
  readonly stream: string
  readonly marker: string
  readonly timestamp: string

  constructor(
    private readonly window: RecordWindow,
    readonly index: number,
    frames: Frames,
    position: number,
  ) {
    this.line = frames.lines[position] ?? 0
    this.column = frames.columns.get(position)
    const raw = frames.bytes.toString('utf8', frames.starts[position], frames.ends[position])
    const cleaned = clean(raw)
    const isIgnored = window.isIgnored?.(cleaned.text) === true
    this.raw = isIgnored ? '' : raw
    this.text = isIgnored ? '' : cleaned.text
    this.stream = cleaned.stream
    this.marker = isIgnored ? '' : cleaned.marker
    this.timestamp = cleaned.timestamp
  }

  next(): LogRecord | undefined {
    return this.window.at(this.index + 1)
  }

  previous(): LogRecord | undefined {
    return this.window.at(this.index - 1)
  }
}
