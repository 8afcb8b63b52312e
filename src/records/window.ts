import { clean } from './clean.js'
import type { Frames } from './frames.js'
import { REACH, type LogRecord } from './record.js'

export interface Batch {
  readonly frames: Frames
  readonly firstIndex: number
  readonly endIndex: number
}

/** More than can be in reach at once. */
const RING_SIZE = 1024

/** The records around the one being visited, kept as bytes until someone asks for one. */
export class RecordWindow {
  private batches: Batch[] = []
  private readonly ring = new Array<LogRecord | undefined>(RING_SIZE)
  private visiting = 0
  /** How many records have been added. */
  size = 0

  constructor(readonly isIgnored?: (text: string) => boolean) {}

  add(frames: Frames): Batch {
    const batch = { frames, firstIndex: this.size, endIndex: this.size + frames.starts.length }
    this.size = batch.endIndex
    if (frames.starts.length > 0) this.batches.push(batch)
    return batch
  }

  /** Moves the centre of reach to a record. */
  visit(index: number): LogRecord | undefined {
    this.visiting = index
    return this.at(index)
  }

  /** Forgets what no visit from `index` on can reach. */
  forgetBefore(index: number): void {
    const first = index - REACH.behind - 1
    this.batches = this.batches.filter((batch) => batch.endIndex > first)
    // A record holds on to the bytes of its whole batch.
    for (let slot = 0; slot < RING_SIZE; slot++)
      if ((this.ring[slot]?.index ?? first) < first) this.ring[slot] = undefined
  }

  // Reach is counted in records, not in what happens to be buffered, so chunking cannot change what a reader sees.
  at(index: number): LogRecord | undefined {
    if (index < 0 || index < this.visiting - REACH.behind || index > this.visiting + REACH.ahead) return undefined
    const known = this.ring[index % RING_SIZE]
    if (known?.index === index) return known
    for (const { frames, firstIndex, endIndex } of this.batches) {
      if (index < endIndex)
        return (this.ring[index % RING_SIZE] = new WindowRecord(this, index, frames, index - firstIndex))
    }
    return undefined
  }
}

class WindowRecord implements LogRecord {
  readonly raw: string
  readonly text: string
  readonly stream: string
  readonly marker: string
  private readonly ownTimestamp: string

  constructor(
    private readonly window: RecordWindow,
    readonly index: number,
    private readonly frames: Frames,
    private readonly position: number,
  ) {
    const raw = frames.textAt(position)
    const cleaned = clean(raw, frames.isStamped[position])
    const isIgnored = window.isIgnored?.(cleaned.text) === true
    this.raw = isIgnored ? '' : raw
    this.text = isIgnored ? '' : cleaned.text
    this.stream = cleaned.stream
    this.marker = isIgnored ? '' : cleaned.marker
    this.ownTimestamp = cleaned.timestamp
  }

  get line(): number {
    return this.frames.lines[this.position] ?? 0
  }

  get column(): number | undefined {
    return this.frames.columns.get(this.position)
  }

  get timestamp(): string {
    return this.frames.stampAt(this.position) || this.ownTimestamp
  }

  next(): LogRecord | undefined {
    return this.window.at(this.index + 1)
  }

  previous(): LogRecord | undefined {
    return this.window.at(this.index - 1)
  }
}
