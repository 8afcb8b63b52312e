import { Prefilter } from '../../records/prefilter.js'

const SEARCHED_BYTES = 2000
const MOST_REMEMBERED = 2000

/** Narrows a table to the entries whose keywords a line holds, so that a line meets few patterns. */
export class KeywordIndex<Entry extends { readonly keywords: readonly string[] }> {
  readonly keywords: readonly string[]
  private readonly prefilter: Prefilter
  private readonly scratch = Buffer.alloc(SEARCHED_BYTES)
  private readonly remembered = new Map<number | string, readonly Entry[]>()

  constructor(private readonly entries: readonly Entry[]) {
    this.keywords = [...new Set(entries.flatMap((entry) => entry.keywords))]
    this.prefilter = new Prefilter(this.keywords)
  }

  /** In the table's order. */
  entriesFor(text: string): readonly Entry[] {
    const found = this.prefilter.find(this.scratch, 0, this.scratch.write(text))
    if (!found) return []
    const key = found.length === 1 ? (found[0] ?? 0) : found.join()
    let entries = this.remembered.get(key)
    if (!entries) {
      const held = new Set(found.map((index) => this.keywords[index]))
      entries = this.entries.filter(({ keywords }) => keywords.some((keyword) => held.has(keyword)))
      if (this.remembered.size < MOST_REMEMBERED) this.remembered.set(key, entries)
    }
    return entries
  }
}
