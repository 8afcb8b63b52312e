export interface HasKeywords {
  readonly keywords: readonly string[]
}

/** The keywords that the prefilter found in a record. Records that hold the same ones share an instance. */
export class HeldKeywords {
  /** What each table has selected for these keywords, by its number. */
  readonly selections: (readonly unknown[] | undefined)[] = []

  constructor(readonly words: readonly string[]) {}

  /** The keyword must be among the prefilter's, and spelt as it is there. */
  has(keyword: string): boolean {
    return this.words.includes(keyword)
  }
}

/**
 * Finds the entries that have one of some keywords, or none at all.
 * Its answers are kept by the thousand, so each is a copy, which has no spare room.
 */
export class KeywordIndex<Entry extends HasKeywords> {
  private readonly places = new Map<string, number[]>()
  private readonly withoutKeywords: number[] = []

  constructor(readonly entries: readonly Entry[]) {
    entries.forEach(({ keywords }, place) => {
      if (keywords.length === 0) this.withoutKeywords.push(place)
      for (const keyword of keywords) {
        if (!this.places.get(keyword)?.push(place)) this.places.set(keyword, [place])
      }
    })
  }

  /** Ascending. */
  placesWith(words: readonly string[]): number[] {
    const places = this.withoutKeywords.slice()
    for (const word of words) {
      const found = this.places.get(word)
      if (found) for (const place of found) if (!places.includes(place)) places.push(place)
    }
    return places.toSorted((a, b) => a - b)
  }

  /** In the order of the entries. */
  entriesWith(words: readonly string[]): Entry[] {
    const found = this.placesWith(words).map((place) => this.entries[place])
    return found.filter((entry) => entry !== undefined).slice()
  }
}

let tableCount = 0

/** Narrows a fixed list to the entries that a record's keywords call for, so that a line meets few patterns. */
export class KeywordTable<Entry extends HasKeywords> {
  private readonly number = tableCount++
  private index: KeywordIndex<Entry> | undefined

  constructor(readonly entries: readonly Entry[]) {}

  /** The keywords must be among the prefilter's. */
  select({ selections, words }: HeldKeywords): readonly Entry[] {
    const entries = (selections[this.number] ??= (this.index ??= new KeywordIndex(this.entries)).entriesWith(words))
    return entries as readonly Entry[]
  }
}

export function keywordsOf(entries: readonly HasKeywords[]): string[] {
  return entries.flatMap(({ keywords }) => keywords)
}
