import { searchFor } from './search.js'
import type { RecordSpans } from './spans.js'

const MAX_REMEMBERED = 5000

interface Remembered<Held> {
  readonly indexes: readonly number[]
  readonly held: Held
}

/** Says which keywords records hold. What `describe` makes of a set of them is shared by all records with that set. */
export class Prefilter<Held> {
  private readonly byHash = new Map<number, Remembered<Held>>()
  private readonly none: Held

  constructor(
    private readonly keywords: readonly string[],
    private readonly describe: (held: readonly string[]) => Held,
    private readonly search = searchFor(keywords),
  ) {
    this.none = describe([])
  }

  /** What each record holds. */
  flag(spans: RecordSpans): Held[] {
    const flags = new Array<Held>(spans.count).fill(this.none)
    for (const list of this.search(spans)) {
      for (let at = 0; at < list.length;) {
        const position = list[at++] ?? 0
        const count = list[at++] ?? 0
        flags[position] = this.heldAt(list, at, count)
        at += count
      }
    }
    return flags
  }

  private heldAt(list: Int32Array, at: number, count: number): Held {
    let hash = 0
    for (let each = 0; each < count; each++) hash = Math.imul(hash + (list[at + each] ?? 0) + 1, 0x9e3779b1) >> 2
    const known = this.byHash.get(hash)
    if (known?.indexes.length === count && known.indexes.every((index, each) => index === list[at + each]))
      return known.held

    if (this.byHash.size === MAX_REMEMBERED) this.byHash.clear()
    const indexes = Array.from(list.subarray(at, at + count))
    const held = this.describe(indexes.map((index) => this.keywords[index] ?? ''))
    this.byHash.set(hash, { indexes, held })
    return held
  }
}
