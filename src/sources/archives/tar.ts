import type { ByteReader } from '../byte-reader.js'
import type { ArchiveEntry } from './entry.js'
import { parsePaxOverrides, parseTarHeader, TAR_BLOCK_BYTES, type TarHeader, textBeforeNul } from './tar-header.js'

// A sparse file ('S') is read without its holes.
const FILE_TYPES = new Set(['0', '\0', '7', 'S'])
const FOLDER = '5'
const PAX_HEADER = 'x'
const GNU_LONG_NAME = 'L'
const MAX_METADATA_BYTES = 1024 * 1024
const EMPTY_BLOCK = Buffer.alloc(TAR_BLOCK_BYTES)

/**
 * Streams the files of a tar. Unlike the usual libraries it carries on at the next intact header after a corrupt one,
 * and loses no buffered bytes when the archive is cut.
 */
export async function* tarEntries(reader: ByteReader): AsyncGenerator<ArchiveEntry> {
  let overrides: Partial<TarHeader> = {}
  let corrupt = false
  let terminated = false

  // Reading on past the end marker finds tars that were concatenated, and reaches the checksum of a gzip around it.
  while ((await reader.peek(1)).length > 0) {
    const block = await reader.peek(TAR_BLOCK_BYTES)
    const header = parseTarHeader(block)
    if (!header) {
      const empty = block.equals(EMPTY_BLOCK.subarray(0, block.length))
      if (!empty && !terminated && block.length < TAR_BLOCK_BYTES) reader.throwTruncated()
      corrupt ||= !empty
      terminated = empty
      overrides = {}
      reader.advance(block.length)
      continue
    }
    reader.advance(TAR_BLOCK_BYTES)
    terminated = false

    const { name, type, size } = { ...header, ...overrides }
    const end = reader.position + (type === FOLDER ? 0 : Math.ceil(size / TAR_BLOCK_BYTES) * TAR_BLOCK_BYTES)
    overrides = await readOverrides(reader, header)
    if (FILE_TYPES.has(type)) yield { name, bytes: reader.take(size) }
    await reader.skipTo(end)
  }

  reader.throwIfFailed()
  if (corrupt) throw new Error('a tar header is corrupt, so its file was skipped')
  if (!terminated) reader.throwTruncated()
}

/** What does not fit a header comes in an entry of its own before it. */
async function readOverrides(reader: ByteReader, { type, size }: TarHeader): Promise<Partial<TarHeader>> {
  if (size > MAX_METADATA_BYTES) return {}
  if (type === PAX_HEADER) return parsePaxOverrides(await reader.read(size))
  if (type === GNU_LONG_NAME) return { name: textBeforeNul(await reader.read(size)) }
  return {}
}
