import { setImmediate } from 'node:timers/promises'
import { extract, type Header } from 'tar-stream'
import type { ByteReader } from '../byte-reader.js'
import { looksLikeTar } from '../format.js'
import type { ArchiveEntry } from './entry.js'

const BLOCK_BYTES = 512
const FEED_BYTES = 512 * BLOCK_BYTES

/** A file's header, or some of the bytes of the file whose header came last. */
type Piece = Header | Uint8Array

export async function* tarEntries(reader: ByteReader): AsyncGenerator<ArchiveEntry> {
  const pieces = piecesOf(reader)
  for await (const piece of pieces) {
    const isFile = !(piece instanceof Uint8Array) && (piece.type === 'file' || piece.type === 'contiguous-file')
    if (isFile) yield { name: piece.name, bytes: contentOf(piece, pieces) }
  }
  reader.throwIfFailed()
}

async function* contentOf({ size }: Header, pieces: AsyncIterator<Piece, void>): AsyncGenerator<Uint8Array> {
  for (let left = size; left > 0;) {
    const { value } = await pieces.next()
    if (!(value instanceof Uint8Array)) return
    left -= value.length
    yield value
  }
}

/** The extractor gives up at a corrupt header, so a new one starts at the next intact one. */
async function* piecesOf(reader: ByteReader): AsyncGenerator<Piece, void> {
  let isCorrupt = false
  while ((yield* piecesUntilCorruption(reader)) === 'corrupt') {
    isCorrupt = true
    let block = await reader.peek(BLOCK_BYTES)
    for (; block.length > 0 && !looksLikeTar(block); block = await reader.peek(BLOCK_BYTES))
      reader.advance(block.length)
    if (block.length === 0) break
  }
  reader.throwIfFailed()
  if (isCorrupt) throw new Error('a tar header is corrupt, so its file was skipped')
}

// Piped, the extractor drops what it has buffered when the archive is cut. So it gets a chunk at a time, and is emptied.
async function* piecesUntilCorruption(reader: ByteReader): AsyncGenerator<Piece, 'corrupt' | 'ended'> {
  const start = reader.position
  const pieces: Piece[] = []
  const state = { isCorrupt: false, nextHeader: start }
  const extractor = extract()
  extractor.on('error', () => (state.isCorrupt = true))
  extractor.on('entry', (header, content, next) => {
    pieces.push(header)
    state.nextHeader = start + content.offset + (1 + Math.ceil(header.size / BLOCK_BYTES)) * BLOCK_BYTES
    content.on('data', (bytes) => pieces.push(bytes as Uint8Array))
    content.on('end', next)
  })

  for (let chunk = await reader.peek(FEED_BYTES); chunk.length > 0; chunk = await reader.peek(FEED_BYTES)) {
    extractor.write(chunk)
    // It does no I/O, so by the next turn of the event loop it is through with the chunk.
    await setImmediate()
    const pastCorruption = Math.max(state.nextHeader - reader.position, 0) + BLOCK_BYTES
    reader.advance(state.isCorrupt ? Math.min(pastCorruption, chunk.length) : chunk.length)
    yield* pieces.splice(0)
    if (state.isCorrupt) return 'corrupt'
  }
  const hasEndMarker = reader.position >= state.nextHeader + BLOCK_BYTES
  return hasEndMarker ? 'ended' : reader.throwTruncated()
}
