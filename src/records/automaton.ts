const ESCAPE = 0x1b
export const CARET = 0x5e

// Bytes that no keyword holds share class 0. A NUL leaves the state alone; ESC and `^` may open a colour code.
const OTHER_CLASS = 0
const NUL_CLASS = 1
const ESCAPE_CLASS = 2

// A table entry is the next state, with the top bit set when there is more to do than go there.
export const NOTABLE = 0x8000
export const STATE_BITS = 0x7fff
export const AT_ESCAPE = 0xffff

/** An Aho-Corasick automaton over bytes, blind to ASCII case and flattened into a table. */
export class Automaton {
  readonly classOf = new Uint8Array(256)
  readonly classCount: number
  /** A row for each state, and in it an entry for each class. */
  readonly table: Uint16Array
  /** For each state, the indexes of the keywords that end there. */
  readonly endings: (number[] | undefined)[]

  // The trie. A state's children are a chain of siblings, which ends at 0.
  private readonly firstChild: Uint16Array
  private readonly nextSibling: Uint16Array
  private readonly enteringClass: Uint8Array
  private stateCount = 1

  constructor(keywords: readonly string[]) {
    const encoded = keywords.map((keyword) => Buffer.from(keyword))
    const byteCount = encoded.reduce((sum, keyword) => sum + keyword.length, 0)
    const stateLimit = Math.min(byteCount + 1, STATE_BITS)
    this.classCount = this.assignClasses(encoded)
    this.firstChild = new Uint16Array(stateLimit)
    this.nextSibling = new Uint16Array(stateLimit)
    this.enteringClass = new Uint8Array(stateLimit)
    this.endings = new Array<number[] | undefined>(stateLimit)
    encoded.forEach((keyword, index) => (this.endings[this.addPath(keyword)] ??= []).push(index))
    this.table = new Uint16Array(this.stateCount * this.classCount)
    this.fillTable()
  }

  private assignClasses(keywords: readonly Buffer[]): number {
    const { classOf } = this
    const unusable = keywords.find((keyword) => [0, ESCAPE, CARET].some((byte) => keyword.includes(byte)))
    if (unusable) throw new Error(`Unusable keyword: ${unusable.toString()}`)
    let count = ESCAPE_CLASS + 1
    for (const byte of new Set(Buffer.concat(keywords))) {
      const lowerCase = byte >= 0x41 && byte <= 0x5a ? byte + 0x20 : byte
      if (classOf[lowerCase] === OTHER_CLASS) classOf[lowerCase] = count++
    }
    classOf[0] = NUL_CLASS
    classOf[ESCAPE] = classOf[CARET] = ESCAPE_CLASS
    classOf.copyWithin(0x41, 0x61, 0x7b)
    return count
  }

  /** Gives the state in which the keyword ends. */
  private addPath(keyword: Buffer): number {
    const { firstChild, nextSibling, enteringClass } = this
    let state = 0
    for (const byte of keyword) {
      const byteClass = this.classOf[byte] ?? OTHER_CLASS
      let child = firstChild[state] ?? 0
      while (child !== 0 && enteringClass[child] !== byteClass) child = nextSibling[child] ?? 0
      if (child === 0) {
        if (this.stateCount === STATE_BITS) throw new Error('Too many keywords for the prefilter')
        child = this.stateCount++
        enteringClass[child] = byteClass
        nextSibling[child] = firstChild[state] ?? 0
        firstChild[state] = child
      }
      state = child
    }
    return state
  }

  /** Breadth first, each state's row is its fallback's row with its own children written over it. */
  private fillTable(): void {
    const { table, classCount, endings } = this
    const fallbacks = new Uint16Array(this.stateCount)
    const queue = [0]
    for (const state of queue) {
      const row = state * classCount
      const fallbackRow = (fallbacks[state] ?? 0) * classCount
      table.copyWithin(row, fallbackRow, fallbackRow + classCount)
      table[row + NUL_CLASS] = state
      table[row + ESCAPE_CLASS] = AT_ESCAPE
      for (let child = this.firstChild[state] ?? 0; child !== 0; child = this.nextSibling[child] ?? 0) {
        const cell = row + (this.enteringClass[child] ?? 0)
        const fallback = (table[cell] ?? 0) & STATE_BITS
        fallbacks[child] = fallback
        const inherited = endings[fallback]
        if (inherited) endings[child] = [...(endings[child] ?? []), ...inherited]
        table[cell] = endings[child] ? child | NOTABLE : child
        queue.push(child)
      }
    }
  }
}
