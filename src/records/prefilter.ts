// The one tuned loop: every byte of every log passes through `Prefilter.advance`, and little else touches them all.
// A byte costs two look-ups, but each waits for the state that the byte before gave. So four records are searched side
// by side, which lets the processor overlap their waits.
/* eslint-disable @typescript-eslint/no-non-null-assertion -- indexes are in range by construction; checks cost speed */
import { AT_ESCAPE, Automaton, CARET, NOTABLE, STATE_BITS } from './automaton.js'
import { KeywordSets, type KeywordSet } from './keyword-sets.js'

const BRACKET = 0x5b

/** Runs of bytes to search. */
export interface Spans {
  readonly bytes: Uint8Array
  readonly starts: readonly number[]
  readonly ends: readonly number[]
}

/** For each span, the ascending indexes of the keywords in it, if any. Equal lists are mostly one and the same array. */
export type Flags = (readonly number[] | undefined)[]

/** A search under way in one span. */
interface Lane {
  span: number
  at: number
  end: number
  state: number
  found: KeywordSet
}

/** Says which keywords runs of bytes hold, blind to ASCII case, colour codes and NULs. */
export class Prefilter {
  private readonly automaton: Automaton
  private readonly sets: KeywordSets

  constructor(keywords: readonly string[]) {
    this.automaton = new Automaton(keywords)
    this.sets = new KeywordSets(this.automaton.endings)
  }

  flag({ bytes, starts, ends }: Spans): Flags {
    const { empty } = this.sets
    const flags: Flags = new Array<undefined>(starts.length).fill(undefined)
    const idle = (): Lane => ({ span: -1, at: 0, end: 0, state: 0, found: empty })
    const lanes = [idle(), idle(), idle(), idle()] as const

    let next = 0
    while (next < starts.length) {
      const lane = this.advance(bytes, lanes[0], lanes[1], lanes[2], lanes[3])
      if (lane.at < lane.end) {
        this.step(bytes, lane)
        continue
      }
      if (lane.found !== empty) flags[lane.span] = lane.found.indexes
      lane.at = starts[next]!
      lane.end = ends[next]!
      lane.span = next++
      lane.state = 0
      lane.found = empty
    }
    for (const lane of lanes) {
      while (lane.at < lane.end) this.step(bytes, lane)
      if (lane.found !== empty) flags[lane.span] = lane.found.indexes
    }
    return flags
  }

  /** Moves all lanes on until one is at its end or before a notable byte, and gives that one. */
  private advance(bytes: Uint8Array, a: Lane, b: Lane, c: Lane, d: Lane): Lane {
    const { table, classOf, classCount } = this.automaton
    const atA = a.at, atB = b.at, atC = c.at, atD = d.at // prettier-ignore
    let stateA = a.state, stateB = b.state, stateC = c.state, stateD = d.state // prettier-ignore
    const most = Math.min(a.end - atA, b.end - atB, c.end - atC, d.end - atD)
    let stopped: Lane | undefined
    let steps = 0
    // `| 0` tells the compiler that a sum needs no check for overflow.
    for (; steps < most; steps++) {
      const nextA = table[(Math.imul(stateA, classCount) + classOf[bytes[(atA + steps) | 0]!]!) | 0]!
      const nextB = table[(Math.imul(stateB, classCount) + classOf[bytes[(atB + steps) | 0]!]!) | 0]!
      const nextC = table[(Math.imul(stateC, classCount) + classOf[bytes[(atC + steps) | 0]!]!) | 0]!
      const nextD = table[(Math.imul(stateD, classCount) + classOf[bytes[(atD + steps) | 0]!]!) | 0]!
      if ((nextA | nextB | nextC | nextD) >= NOTABLE) {
        stopped = nextA >= NOTABLE ? a : nextB >= NOTABLE ? b : nextC >= NOTABLE ? c : d
        break
      }
      stateA = nextA
      stateB = nextB
      stateC = nextC
      stateD = nextD
    }
    move(a, steps, stateA)
    move(b, steps, stateB)
    move(c, steps, stateC)
    move(d, steps, stateD)
    return stopped ?? (a.at === a.end ? a : b.at === b.end ? b : c.at === c.end ? c : d)
  }

  /** Moves one lane past one byte, or past one colour code. */
  private step(bytes: Uint8Array, lane: Lane): void {
    const { table, classOf, classCount } = this.automaton
    const entry = table[lane.state * classCount + classOf[bytes[lane.at]!]!]!
    if (entry === AT_ESCAPE) {
      const length = colourCodeLength(bytes, lane.at, lane.end)
      move(lane, length || 1, length === 0 ? 0 : lane.state)
    } else {
      move(lane, 1, entry & STATE_BITS)
      if (entry >= NOTABLE) lane.found = this.sets.extend(lane.found, lane.state)
    }
  }
}

function move(lane: Lane, steps: number, state: number): void {
  lane.at += steps
  lane.state = state
}

/** The length of the colour code at `start`, be it real or spelt `^[`; 0 when there is none. */
function colourCodeLength(bytes: Uint8Array, start: number, end: number): number {
  let at = start + 1
  if (bytes[start] === CARET && bytes[at++] !== BRACKET) return 0
  if (bytes[at] !== BRACKET) return 0
  for (at++; at < end; at++) {
    const byte = bytes[at]!
    if (byte >= 0x40 && byte <= 0x7e) return at + 1 - start
    if (byte < 0x30 || byte > 0x3f) break
  }
  return 0
}
