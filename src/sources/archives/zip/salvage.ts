import type { ByteReader } from '../../byte-reader.js'
import { checksummed } from '../checksum.js'
import type { ArchiveEntry } from '../entry.js'
import { dataAfter, LOCAL_HEADER_SIGNATURE, type LocalHeader, readLocalHeader } from './local-header.js'

// A streamed entry is followed by a descriptor: this signature, its checksum, its compressed size and its size.
const DESCRIPTOR_SIGNATURE = Buffer.from('PK\x07\x08', 'latin1')
const DESCRIPTOR_SIZE_OFFSET = 8
const DESCRIPTOR_BYTES_NEEDED = 12
const SEARCH_BYTES = 64 * 1024

/** Finds the entries of a zip that has lost its directory by the headers before them. */
export async function* salvageEntries(reader: ByteReader): AsyncGenerator<ArchiveEntry> {
  while (await skipToHeader(reader)) {
    const header = await readLocalHeader(reader)
    if (!header.name.endsWith('/')) yield { name: header.name, bytes: salvageBytes(header, reader) }
  }
}

async function skipToHeader(reader: ByteReader): Promise<boolean> {
  for (;;) {
    const ahead = await reader.peek(SEARCH_BYTES)
    const found = ahead.indexOf(LOCAL_HEADER_SIGNATURE)
    if (found < 0 && ahead.length < SEARCH_BYTES) return false
    reader.advance(found < 0 ? ahead.length - LOCAL_HEADER_SIGNATURE.length : found)
    if (found >= 0) return true
  }
}

async function* salvageBytes(header: LocalHeader, reader: ByteReader): AsyncGenerator<Buffer> {
  const data = dataAfter(header, reader, () =>
    header.streamed ? takeUntilDescriptor(reader) : reader.take(header.compressedSize),
  )
  yield* checksummed(data, () => (header.streamed ? readDescriptorChecksum(reader) : header.crc))
}

async function* takeUntilDescriptor(reader: ByteReader): AsyncGenerator<Buffer> {
  const start = reader.position
  for (;;) {
    const ahead = await reader.peek(SEARCH_BYTES)
    const found = findDescriptor(ahead, reader.position - start)
    const isLast = ahead.length < SEARCH_BYTES
    // A descriptor may straddle the end of what was searched.
    const length = found ?? (isLast ? lengthBeforeCutDescriptor(ahead) : ahead.length - DESCRIPTOR_BYTES_NEEDED)
    reader.advance(length)
    yield ahead.subarray(0, length)
    if (found !== undefined) return
    if (isLast) reader.throwTruncated()
  }
}

/** The data may hold the signature too, as a nested zip does, but not followed by the entry's size so far. */
function findDescriptor(ahead: Buffer, sizeBefore: number): number | undefined {
  let index = ahead.indexOf(DESCRIPTOR_SIGNATURE)
  while (index >= 0 && index + DESCRIPTOR_BYTES_NEEDED <= ahead.length) {
    if (ahead.readUInt32LE(index + DESCRIPTOR_SIZE_OFFSET) === (sizeBefore + index) % 2 ** 32) return index
    index = ahead.indexOf(DESCRIPTOR_SIGNATURE, index + 1)
  }
  return undefined
}

/** The cut may have fallen inside the descriptor, whose first bytes are no part of the log. */
function lengthBeforeCutDescriptor(tail: Buffer): number {
  for (let index = Math.max(0, tail.length - DESCRIPTOR_BYTES_NEEDED); index < tail.length; index++) {
    const start = tail.subarray(index, index + DESCRIPTOR_SIGNATURE.length)
    if (DESCRIPTOR_SIGNATURE.indexOf(start) === 0) return index
  }
  return tail.length
}

async function readDescriptorChecksum(reader: ByteReader): Promise<number> {
  // The signature is optional.
  const first = await reader.read(4)
  return (first.equals(DESCRIPTOR_SIGNATURE) ? await reader.read(4) : first).readUInt32LE(0)
}
