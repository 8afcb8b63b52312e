// The one tuned loop: every byte of every log passes through `Prefilter.find`, and little else touches them all.
// It is an Aho-Corasick automaton flattened into a table, so a byte costs two look-ups and one comparison.

const ESCAPE = 0x1b
const CARET = 0x5e
const BRACKET = 0x5b

// Bytes that no keyword holds share class 0. A NUL leaves the state alone; ESC and `^` may open a colour code.
const OTHER_CLASS = 0
const NUL_CLASS = 1
const ESCAPE_CLASS = 2

// A table entry is the next state, with the top bit set when there is more to do than go there.
const NOTABLE = 0x8000
const STATE_BITS = 0x7fff
const AT_ESCAPE = 0xffff

/** Says which keywords a run of bytes holds, blind to ASCII case, colour codes and NULs. */
export class Prefilter {
  private readonly classOf = new Uint8Array(256)
  private readonly classCount: number
  private readonly table: Uint16Array
  /** For each state, the keywords that end there. */
  private readonly endings: (number[] | undefined)[] = []
  private readonly lastSeenIn: Float64Array
  private searches = 0

  constructor(keywords: readonly string[]) {
    const encoded = keywords.map((keyword) => Buffer.from(keyword.replace(/[A-Z]/g, (letter) => letter.toLowerCase())))
    const stateLimit = encoded.reduce((sum, keyword) => sum + keyword.length, 1)
    this.classCount = this.assignClasses(encoded)
    this.table = new Uint16Array(Math.min(stateLimit, STATE_BITS) * this.classCount)
    this.lastSeenIn = new Float64Array(keywords.length)
    this.addTransitions(this.buildTrie(encoded))
  }

  /** The indexes of the keywords in `bytes` from `start` up to `end`, each once; undefined when there is none. */
  find(bytes: Uint8Array, start: number, end: number): number[] | undefined {
    const { table, classOf, classCount } = this
    const search = ++this.searches
    let found: number[] | undefined
    let state = 0
    for (let at = start; at < end; at++) {
      // eslint-disable-next-line @typescript-eslint/no-non-null-assertion -- in range by construction; a check here costs speed
      const entry = table[state * classCount + classOf[bytes[at]!]!]!
      if (entry < NOTABLE) {
        state = entry
      } else if (entry === AT_ESCAPE) {
        const last = lastByteOfColourCode(bytes, at, end)
        if (last === at) state = 0
        at = last
      } else {
        state = entry & STATE_BITS
        for (const keyword of this.endings[state] ?? []) {
          if (this.lastSeenIn[keyword] === search) continue
          this.lastSeenIn[keyword] = search
          ;(found ??= []).push(keyword)
        }
      }
    }
    return found
  }

  private assignClasses(keywords: readonly Buffer[]): number {
    const { classOf } = this
    classOf[0] = NUL_CLASS
    classOf[ESCAPE] = classOf[CARET] = ESCAPE_CLASS
    let count = ESCAPE_CLASS + 1
    for (const keyword of keywords) {
      for (const byte of keyword) {
        if (classOf[byte] === OTHER_CLASS) classOf[byte] = count++
        else if ((classOf[byte] ?? 0) <= ESCAPE_CLASS) throw new Error(`Unusable keyword: ${keyword.toString()}`)
      }
    }
    classOf.copyWithin(0x41, 0x61, 0x7b)
    return count
  }

  /** Gives, for each state, its children as alternating byte classes and states. */
  private buildTrie(keywords: readonly Buffer[]): number[][] {
    const children: number[][] = [[]]
    keywords.forEach((keyword, index) => {
      let state = 0
      for (const byte of keyword) {
        const byteClass = this.classOf[byte] ?? OTHER_CLASS
        const cell = state * this.classCount + byteClass
        if (this.table[cell] === 0) {
          if (children.length === STATE_BITS) throw new Error('Too many keywords for the prefilter')
          this.table[cell] = children.length
          children[state]?.push(byteClass, children.length)
          children.push([])
        }
        state = this.table[cell] ?? 0
      }
      ;(this.endings[state] ??= []).push(index)
    })
    return children
  }

  /** Breadth first, each state's row is its fallback's row with its own children written over it. */
  private addTransitions(children: readonly number[][]): void {
    const { table, classCount, endings } = this
    const fallbacks = new Uint16Array(children.length)
    const queue = [0]
    for (const state of queue) {
      const row = state * classCount
      const fallbackRow = (fallbacks[state] ?? 0) * classCount
      table.copyWithin(row, fallbackRow, fallbackRow + classCount)
      table[row + NUL_CLASS] = state
      table[row + ESCAPE_CLASS] = AT_ESCAPE
      const edges = children[state] ?? []
      for (let edge = 0; edge < edges.length; edge += 2) {
        const cell = row + (edges[edge] ?? 0)
        const child = edges[edge + 1] ?? 0
        const fallback = state === 0 ? 0 : (table[cell] ?? 0) & STATE_BITS
        fallbacks[child] = fallback
        const inherited = endings[fallback]
        if (inherited) endings[child] = [...(endings[child] ?? []), ...inherited]
        table[cell] = endings[child] ? child | NOTABLE : child
        queue.push(child)
      }
    }
  }
}

/** Where the colour code at `start` ends, be it real or spelt `^[`; `start` itself when there is none. */
function lastByteOfColourCode(bytes: Uint8Array, start: number, end: number): number {
  let at = start + 1
  if (bytes[start] === CARET && bytes[at++] !== BRACKET) return start
  if (bytes[at] !== BRACKET) return start
  for (at++; at < end; at++) {
    const byte = bytes[at] ?? 0
    if (byte >= 0x40 && byte <= 0x7e) return at
    if (byte < 0x30 || byte > 0x3f) break
  }
  return start
}
