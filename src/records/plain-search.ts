import { NEWLINE, RETURN, SPACE } from '../basics/bytes.js'
import { Automaton, type State } from './automaton.js'
import type { RecordSpans } from './spans.js'

const [NUL, TAB, ESCAPE, PARENTHESIS, BRACKET, CARET] = [0x00, 0x09, 0x1b, 0x28, 0x5b, 0x5e]
const BOM = Buffer.from('\uFEFF')
/** Added to the column of a byte that may need decoding or cleaning. */
const ODD = 256

/** The `Search` for where WebAssembly cannot run. It also marks the records that are plain. */
export function plainSearch(keywords: readonly string[]): (spans: RecordSpans) => Int32Array[] {
  const finder = new KeywordFinder(new Automaton(keywords))
  return (spans) => {
    const list: number[] = []
    for (let position = 0; position < spans.count; position++) finder.addTo(list, spans, position)
    return [new Int32Array(list)]
  }
}

class KeywordFinder {
  private readonly columns: Uint16Array
  private readonly atLineStart: State

  constructor(private readonly automaton: Automaton) {
    const isOdd = (byte: number): boolean => (byte < SPACE && byte !== TAB) || byte === CARET || byte > 0x7f
    this.columns = Uint16Array.from(automaton.columns, (column, byte) => (isOdd(byte) ? column + ODD : column))
    this.atLineStart = automaton.move(automaton.root, automaton.columns[NEWLINE] ?? 0)
  }

  addTo(list: number[], spans: RecordSpans, position: number): void {
    const { automaton, columns } = this
    const [{ moves }, { bytes }, end] = [automaton, spans, spans.endAt(position)]
    const first = list.length + 2
    let state = this.atLineStart
    let isPlain = true
    for (let at = spans.startAt(position); at < end; at++) {
      let column = columns[bytes[at] ?? 0] ?? 0
      if (column >= ODD) {
        column -= ODD
        isPlain &&= bytes[at] === CARET ? bytes[at + 1] !== BRACKET : bytes[at] === RETURN && at === end - 1
        const past = pastInvisible(bytes, at, end)
        if (past > at) {
          at = past - 1
          continue
        }
      }
      const next = moves[state + column] ?? 0
      state = next > 0 ? next : automaton.move(state, column)
      if (next > 0) continue
      for (const keyword of automaton.keywordsAt(state)) {
        if (list.length < first) list.push(position, 0)
        insert(keyword, list, first)
      }
    }
    if (list.length > first) list[first - 1] = list.length - first
    if (isPlain) spans.markPlain(position)
  }
}

/** Adds to the ascending end of a list what that lacks. */
function insert(value: number, list: number[], first: number): void {
  if (list.includes(value, first)) return
  let at = list.length
  for (; at > first && (list[at - 1] ?? 0) > value; at--) list[at] = list[at - 1] ?? 0
  list[at] = value
}

/** As in assembly/colours.ts. */
function pastInvisible(bytes: Buffer, start: number, end: number): number {
  const byte = bytes[start]
  let at = start + 1
  if (byte === NUL) return at
  if (byte === BOM[0]) return at + 2 <= end && bytes[at] === BOM[1] && bytes[at + 1] === BOM[2] ? at + 2 : start
  if (byte === CARET ? bytes[at++] !== BRACKET : byte !== ESCAPE) return start
  if (bytes[at] === PARENTHESIS && at + 2 <= end) return at + 2
  if (bytes[at] !== BRACKET) return start
  for (at++; at < end; at++) {
    const next = bytes[at] ?? 0
    if (next >= 0x40 && next <= 0x7e) return at + 1
    if (next < 0x30 || next > 0x3f) break
  }
  return start
}
