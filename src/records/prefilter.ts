import type { Frames } from './frames.js'
import { INTEGER_BYTES, Kernel } from './kernel.js'

const SHORTEST_KEYWORD = 3
/** What the kernel keeps with each keyword, at most. */
const KEYWORD_OVERHEAD_BYTES = 16
/** It hands over what it has found once that is so much. */
const FOUND_BYTES = 256 * 1024
const MOST_REMEMBERED = 20_000

interface Remembered<Held> {
  readonly indexes: readonly number[]
  readonly held: Held
}

/**
 * Says which keywords records hold, blind to ASCII case, colour codes, NULs and BOMs. A record is searched as if `\n`
 * stood before it. assembly/search.ts does the work.
 */
export class Prefilter<Held> {
  private readonly kernel = new Kernel()
  private readonly byHash = new Map<number, Remembered<Held>>()
  private readonly none: Held

  /** What `describe` makes of a set of keywords is shared by the records that hold the same set. */
  constructor(
    private readonly keywords: readonly string[],
    private readonly describe: (held: readonly string[]) => Held,
  ) {
    const { kernel } = this
    let address = kernel.reserve(Buffer.byteLength(keywords.join('')) + keywords.length * KEYWORD_OVERHEAD_BYTES)
    keywords.forEach((keyword, index) => {
      const length = kernel.bytes.write(keyword, address)
      // eslint-disable-next-line no-control-regex -- these are taken out before the search
      if (length < SHORTEST_KEYWORD || /[\0\x1b^]/.test(keyword)) throw new Error(`Unusable keyword: ${keyword}`)
      address = kernel.run.addKeyword(index, address, address + length)
    })
    this.none = describe([])
  }

  /** What each record holds. */
  flag(frames: Frames): Held[] {
    const { kernel } = this
    const bytes = kernel.put(frames.bytes)
    const spans = kernel.put(frames.spans)
    const out = kernel.reserve(FOUND_BYTES + (this.keywords.length + 2) * INTEGER_BYTES)
    const scratch = kernel.reserve(frames.bytes.length)

    const flags = new Array<Held>(frames.count).fill(this.none)
    const limit = out + FOUND_BYTES
    for (let next = 0, end = Infinity; end > limit;) {
      end = kernel.run.search(bytes, spans, next, frames.count, scratch, out, limit)
      next = this.collect(out / INTEGER_BYTES, end / INTEGER_BYTES, flags) + 1
    }
    kernel.release(bytes)
    return flags
  }

  /** Reads the kernel's output, and gives the position of the last record in it. */
  private collect(start: number, end: number, flags: Held[]): number {
    const { integers } = this.kernel
    let position = 0
    for (let at = start; at < end;) {
      position = integers[at++] ?? 0
      const count = integers[at++] ?? 0
      flags[position] = this.heldAt(at, count)
      at += count
    }
    return position
  }

  private heldAt(at: number, count: number): Held {
    const { integers } = this.kernel
    let hash = 0
    for (let each = 0; each < count; each++) hash = Math.imul(hash + (integers[at + each] ?? 0) + 1, 0x9e3779b1) >> 2
    const known = this.byHash.get(hash)
    if (known?.indexes.length === count && startsWith(integers, at, known.indexes)) return known.held

    if (this.byHash.size === MOST_REMEMBERED) this.byHash.clear()
    const indexes: number[] = []
    for (let each = 0; each < count; each++) indexes.push(integers[at + each] ?? 0)
    const held = this.describe(indexes.map((index) => this.keywords[index] ?? ''))
    this.byHash.set(hash, { indexes, held })
    return held
  }
}

function startsWith(integers: Int32Array, at: number, start: readonly number[]): boolean {
  for (let each = 0; each < start.length; each++) if (integers[at + each] !== start[each]) return false
  return true
}
