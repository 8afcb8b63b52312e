export interface HasKeywords {
  readonly keywords: readonly string[]
}

/** The keywords that the prefilter found in a record. Records that hold the same ones share an instance. */
export class HeldKeywords {
  private readonly selections = new Map<readonly HasKeywords[], readonly HasKeywords[]>()

  constructor(private readonly held: ReadonlySet<string>) {}

  /** Narrows a table to the entries with one of these keywords, so that a line meets few patterns. */
  select<Entry extends HasKeywords>(table: readonly Entry[]): readonly Entry[] {
    let entries = this.selections.get(table) as readonly Entry[] | undefined
    if (!entries) {
      entries = table.filter(({ keywords }) => keywords.some((keyword) => this.held.has(keyword)))
      this.selections.set(table, entries)
    }
    return entries
  }
}

export function keywordsOf(table: readonly HasKeywords[]): string[] {
  return table.flatMap(({ keywords }) => keywords)
}
