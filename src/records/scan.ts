import { batchesOf, type Splitting } from './batches.js'
import type { HeldKeywords } from './keywords.js'
import type { Prefilter } from './prefilter.js'
import { REACH, type LogRecord } from './record.js'
import { NEIGHBOURS, RecordWindow } from './window.js'

/** What the prefilter's owner makes of the keywords in a record. */
export interface Flag {
  readonly held: HeldKeywords
  readonly isWanted: boolean
  /** Adjacent records that have the same make a run. */
  readonly run?: object | undefined
}

export interface Visitor<Wanted extends Flag> {
  /** Called in order for each record that is wanted. */
  visit(record: LogRecord, flag: Wanted): void
  /** Called first for a record inside a run. If it is thereby counted, it is neither decoded nor visited. */
  counts?(flag: Wanted, after: Wanted, index: number): boolean
  /** Called with the file's last record, if it has any. */
  finish(last: LogRecord): void
  /** A record for whose text this holds is empty, to the visitor and to whoever walks past it. */
  readonly isIgnored?: ((text: string) => boolean) | undefined
}

/** Runs ahead of a visitor, and decides what it is shown. Records are held until it has. */
export interface Planner<Held extends Flag, Wanted> {
  /** Looks at the records before `end`, and gives the next stretches, as far as it can tell. The last call tells all. */
  plan(window: RecordWindow<Held>, end: number, isLast: boolean): Stretch<Held, Wanted>[]
}

/** The records from where the last stretch ended up to `end`. */
export interface Stretch<Held, Wanted> {
  readonly end: number
  /** What is wanted of a record there, if anything. */
  readonly select: (flag: Held) => Wanted | undefined
}

/** What a scan could not read as it was written. */
export interface Damage {
  /** How often a record had to be cut for its length. */
  readonly cuts: number
  /** How many lines are not UTF-8. */
  readonly undecodable: number
}

function ifWanted<Wanted extends Flag>(flag: Wanted): Wanted | undefined {
  return flag.isWanted ? flag : undefined
}

/** One pass over a log in flat memory. Only wanted records, and the neighbours that a visitor asks for, become strings. */
export async function scan<Wanted extends Flag, Held extends Wanted>(
  source: AsyncIterable<Uint8Array>,
  prefilter: Prefilter<Held>,
  visitor: Visitor<Wanted>,
  { planner, ...splitting }: Splitting & { readonly planner?: Planner<Held, Wanted> } = {},
): Promise<Damage> {
  const window = new RecordWindow<Held>(visitor.isIgnored)
  const visit = visitor.visit.bind(visitor)
  const isCounted = (flag: Wanted, index: number): boolean => {
    if (!flag.run || window.flagAt(index - 1)?.run !== flag.run) return false
    const after = window.flagAt(index + 1)
    return after?.run === flag.run && visitor.counts?.(flag, after, index) === true
  }
  const damage = { cuts: 0, undecodable: 0 }
  let next = 0

  const visitUpTo = (ready: number, isLast: boolean): void => {
    for (const { end, select } of planner?.plan(window, ready, isLast) ?? [{ end: ready, select: ifWanted }]) {
      window.visitEach(next, end, select, visit, isCounted)
      next = Math.max(next, end)
    }
  }

  for await (const spans of batchesOf(source, splitting)) {
    damage.cuts += spans.cuts
    damage.undecodable += spans.countUndecodable()
    window.add(spans, prefilter.flag(spans))
    const ready = window.size - REACH.ahead - NEIGHBOURS
    if (ready <= next) continue
    visitUpTo(ready, false)
    window.forgetBefore(next)
  }
  visitUpTo(window.size, true)
  const last = window.visit(window.size - 1)
  if (last) visitor.finish(last)
  return damage
}
