export interface HasKeywords {
  readonly keywords: readonly string[]
}

/** Stands for the keywords of an entry that has none. */
const ALWAYS = ''

/** The keywords that the prefilter found in a record. Records that hold the same ones share an instance. */
export class HeldKeywords {
  private readonly selections = new Map<readonly HasKeywords[], readonly HasKeywords[]>()

  constructor(private readonly held: readonly string[]) {}

  /** Narrows a table to the entries with one of these keywords, or with none at all, so that a line meets few patterns. */
  select<Entry extends HasKeywords>(table: readonly Entry[]): readonly Entry[] {
    let entries = this.selections.get(table) as readonly Entry[] | undefined
    if (!entries) {
      const index = indexOf(table)
      const places = new Set([ALWAYS, ...this.held].flatMap((keyword) => index.get(keyword) ?? []))
      entries = [...places].sort((a, b) => a - b).flatMap((place) => table[place] ?? [])
      this.selections.set(table, entries)
    }
    return entries
  }
}

const indexes = new WeakMap<readonly HasKeywords[], Map<string, number[]>>()

/** For each keyword, the places of the entries that have it. */
function indexOf(table: readonly HasKeywords[]): Map<string, number[]> {
  const known = indexes.get(table)
  if (known) return known
  const index = new Map<string, number[]>()
  table.forEach(({ keywords }, place) => {
    for (const keyword of keywords.length > 0 ? keywords : [ALWAYS])
      index.set(keyword, [...(index.get(keyword) ?? []), place])
  })
  indexes.set(table, index)
  return index
}

export function keywordsOf(table: readonly HasKeywords[]): string[] {
  return table.flatMap(({ keywords }) => keywords)
}
