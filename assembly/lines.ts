import { BLOCK_BYTES, blockOf, BRACKET, CARET, NEWLINE, placesOf, RETURN, SPACE, TAB } from './bytes'

/**
 * Writes an integer for each `\n`: twice its offset, plus one if its line is more than printable ASCII.
 * Gives their number. It reads up to a block past the end.
 */
export function findLines(bytes: usize, length: i32, out: usize): i32 {
  let count = 0
  let isOdd = false
  for (let offset = 0; offset < length; offset += BLOCK_BYTES) {
    let newlines = i8x16.bitmask(placesOf(NEWLINE, v128.load(bytes + offset)))
    let oddities = odditiesAt(bytes + offset)
    for (; newlines !== 0 && offset + ctz(newlines) < length; newlines &= newlines - 1) {
      const upToNewline = newlines ^ (newlines - 1)
      store<i32>(out + 4 * count++, 2 * (offset + ctz(newlines)) + i32(isOdd || (oddities & upToNewline) !== 0))
      oddities &= ~upToNewline
      isOdd = false
    }
    if (oddities !== 0) isOdd = true
  }
  return count
}

/** A bit for each byte of a block that would need decoding or cleaning. */
function odditiesAt(address: usize): i32 {
  const block = v128.load(address)
  const next = v128.load(address + 1)
  // As signed numbers, the bytes past ASCII are negative.
  const unprintable = i8x16.lt_s(block, blockOf(SPACE))
  const lineEnd = v128.or(placesOf(NEWLINE, block), v128.and(placesOf(RETURN, block), placesOf(NEWLINE, next)))
  const speltEscape = v128.and(placesOf(CARET, block), placesOf(BRACKET, next))
  return i8x16.bitmask(v128.or(v128.andnot(unprintable, v128.or(lineEnd, placesOf(TAB, block))), speltEscape))
}
