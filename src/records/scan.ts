import { framesOf, type Framing } from './batches.js'
import type { Flags, Prefilter } from './prefilter.js'
import { REACH, type LogRecord } from './record.js'
import { RecordWindow, type Batch } from './window.js'

export interface Visitor {
  /** Called in order for each record that holds a keyword, with the indexes of those it holds. */
  visit(record: LogRecord, keywords: readonly number[]): void
  /** Called with the file's last record, if it has any. */
  finish(last: LogRecord): void
  /** A record for whose text this holds is empty, to the visitor and to whoever walks past it. */
  readonly isIgnored?: ((text: string) => boolean) | undefined
}

type Flagger = Pick<Prefilter, 'flag'>

/**
 * One pass over a log in flat memory. Only flagged records, and the neighbours that a visitor asks for, become strings.
 * Says how often a record had to be cut for its length.
 */
export async function scan(
  source: AsyncIterable<Uint8Array>,
  prefilter: Flagger,
  visitor: Visitor,
  framing: Framing = {},
): Promise<{ cuts: number }> {
  const window = new RecordWindow(visitor.isIgnored)
  let unvisited: Batch[] = []
  let flags: Flags = []
  let next = 0
  let cuts = 0

  const visitUpTo = (end: number): void => {
    for (const { frames, firstIndex, endIndex } of unvisited) {
      if (next >= end) break
      if (next === firstIndex) flags = prefilter.flag(frames)
      visitFlagged(window, flags, firstIndex, next, (next = Math.min(end, endIndex)), visitor)
    }
    unvisited = unvisited.filter(({ endIndex }) => endIndex > next)
  }

  for await (const frames of framesOf(source, framing)) {
    cuts += frames.cuts
    unvisited.push(window.add(frames))
    if (window.size - REACH.ahead <= next) continue
    visitUpTo(window.size - REACH.ahead)
    window.forgetBefore(next)
  }
  visitUpTo(window.size)
  const last = window.visit(window.size - 1)
  if (last) visitor.finish(last)
  return { cuts }
}

function visitFlagged(
  window: RecordWindow,
  flags: Flags,
  firstIndex: number,
  from: number,
  to: number,
  visitor: Visitor,
): void {
  for (let index = from; index < to; index++) {
    const keywords = flags[index - firstIndex]
    const record = keywords && window.visit(index)
    if (record) visitor.visit(record, keywords)
  }
}
