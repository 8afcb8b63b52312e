import { BLOCK_BYTES, BRACKET, CARET, ESCAPE, NUL, placesOf } from './bytes'

const PARENTHESIS: u8 = 0x28
const BOM_START: u8 = 0xef
const BOM_REST: u16 = 0xbfbb

/** Copies text without colour codes, NULs and BOMs, and gives where the copy ends. It overruns by up to a block. */
export function copyUncoloured(from: usize, end: usize, to: usize): usize {
  while (from < end) {
    const block = v128.load(from)
    v128.store(to, block)
    const escapes = v128.or(placesOf(ESCAPE, block), placesOf(CARET, block))
    const stops = i8x16.bitmask(v128.or(escapes, v128.or(placesOf(NUL, block), placesOf(BOM_START, block))))
    const ordinary = ctz(stops | (1 << BLOCK_BYTES))
    from += ordinary
    to += ordinary
    if (stops === 0 || from >= end) continue
    const past = pastInvisible(from, end)
    if (past === from) to++
    from = max(past, from + 1)
  }
  return to - (from - end)
}

/** Where what is invisible at `start` ends, or `start` when nothing is. A colour code may be spelt `^[`. */
function pastInvisible(start: usize, end: usize): usize {
  let at = start + 1
  if (load<u8>(start) === NUL) return at
  if (load<u8>(start) === BOM_START) return start + 3 <= end && load<u16>(at) === BOM_REST ? start + 3 : start
  if (load<u8>(start) === CARET && load<u8>(at++) !== BRACKET) return start
  // `tput sgr0` chooses a character set before it resets the colour.
  if (load<u8>(at) === PARENTHESIS && at + 2 <= end) return at + 2
  if (load<u8>(at) !== BRACKET) return start
  for (at++; at < end; at++) {
    const byte = load<u8>(at)
    if (byte >= 0x40 && byte <= 0x7e) return at + 1
    if (byte < 0x30 || byte > 0x3f) break
  }
  return start
}
