/** A state is the offset of its row in the table. Row 0 is none, so that a move not yet worked out is 0. */
export type State = number

interface Node {
  /** In the trie of all keywords, where 0 is the root. */
  readonly number: number
  /** The state of the longest proper suffix of its text. */
  readonly fallback: State
  readonly keywords: readonly number[]
}

const NONE: readonly number[] = []

/**
 * Aho and Corasick's automaton, blind to ASCII case. Logs reach few of its states, so each move is worked out when it
 * is first made: there is little to build, and the rows in use lie close together.
 */
export class Automaton {
  /** The column of each byte. Those that no keyword has share column 0. */
  readonly columns = new Uint8Array(256)
  /** The next state by state and column: negated if keywords end there, and 0 until `move` has worked it out. */
  readonly moves: Int32Array
  private readonly width: number
  /** By the parent's number times `width`, plus the column. */
  private readonly children = new Map<number, number>()
  private readonly endings = new Map<number, number[]>()
  /** By row, from row 1. */
  private readonly nodes: Node[] = [{ number: 0, fallback: 0, keywords: NONE }]

  constructor(keywords: readonly string[]) {
    const texts = keywords.map((keyword) => Buffer.from(keyword.replace(/[A-Z]+/g, (upper) => upper.toLowerCase())))
    let width = 1
    for (const text of texts) for (const byte of text) this.columns[byte] ||= width++
    this.columns.copyWithin(0x41, 0x61, 0x7b)
    this.width = width
    texts.forEach((text, index) => {
      this.add(text, index)
    })
    this.moves = new Int32Array((this.children.size + 2) * width)
  }

  get root(): State {
    return this.width
  }

  move(state: State, column: number): State {
    const known = this.moves[state + column]
    if (known) return Math.abs(known)
    const { number, fallback } = this.nodeOf(state)
    const shorter = state === this.root ? state : this.move(fallback, column)
    const child = this.children.get(number * this.width + column)
    const next = child === undefined ? shorter : this.newState(child, shorter)
    this.moves[state + column] = this.keywordsAt(next).length > 0 ? -next : next
    return next
  }

  /** The indexes of the keywords that end in a state. */
  keywordsAt(state: State): readonly number[] {
    return this.nodeOf(state).keywords
  }

  private add(text: Uint8Array, index: number): void {
    let node = 0
    for (const byte of text) {
      const edge = node * this.width + (this.columns[byte] ?? 0)
      node = this.children.get(edge) ?? 0
      if (node === 0) this.children.set(edge, (node = this.children.size + 1))
    }
    this.endings.set(node, [...(this.endings.get(node) ?? NONE), index])
  }

  private newState(number: number, fallback: State): State {
    const keywords = [...(this.endings.get(number) ?? NONE), ...this.keywordsAt(fallback)]
    return this.nodes.push({ number, fallback, keywords }) * this.width
  }

  private nodeOf(state: State): Node {
    const node = this.nodes[state / this.width - 1]
    if (!node) throw new Error(`No such state: ${state}`)
    return node
  }
}
