import { joined, NEWLINE } from '../basics/bytes.js'
import { asUtf8, withPlainSpaces } from './encoding.js'
import { envelopeOf, SAMPLE_BYTES } from './envelopes.js'
import type { RecordSpans } from './spans.js'
import { Splitter } from './splitter.js'
import { UnwrappingSplitter } from './unwrapping-splitter.js'

const BATCH_BYTES = 256 * 1024

export interface Splitting {
  readonly recordBytes?: number | undefined
  readonly batchBytes?: number | undefined
  /** The number of its first line, when it is part of a file. */
  readonly firstLine?: number
}

/** A log's records, a batch at a time. Its first bytes decide how all of it is split. */
export async function* batchesOf(
  source: AsyncIterable<Uint8Array>,
  { batchBytes = BATCH_BYTES, ...splitting }: Splitting,
): AsyncGenerator<RecordSpans> {
  let splitter: Splitter | UnwrappingSplitter | undefined
  let pending: Uint8Array[] = []
  let pendingBytes = 0

  for await (const chunk of withPlainSpaces(asUtf8(source))) {
    const isLarge = chunk.length > batchBytes / 2
    for (const slice of isLarge ? slicesOf(chunk, batchBytes) : [chunk]) {
      pending.push(slice)
      pendingBytes += slice.length
      const isTrickle = !isLarge && pendingBytes < Math.min(batchBytes, SAMPLE_BYTES)
      if (splitter ? isTrickle : pendingBytes < SAMPLE_BYTES) continue
      splitter ??= splitterFor(pending, splitting)
      yield splitter.split(pending, false)
      pending = []
      pendingBytes = 0
    }
  }
  yield (splitter ?? splitterFor(pending, splitting)).split(pending, true)
}

/** Slices end with a line where they can, and the first ends the line under way, so that the others need no copying. */
function* slicesOf(chunk: Uint8Array, maxBytes: number): Generator<Uint8Array> {
  for (let start = 0; start < chunk.length;) {
    const slice = chunk.subarray(start, start + maxBytes)
    const length = (start === 0 ? slice.indexOf(NEWLINE) : slice.lastIndexOf(NEWLINE)) + 1 || slice.length
    yield slice.subarray(0, length)
    start += length
  }
}

function splitterFor(
  head: readonly Uint8Array[],
  { recordBytes, firstLine = 1 }: Splitting,
): Splitter | UnwrappingSplitter {
  const splitter = new Splitter(recordBytes, firstLine)
  const envelope = envelopeOf(joined(head).subarray(0, SAMPLE_BYTES))
  return envelope ? new UnwrappingSplitter(envelope, splitter) : splitter
}
