/** How much of a file's start decides what it is. */
export const HEAD_BYTES = 8192

export type FileFormat =
  | { readonly kind: 'zip' | 'tar' | 'gzip' | 'binary' | 'raw' }
  | { readonly kind: 'unsupported'; readonly compression: string }

const unsupported = (compression: string): FileFormat => ({ kind: 'unsupported', compression })

const SIGNATURES: readonly (readonly [start: string, format: FileFormat])[] = [
  ['PK\x03\x04', { kind: 'zip' }],
  ['PK\x05\x06', { kind: 'zip' }], // without entries
  ['PK\x07\x08', { kind: 'zip' }], // first part of a split archive
  ['\x1f\x8b', { kind: 'gzip' }],

  ['\xfd7zXZ\x00', unsupported('xz')],
  ['\x5d\x00\x00', unsupported('lzma')],
  ['\x28\xb5\x2f\xfd', unsupported('zstd')],
  ['\x50\x2a\x4d\x18', unsupported('zstd')], // as pzstd writes it
  ['7z\xbc\xaf\x27\x1c', unsupported('7z')],
  ['\x04\x22\x4d\x18', unsupported('lz4')],
  ['\x02\x21\x4c\x18', unsupported('lz4')], // legacy frames
  ['Rar!\x1a\x07', unsupported('rar')],
  ['LZIP\x01', unsupported('lzip')],
  ['\x89LZO\x00', unsupported('lzop')],
  ['\xff\x06\x00\x00sNaPpY', unsupported('snappy')],
  ['\x1f\x9d', unsupported('compress (.Z)')],

  // Binary formats that can start with enough text or padding to pass for a log.
  ['%PDF-', { kind: 'binary' }],
  ['\x89PNG', { kind: 'binary' }],
  ['\xff\xd8\xff', { kind: 'binary' }], // JPEG
  ['\x7fELF', { kind: 'binary' }],
  ['\xca\xfe\xba\xbe', { kind: 'binary' }], // Java class
  ['\xde\x12\x04\x95', { kind: 'binary' }], // gettext catalogue
  ['!<arch>\n', { kind: 'binary' }],
  ['SQLite format 3\x00', { kind: 'binary' }],
  ['\x00\x05\x16\x07', { kind: 'binary' }], // the ._ files that macOS adds to archives
]

// Its signature is plain letters, so the first block's is required too.
const BZIP2 = /^BZh[1-9](1AY&SY|.rE8P)/
// Its signature changes with every release, and its docstrings can outweigh its code.
const PYTHON_BYTECODE = /^.[^ -~]\r\n.\0{3}/s

const TAR_MAGIC = { start: 257, end: 263, forms: ['ustar\0', 'ustar '] }

export function looksLikeTar(head: Buffer): boolean {
  return head.includes(0) && TAR_MAGIC.forms.includes(head.toString('latin1', TAR_MAGIC.start, TAR_MAGIC.end))
}

/** Tells a format by content alone. `raw` is whatever has no signature: text or not. */
export function formatOf(head: Buffer): FileFormat {
  // A tar starts with a file name, which could spell any signature.
  if (looksLikeTar(head)) return { kind: 'tar' }
  const start = head.toString('latin1', 0, 16)
  if (BZIP2.test(start)) return unsupported('bzip2')
  if (PYTHON_BYTECODE.test(start)) return { kind: 'binary' }
  return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1] ?? { kind: 'raw' }
}
