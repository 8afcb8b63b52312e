import { createInflateRaw, type InflateRaw, inflateRawSync } from 'node:zlib'
import { type ByteReader, CHUNK_BYTES } from '../byte-reader.js'
import { codeOf, reasonOf } from '../problems.js'

const SMALL_STREAM_BYTES = 32 * 1024
const MAX_AT_ONCE_BYTES = 1024 * 1024
const FIRST_SLICE_BYTES = 512
const LARGEST_SLICE_BYTES = 256 * 1024

/** What `inflateRawSync` returns when asked for `info`, which Node's typings leave out. */
interface InflatedWithInfo {
  readonly buffer: Buffer
  readonly engine: InflateRaw
}

/** Decompresses one deflate stream and leaves the reader just after it, where zip and gzip keep their checksums. */
export async function* inflate(reader: ByteReader): AsyncGenerator<Buffer> {
  const small = inflateSmall(await reader.peek(SMALL_STREAM_BYTES))
  if (small) {
    reader.advance(small.engine.bytesWritten)
    yield small.buffer
  } else {
    yield* inflateInBackground(reader)
  }
}

/** For a small file, setting up a stream and a trip to the thread pool cost more than the work. */
function inflateSmall(compressed: Buffer): InflatedWithInfo | undefined {
  try {
    return inflateRawSync(compressed, {
      info: true,
      maxOutputLength: MAX_AT_ONCE_BYTES,
    }) as unknown as InflatedWithInfo
  } catch {
    // Larger than that, or damaged: the stream deals with both.
    return undefined
  }
}

async function* inflateInBackground(reader: ByteReader): AsyncGenerator<Buffer> {
  const inflater = createInflateRaw({ chunkSize: CHUNK_BYTES })
  const feeding = feed(inflater, reader)
  try {
    yield* inflater as AsyncIterable<Buffer>
  } catch (error) {
    // Iterating a stream that fails drops what it had ready.
    const ready = inflater.read() as Buffer | null
    if (ready) yield ready
    if (codeOf(error) === 'Z_BUF_ERROR') reader.throwTruncated()
    throw new Error(`the compressed data is corrupt (${reasonOf(error)})`, { cause: error })
  } finally {
    inflater.destroy()
    await feeding
  }
}

/** zlib discards the output of a write that hits corruption, so slices start small enough to save a short file's start. */
async function feed(inflater: InflateRaw, reader: ByteReader): Promise<void> {
  const start = reader.position
  for (let length = FIRST_SLICE_BYTES; !inflater.destroyed; length = Math.min(length * 2, LARGEST_SLICE_BYTES)) {
    const slice = await reader.peek(length)
    if (slice.length === 0) {
      inflater.end()
      return
    }
    await write(inflater, slice)
    const used = start + inflater.bytesWritten - reader.position
    reader.advance(used)
    if (used < slice.length) return
  }
}

/** A write that fails never calls back; the stream closes instead. */
function write(inflater: InflateRaw, slice: Buffer): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      inflater.off('close', finish)
      resolve()
    }
    inflater.on('close', finish).write(slice, finish)
  })
}
