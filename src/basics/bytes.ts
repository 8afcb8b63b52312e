export const KIB = 1024
export const MIB = 1024 * KIB

export const NEWLINE = 0x0a
export const RETURN = 0x0d
export const SPACE = 0x20

/** A chunk on its own is not copied. */
export function joined(chunks: readonly Uint8Array[]): Buffer {
  const only = chunks.length === 1 ? chunks[0] : undefined
  return only ? Buffer.from(only.buffer, only.byteOffset, only.length) : Buffer.concat(chunks)
}
