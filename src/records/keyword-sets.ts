/** Some of a prefilter's keywords. Lines that hold the same ones share a set, so what follows from it can be remembered. */
export interface KeywordSet {
  /** Ascending. */
  readonly indexes: readonly number[]
  /** What this set becomes when the automaton reaches a state in which keywords end. */
  readonly afterState: Map<number, KeywordSet>
}

const MOST_UNIONS = 50_000

export class KeywordSets {
  readonly empty: KeywordSet = { indexes: [], afterState: new Map() }
  private readonly byIndexes = new Map<string, KeywordSet>()
  private unions = 0

  constructor(private readonly endings: readonly (readonly number[] | undefined)[]) {}

  /** A set with the keywords added that end in `state`. */
  extend(set: KeywordSet, state: number): KeywordSet {
    return set.afterState.get(state) ?? this.unite(set, state)
  }

  private unite(set: KeywordSet, state: number): KeywordSet {
    if (++this.unions > MOST_UNIONS) this.forget()
    const indexes = [...new Set([...set.indexes, ...(this.endings[state] ?? [])])].sort((a, b) => a - b)
    const key = indexes.join()
    const union = this.byIndexes.get(key) ?? { indexes, afterState: new Map() }
    this.byIndexes.set(key, union)
    set.afterState.set(state, union)
    return union
  }

  private forget(): void {
    for (const set of [this.empty, ...this.byIndexes.values()]) set.afterState.clear()
    this.byIndexes.clear()
    this.unions = 0
  }
}
