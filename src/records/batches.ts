import { asUtf8 } from './encoding.js'
import { Framer } from './framer.js'
import type { Frames } from './frames.js'
import { envelopeOf, SAMPLE_BYTES } from './envelopes.js'
import { UnwrappingFramer } from './unwrapping-framer.js'

const BATCH_BYTES = 256 * 1024

export interface Framing {
  readonly recordBytes?: number | undefined
  readonly batchBytes?: number | undefined
}

/** A log's records, a batch at a time. Its first bytes decide how all of it is framed. */
export async function* framesOf(
  source: AsyncIterable<Uint8Array>,
  { recordBytes, batchBytes = BATCH_BYTES }: Framing,
): AsyncGenerator<Frames> {
  let framer: Framer | UnwrappingFramer | undefined
  let pending: Uint8Array[] = []
  let pendingBytes = 0

  for await (const chunk of asUtf8(source)) {
    for (let offset = 0; offset < chunk.length; offset += batchBytes) {
      const slice = chunk.subarray(offset, offset + batchBytes)
      pending.push(slice)
      pendingBytes += slice.length
      if (pendingBytes < batchBytes || (!framer && pendingBytes < SAMPLE_BYTES)) continue
      framer ??= framerFor(pending, recordBytes)
      yield framer.frame(pending, false)
      pending = []
      pendingBytes = 0
    }
  }
  yield (framer ?? framerFor(pending, recordBytes)).frame(pending, true)
}

function framerFor(head: readonly Uint8Array[], recordBytes: number | undefined): Framer | UnwrappingFramer {
  const framer = new Framer(recordBytes)
  const envelope = envelopeOf(Buffer.concat(head).subarray(0, SAMPLE_BYTES))
  return envelope ? new UnwrappingFramer(envelope, framer) : framer
}
