export const BLOCK_BYTES = 16

export const NUL: u8 = 0x00
export const TAB: u8 = 0x09
export const NEWLINE: u8 = 0x0a
export const RETURN: u8 = 0x0d
export const ESCAPE: u8 = 0x1b
export const SPACE: u8 = 0x20
export const BRACKET: u8 = 0x5b
export const CARET: u8 = 0x5e
/** Set in lower case. */
export const CASE_BIT: u8 = 0x20

const SPLATS = memory.data(256 * BLOCK_BYTES, BLOCK_BYTES)
for (let byte = 0; byte < 256; byte++) memory.fill(SPLATS + byte * BLOCK_BYTES, u8(byte), BLOCK_BYTES)

/** A block of one byte. V8 builds a constant vector anew at each use, which costs three times as much as this load. */
export function blockOf(byte: u8): v128 {
  return v128.load(SPLATS + usize(byte) * BLOCK_BYTES)
}

/** All bits set in the lanes of `block` that hold `byte`. */
export function placesOf(byte: u8, block: v128): v128 {
  return i8x16.eq(block, blockOf(byte))
}

export function lowerCase(block: v128): v128 {
  const isUpperCase = i8x16.lt_s(i8x16.add(block, blockOf(0x80 - 0x41)), blockOf(0x80 + 26))
  return v128.or(block, v128.and(isUpperCase, blockOf(CASE_BIT)))
}
