import { isUtf8 } from 'node:buffer'
import { getFileNameLowLevel } from 'yauzl'
import type { ByteReader } from '../../byte-reader.js'
import { inflate } from '../inflate.js'

export const LOCAL_HEADER_SIGNATURE = Buffer.from('PK\x03\x04', 'latin1')

/** The header that stands before each entry's data. */
export interface LocalHeader {
  readonly name: string
  readonly method: number
  readonly encrypted: boolean
  /** Written without seeking, as GitHub's artifacts are: checksum and size are zero here, and follow the data. */
  readonly streamed: boolean
  readonly crc: number
  readonly compressedSize: number
}

const FIXED_BYTES = 30
const FLAGS = { encrypted: 1, streamed: 8 }
const STORED = 0
const DEFLATED = 8
const OTHER_METHODS = new Map([
  [9, 'Deflate64'],
  [12, 'bzip2'],
  [14, 'lzma'],
  [93, 'zstd'],
  [95, 'xz'],
  [98, 'PPMd'],
])

export async function readLocalHeader(reader: ByteReader): Promise<LocalHeader> {
  const fixed = await reader.read(FIXED_BYTES)
  if (fixed.indexOf(LOCAL_HEADER_SIGNATURE) !== 0) throw new Error('its zip header is corrupt')
  const flags = fixed.readUInt16LE(6)
  const nameLength = fixed.readUInt16LE(26)
  const nameAndExtra = await reader.read(nameLength + fixed.readUInt16LE(28))
  return {
    name: decodeName(nameAndExtra.subarray(0, nameLength)),
    method: fixed.readUInt16LE(8),
    encrypted: (flags & FLAGS.encrypted) !== 0,
    streamed: (flags & FLAGS.streamed) !== 0,
    crc: fixed.readUInt32LE(14),
    compressedSize: fixed.readUInt32LE(18),
  }
}

/** The data after a header. Deflated data shows where it ends; for stored data the caller has to know. */
export function dataAfter(
  header: LocalHeader,
  reader: ByteReader,
  storedData: () => AsyncIterable<Buffer>,
): AsyncIterable<Buffer> {
  if (header.encrypted) throw new Error('it is encrypted')
  if (header.method === STORED) return storedData()
  if (header.method === DEFLATED) return inflate(reader)
  throw new Error(`${OTHER_METHODS.get(header.method) ?? `method ${header.method}`} compression is not supported`)
}

/** Many tools write UTF-8 without saying so, and old Windows ones write code page 437 and backslashes. */
export function decodeName(raw: Buffer): string {
  return (isUtf8(raw) ? raw.toString() : getFileNameLowLevel(0, raw, [], false)).replaceAll('\\', '/')
}
