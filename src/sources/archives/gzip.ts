import type { ByteReader } from '../byte-reader.js'
import { checksummed } from './checksum.js'
import { inflate } from './inflate.js'

const MAGIC = Buffer.from([0x1f, 0x8b])
const FIXED_HEADER_BYTES = 10
const TRAILER_BYTES = 8
const FLAGS = { headerChecksum: 2, extra: 4, name: 8, comment: 16 }
const MAX_TEXT_FIELD_BYTES = 4096

/**
 * Decompresses every member of a gzip stream.
 * The framing is read here because zlib's gunzip drops the last chunk, a log's most telling, over a bad trailer.
 */
export async function* gunzip(reader: ByteReader): AsyncGenerator<Buffer> {
  while ((await reader.peek(MAGIC.length)).equals(MAGIC)) {
    await skipHeader(reader)
    yield* checksummed(inflate(reader), async () => (await reader.read(TRAILER_BYTES)).readUInt32LE(0))
    await reader.skipNuls()
  }
  if ((await reader.peek(1)).length > 0) throw new Error('other data follows the end of the gzip stream')
  reader.throwIfFailed()
}

async function skipHeader(reader: ByteReader): Promise<void> {
  const flags = (await reader.read(FIXED_HEADER_BYTES)).readUInt8(3)
  if (flags & FLAGS.extra) await reader.read((await reader.read(2)).readUInt16LE(0))
  if (flags & FLAGS.name) await skipTextField(reader)
  if (flags & FLAGS.comment) await skipTextField(reader)
  if (flags & FLAGS.headerChecksum) await reader.read(2)
}

async function skipTextField(reader: ByteReader): Promise<void> {
  const ahead = await reader.peek(MAX_TEXT_FIELD_BYTES)
  const end = ahead.indexOf(0)
  if (end < 0 && ahead.length < MAX_TEXT_FIELD_BYTES) reader.throwTruncated()
  if (end < 0) throw new Error('the gzip header is corrupt')
  reader.advance(end + 1)
}
