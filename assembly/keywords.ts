import { BLOCK_BYTES, lowerCase } from './bytes'
import { admitTail, tailBytesOf } from './filter'

const BUCKET_BITS = 13
/** A hash table from tails to the keywords that end in them. */
const BUCKETS = memory.data(4 << BUCKET_BITS, BLOCK_BYTES)
const CASE_BITS: u64 = 0x2020202020202020

/** Lies in memory right after its bytes. */
@unmanaged
export class Keyword {
  index: i32 = 0
  length: i32 = 0
  /** The next in its bucket. */
  next: Keyword | null = null
}

/** Takes on a keyword of three bytes or more, and gives the address past what it now uses. */
export function addKeyword(index: i32, start: usize, end: usize): usize {
  const keyword = changetype<Keyword>(end)
  keyword.index = index
  keyword.length = i32(end - start)
  const bucket = bucketOf(end, admitTail(end, keyword.length))
  keyword.next = load<Keyword | null>(bucket)
  store<Keyword>(bucket, keyword)
  return end + offsetof<Keyword>()
}

/** The first of the keywords whose tail of that kind may be the one that ends at `end`. */
export function firstKeywordAt(end: usize, kind: i32): Keyword | null {
  return load<Keyword | null>(bucketOf(end, kind))
}

/** Whether the text from `start` to `end` ends with the keyword, in any case. */
export function endsWith(start: usize, end: usize, keyword: Keyword): bool {
  if (i32(end - start) < keyword.length) return false
  for (let back = BLOCK_BYTES; back - BLOCK_BYTES < keyword.length; back += BLOCK_BYTES) {
    const unequal = i8x16.ne(lowerCase(v128.load(end - back)), lowerCase(v128.load(changetype<usize>(keyword) - back)))
    if (i8x16.bitmask(unequal) >>> max(back - keyword.length, 0) !== 0) return false
  }
  return true
}

function bucketOf(end: usize, kind: i32): usize {
  const tail = (load<u64>(end - 8) | CASE_BITS) >>> (8 * (8 - tailBytesOf(kind)))
  return BUCKETS + 4 * usize((tail * 0x9e3779b97f4a7c15) >>> (64 - BUCKET_BITS))
}
