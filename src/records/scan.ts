import { asUtf8 } from './encoding.js'
import { Framer } from './framer.js'
import type { Prefilter } from './prefilter.js'
import { REACH, type LogRecord } from './record.js'
import { RecordWindow } from './window.js'

export interface Visitor {
  /** Called in order for each record that holds a keyword, with the indexes of those it holds. */
  visit(record: LogRecord, keywords: readonly number[]): void
  /** Called with the file's last record, if it has any. */
  finish(last: LogRecord): void
  /** A record for whose text this holds is empty, to the visitor and to whoever walks past it. */
  readonly isIgnored?: ((text: string) => boolean) | undefined
}

type Flagger = Pick<Prefilter, 'find'>

const BATCH_BYTES = 256 * 1024

/** One pass over a log in flat memory. Only flagged records, and the neighbours that a visitor asks for, become strings. */
export async function scan(
  source: AsyncIterable<Uint8Array>,
  prefilter: Flagger,
  visitor: Visitor,
  batchBytes = BATCH_BYTES,
): Promise<void> {
  const framer = new Framer()
  const window = new RecordWindow(visitor.isIgnored)
  let visited = 0
  let pending: Uint8Array[] = []
  let pendingBytes = 0

  for await (const chunk of asUtf8(source)) {
    for (let offset = 0; offset < chunk.length; offset += batchBytes) {
      const slice = chunk.subarray(offset, offset + batchBytes)
      pending.push(slice)
      pendingBytes += slice.length
      if (pendingBytes < batchBytes) continue
      window.add(framer.frame(pending, false))
      pending = []
      pendingBytes = 0
      visited = visitRange(window, visited, window.size - REACH.ahead, prefilter, visitor)
      window.forgetBefore(visited)
    }
  }
  window.add(framer.frame(pending, true))
  visitRange(window, visited, window.size, prefilter, visitor)
  const last = window.visit(window.size - 1)
  if (last) visitor.finish(last)
}

/** Gives the index of the first record that is still to visit. */
function visitRange(window: RecordWindow, from: number, to: number, prefilter: Flagger, visitor: Visitor): number {
  let index = from
  for (let batch = window.batchOf(index); batch && index < to; batch = window.batchOf(index)) {
    const { bytes, starts, ends } = batch.frames
    for (const end = Math.min(to, batch.endIndex); index < end; index++) {
      const position = index - batch.firstIndex
      const keywords = prefilter.find(bytes, starts[position] ?? 0, ends[position] ?? 0)
      const record = keywords && window.visit(index)
      if (record) visitor.visit(record, keywords)
    }
  }
  return index
}
