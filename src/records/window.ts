import { beginsWith, isBare, withoutColours, withoutPrefixes } from './clean.js'
import { HeldKeywords } from './keywords.js'
import { withoutLabels } from './prefixes.js'
import { REACH, spellingsOf, type LogRecord } from './record.js'
import type { RecordSpans } from './spans.js'

interface Holding {
  readonly held: HeldKeywords
}

interface Batch<Flag> {
  readonly spans: RecordSpans
  /** One for each record. */
  readonly flags: readonly Flag[]
  readonly firstIndex: number
  readonly endIndex: number
  readonly bytesBefore: number
}

/** More than can be in reach at once. */
const RING_SIZE = 1024
/** How far apart two lines may be for one to repeat the other's prefix. So many are kept beyond the reach. */
export const NEIGHBOURS = 6
/** What a record takes to hold beside its text: a runner's timestamp, its span and its flag. */
const RECORD_OVERHEAD_BYTES = 56
const NO_KEYWORDS = new HeldKeywords([])

/** The records around the one being visited, kept as bytes until someone asks for one. */
export class RecordWindow<Flag extends Holding = Holding> {
  private readonly batches: Batch<Flag>[] = []
  /** Where in `batches` a record was last looked for. The next is seldom far. */
  private cursor = 0
  private bytes = 0
  private readonly ring = new Array<LogRecord | undefined>(RING_SIZE).fill(undefined)
  private visiting = 0
  /** How many records have been added. */
  size = 0

  constructor(readonly isIgnored?: (text: string) => boolean) {}

  add(spans: RecordSpans, flags: readonly Flag[]): void {
    const { count } = spans
    if (count > 0)
      this.batches.push({ spans, flags, firstIndex: this.size, endIndex: this.size + count, bytesBefore: this.bytes })
    this.size += count
    this.bytes += bytesOf(spans, count)
  }

  /** What it would take to hold all records before one that is held. It does not depend on how they were chunked. */
  bytesBefore(index: number): number {
    const batch = this.batchOf(index)
    return batch ? batch.bytesBefore + bytesOf(batch.spans, index - batch.firstIndex) : this.bytes
  }

  /** Visits the records from one index up to another, if `select` makes something of their flags and they are not just counted. */
  visitEach<Selected>(
    from: number,
    to: number,
    select: (flag: Flag) => Selected | undefined,
    visit: (record: LogRecord, selected: Selected) => void,
    isCounted?: (selected: Selected, index: number) => boolean,
  ): void {
    let index = from
    let flag: Flag | undefined
    let selected: Selected | undefined
    for (let batch = this.batchOf(index); batch && index < to; batch = this.batchOf(index)) {
      const { flags, firstIndex, endIndex } = batch
      for (const end = Math.min(to, endIndex); index < end; index++) {
        // Most records have the flag of the one before them.
        if (flag !== flags[index - firstIndex]) selected = (flag = flags[index - firstIndex]) && select(flag)
        if (!selected || isCounted?.(selected, index)) continue
        const record = this.visit(index)
        if (record) visit(record, selected)
      }
    }
  }

  flagAt(index: number): Flag | undefined {
    const batch = this.batchOf(index)
    return batch?.flags[index - batch.firstIndex]
  }

  /** Moves the centre of reach to a record. */
  visit(index: number): LogRecord | undefined {
    this.visiting = index
    return this.at(index)
  }

  /** Forgets what no visit from `index` on can reach. */
  forgetBefore(index: number): void {
    const first = index - REACH.behind - NEIGHBOURS - 1
    const forgotten = this.batches.findIndex(({ endIndex }) => endIndex > first)
    if (forgotten <= 0) return
    this.batches.splice(0, forgotten)
    this.cursor = 0
    // A record holds on to the bytes of its whole batch.
    for (let slot = 0; slot < RING_SIZE; slot++)
      if ((this.ring[slot]?.index ?? first) < first) this.ring[slot] = undefined
  }

  // Reach is counted in records, not in what happens to be buffered, so chunking cannot change what a reader sees.
  at(index: number): LogRecord | undefined {
    if (index < 0 || index < this.visiting - REACH.behind || index > this.visiting + REACH.ahead) return undefined
    const known = this.ring[index % RING_SIZE]
    if (known?.index === index) return known
    const batch = this.batchOf(index)
    if (!batch) return undefined
    const position = index - batch.firstIndex
    const held = batch.flags[position]?.held ?? NO_KEYWORDS
    return (this.ring[index % RING_SIZE] = new WindowRecord(this, index, batch.spans, position, held))
  }

  hasNeighbourBeginning(index: number, start: string): boolean {
    for (let distance = 1; distance <= NEIGHBOURS; distance++) {
      if (beginsWith(this.rawAt(index - distance), start) || beginsWith(this.rawAt(index + distance), start))
        return true
    }
    return false
  }

  private rawAt(index: number): string {
    const batch = this.batchOf(index)
    return batch?.spans.textAt(index - batch.firstIndex) ?? ''
  }

  private batchOf(index: number): Batch<Flag> | undefined {
    for (let at = this.cursor; at >= 0 && at < this.batches.length;) {
      const batch = this.batches[(this.cursor = at)]
      if (!batch || (index >= batch.firstIndex && index < batch.endIndex)) return batch
      at += index < batch.firstIndex ? -1 : 1
    }
    return undefined
  }
}

function bytesOf(spans: RecordSpans, count: number): number {
  return spans.lengthOf(count) + count * RECORD_OVERHEAD_BYTES
}

class WindowRecord implements LogRecord {
  readonly raw: string
  readonly text: string
  readonly prefix: string = ''
  readonly task: string = ''
  readonly test: string = ''
  readonly marker: string = ''
  notes: unknown[] | undefined
  private readonly ownTimestamp: string = ''
  private bare: string | undefined

  constructor(
    private readonly window: RecordWindow,
    readonly index: number,
    private readonly spans: RecordSpans,
    private readonly position: number,
    readonly keywords: HeldKeywords,
  ) {
    const isPlain = spans.isPlainAt(position)
    this.raw = spans.textAt(position)
    this.text = withoutColours(this.raw, isPlain)
    if (!isBare(this.text, isPlain)) {
      const repeats = (start: string): boolean => window.hasNeighbourBeginning(index, start)
      const cleaned = withoutPrefixes(this.text, { wasStamped: spans.isStampedAt(position), repeats })
      this.text = cleaned.text
      this.prefix = cleaned.prefix
      this.test = cleaned.test
      this.task = cleaned.task
      this.marker = cleaned.marker
      this.ownTimestamp = cleaned.timestamp
    }
    const { isIgnored } = window
    if (isIgnored && spellingsOf(this).some((text) => isIgnored(text))) this.raw = this.text = this.marker = ''
  }

  get unlabelled(): string {
    return (this.bare ??= withoutLabels(this.text))
  }

  get line(): number {
    return this.spans.lineAt(this.position)
  }

  get column(): number | undefined {
    return this.spans.columnAt(this.position)
  }

  get timestamp(): string {
    return this.spans.stampAt(this.position) || this.ownTimestamp
  }

  next(): LogRecord | undefined {
    return this.window.at(this.index + 1)
  }

  previous(): LogRecord | undefined {
    return this.window.at(this.index - 1)
  }
}
