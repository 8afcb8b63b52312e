export const TAR_BLOCK_BYTES = 512

export interface TarHeader {
  readonly name: string
  /** The format's one-character type flag. */
  readonly type: string
  readonly size: number
}

const POSIX_MAGIC = 'ustar\x00'
const GNU_MAGIC = 'ustar  \x00'
const CHECKSUM_START = 148
const CHECKSUM_END = 156
const SPACE = 0x20

/** The magic finds a tar whose first header is damaged, the checksum one too old to have a magic. */
export function looksLikeTar(head: Buffer): boolean {
  return hasMagic(head, POSIX_MAGIC) || hasMagic(head, GNU_MAGIC) || (head.includes(0) && !!parseTarHeader(head))
}

/** Gives undefined for a block that is not an intact header. */
export function parseTarHeader(block: Buffer): TarHeader | undefined {
  if (block.length < TAR_BLOCK_BYTES) return undefined
  const size = parseNumber(block.subarray(124, 136))
  if (!Number.isSafeInteger(size)) return undefined
  if (parseNumber(block.subarray(CHECKSUM_START, CHECKSUM_END)) !== checksumOf(block)) return undefined
  const name = textBeforeNul(block.subarray(0, 100))
  const folder = hasMagic(block, POSIX_MAGIC) ? textBeforeNul(block.subarray(345, 500)) : ''
  return { name: folder ? `${folder}/${name}` : name, type: block.toString('latin1', 156, 157), size }
}

/** Reads the name and size out of a pax header's `<length> <key>=<value>` lines. */
export function parsePaxOverrides(body: Buffer): Partial<TarHeader> {
  const text = body.toString()
  const name = /^\d+ path=(.+)$/m.exec(text)?.[1]
  const size = /^\d+ size=(\d{1,15})$/m.exec(text)?.[1]
  return { ...(name && { name }), ...(size && { size: Number(size) }) }
}

export function textBeforeNul(field: Buffer): string {
  const end = field.indexOf(0)
  return field.toString('utf8', 0, end < 0 ? field.length : end)
}

function hasMagic(block: Buffer, magic: string): boolean {
  return block.toString('latin1', 257, 257 + magic.length) === magic
}

/** Octal digits, or base 256 after a marker byte for sizes from 8 GiB. */
function parseNumber(field: Buffer): number {
  if (field[0] === 0x80) return field.subarray(1).reduce((value, byte) => value * 256 + byte, 0)
  const digits = textBeforeNul(field).trim()
  return /^[0-7]*$/.test(digits) ? parseInt(`0${digits}`, 8) : NaN
}

function checksumOf(block: Buffer): number {
  let sum = 0
  for (let index = 0; index < TAR_BLOCK_BYTES; index++) {
    sum += index >= CHECKSUM_START && index < CHECKSUM_END ? SPACE : (block[index] ?? 0)
  }
  return sum
}
