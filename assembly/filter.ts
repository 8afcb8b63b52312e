// A shift-or filter over trigrams, which says where the tail of a keyword may end.
// Tails come in four lengths, or kinds. A state has a nibble for each byte read, with a bit for each kind ruled out.
// A trigram's entry in TABLE has a nibble for each place in a tail, with a bit for each kind that never has it there.
// With every byte the nibbles move up and take in an entry, so a bit that is still clear past the last place is a
// candidate.
import { BLOCK_BYTES, blockOf, CASE_BIT } from './bytes'

/** So many bytes are read between two looks at the state. */
export const STRIDE = 8
export const SHORTEST_TAIL = 3
const KINDS = 4
const PLACES = 6
/** The table's 32 KB fit a first-level cache. */
const HASH_BITS = 13
const TABLE = memory.data(4 << HASH_BITS, BLOCK_BYTES)
const OFFSETS = memory.data(BLOCK_BYTES, BLOCK_BYTES)
// In memory for the reason that `blockOf` gives.
const FACTORS = memory.data(2 * BLOCK_BYTES, BLOCK_BYTES)
v128.store(FACTORS, i16x8.splat(0x4f1b))
v128.store(FACTORS + BLOCK_BYTES, i16x8.splat(0x6a09))

/** The entry of a trigram that is in no tail, and the state before the first byte. */
export const NOTHING = everyBit()
for (let hash = 0; hash < 1 << HASH_BITS; hash++) store<u32>(TABLE + 4 * hash, NOTHING)

export function tailBytesOf(kind: i32): i32 {
  return kind === KINDS - 1 ? PLACES + 2 : SHORTEST_TAIL + kind
}

/** Lets through the longest tail that a keyword has, and gives its kind. */
export function admitTail(end: usize, length: i32): i32 {
  let kind = KINDS - 1
  while (tailBytesOf(kind) > length) kind--
  for (let back = 0; back < tailBytesOf(kind) - 2; back++) {
    const entry = TABLE + i16x8.extract_lane_u(offsetsFrom(end - back), 0)
    store<u32>(entry, load<u32>(entry) & ~bitOf(kind, back))
  }
  return kind
}

/** The state after the trigram that ends at `end` and the seven that follow it. */
export function advance(state: u64, end: usize): u64 {
  v128.store(OFFSETS, offsetsFrom(end))
  return taking(taking(taking(taking(state, 0), 2), 4), 6)
}

/** A nibble for each byte of the last stride, the last one lowest, with a bit for each kind that may end there. */
export function candidatesIn(state: u64): u32 {
  return ~u32(state >> (KINDS * (PLACES - 1)))
}

/** Takes in two of the stride's trigrams. */
function taking(state: u64, first: i32): u64 {
  const offsets = OFFSETS + 2 * first
  const between = (state << KINDS) | load<u32>(load<u16>(offsets), TABLE)
  return (between << KINDS) | load<u32>(load<u16>(offsets + 2), TABLE)
}

/** Where in TABLE eight trigrams in a row have their entries, whatever their case. */
function offsetsFrom(end: usize): v128 {
  const first = caselessLanesAt(end - 3)
  const firstTwo = v128.or(first, i16x8.shl(caselessLanesAt(end - 2), 8))
  const hashes = i16x8.add(
    i16x8.mul(firstTwo, v128.load(FACTORS)),
    i16x8.mul(caselessLanesAt(end - 1), v128.load(FACTORS + BLOCK_BYTES)),
  )
  return i16x8.shl(i16x8.shr_u(hashes, 16 - HASH_BITS), 2)
}

function caselessLanesAt(address: usize): v128 {
  return i16x8.extend_low_i8x16_u(v128.or(v128.load(address), blockOf(CASE_BIT)))
}

/** The bit for the trigram that ends `back` bytes before its tail does. */
function bitOf(kind: i32, back: i32): u32 {
  return 1 << (KINDS * (PLACES - 1 - back) + kind)
}

function everyBit(): u32 {
  let bits: u32 = 0
  for (let kind = 0; kind < KINDS; kind++) {
    for (let back = 0; back < tailBytesOf(kind) - 2; back++) bits |= bitOf(kind, back)
  }
  return bits
}
