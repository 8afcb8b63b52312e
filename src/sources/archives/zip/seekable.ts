import { type FileHandle, open, unlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type ByteReader, CHUNK_BYTES } from '../../byte-reader.js'
import { reasonOf } from '../../problems.js'

const MAX_BYTES_IN_MEMORY = 4 * 1024 * 1024

/** Bytes that can be read from any position, as a zip's must be: its directory comes last. */
export interface Seekable {
  readonly size: number
  /** Streams a range, or as much of it as exists. */
  range(start: number, end: number): AsyncIterable<Buffer>
  close(): Promise<void>
}

export async function seekableFile(path: string): Promise<Seekable> {
  const file = await open(path)
  return overFile(file, (await file.stat()).size)
}

/** Stores a stream up to its end or its failure, which the reader keeps. */
export async function seekableCopy(reader: ByteReader): Promise<Seekable> {
  const start = await reader.peek(MAX_BYTES_IN_MEMORY)
  if (start.length < MAX_BYTES_IN_MEMORY) return overBuffer(start)

  // A runner's own folder is on the disk that is meant for the job's files, while the system's may be in memory.
  const folder = [process.env.RUNNER_TEMP].find(Boolean) ?? tmpdir()
  let file: FileHandle | undefined
  try {
    const path = join(folder, `faultmark-zip-${crypto.randomUUID()}`)
    file = await open(path, 'wx+', 0o600)
    // Unlinked while open, the file disappears with its handle, even if the process is killed.
    await unlink(path)
    for (let chunk = start; chunk.length > 0; chunk = await reader.peek(CHUNK_BYTES)) {
      await file.appendFile(chunk)
      reader.advance(chunk.length)
    }
    return overFile(file, (await file.stat()).size)
  } catch (error) {
    await file?.close()
    throw new Error(`a temporary copy could not be written to ${folder} (${reasonOf(error)})`, { cause: error })
  }
}

function overBuffer(bytes: Buffer): Seekable {
  const chunkAt = (position: number): Promise<Buffer> =>
    Promise.resolve(bytes.subarray(position, position + CHUNK_BYTES))
  return { size: bytes.length, range: (start, end) => rangeOf(chunkAt, start, end), close: () => Promise.resolve() }
}

function overFile(file: FileHandle, size: number): Seekable {
  // Small entries lie side by side, so one large read serves hundreds of them.
  let cached = { start: 0, bytes: Buffer.alloc(0) }
  const chunkAt = async (position: number): Promise<Buffer> => {
    if (position >= size) return Buffer.alloc(0)
    if (position < cached.start || position >= cached.start + cached.bytes.length) {
      const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, size - position))
      const { bytesRead } = await file.read(buffer, 0, buffer.length, position)
      cached = { start: position, bytes: buffer.subarray(0, bytesRead) }
    }
    return cached.bytes.subarray(position - cached.start)
  }
  return { size, range: (start, end) => rangeOf(chunkAt, start, end), close: () => file.close() }
}

async function* rangeOf(
  chunkAt: (position: number) => Promise<Buffer>,
  start: number,
  end: number,
): AsyncGenerator<Buffer> {
  for (let position = start; position < end;) {
    const chunk = (await chunkAt(position)).subarray(0, end - position)
    if (chunk.length === 0) return
    position += chunk.length
    yield chunk
  }
}
