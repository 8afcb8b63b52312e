import { INTEGER_BYTES, Kernel } from './kernel.js'
import { plainSearch } from './plain-search.js'
import type { RecordSpans } from './spans.js'

/**
 * Finds the keywords in records, blind to ASCII case, colour codes, NULs and BOMs, and as if `\n` stood before each.
 * For each record that holds any, a list has its position, their number and their ascending indexes. There may be
 * several lists, and each holds only until the next is asked for.
 */
export type Search = (spans: RecordSpans) => Iterable<Int32Array>

const MIN_KEYWORD = 3
/** What the kernel keeps with each keyword, at most. */
const KEYWORD_OVERHEAD_BYTES = 16
/** It hands over a list once that is so long. */
const LIST_BYTES = 256 * 1024
// eslint-disable-next-line no-control-regex -- these are taken out before the search
const UNUSABLE = /[\0\x1b^]/

export function searchFor(keywords: readonly string[]): Search {
  const unusable = keywords.find((keyword) => Buffer.byteLength(keyword) < MIN_KEYWORD || UNUSABLE.test(keyword))
  if (unusable !== undefined) throw new Error(`Unusable keyword: ${unusable}`)
  const kernel = Kernel.start()
  return kernel ? kernelSearch(kernel, keywords) : plainSearch(keywords)
}

function kernelSearch(kernel: Kernel, keywords: readonly string[]): Search {
  let address = kernel.reserve(Buffer.byteLength(keywords.join('')) + keywords.length * KEYWORD_OVERHEAD_BYTES)
  keywords.forEach((keyword, index) => {
    address = kernel.run.addKeyword(index, address, address + kernel.bytes.write(keyword, address))
  })

  return function* (spans) {
    const bytes = kernel.put(spans.bytes)
    const table = kernel.put(spans.integers)
    const list = kernel.reserve(LIST_BYTES + (keywords.length + 2) * INTEGER_BYTES)
    const scratch = kernel.reserve(spans.bytes.length)
    for (let next = 0; next < spans.count;) {
      next = kernel.run.search(bytes, table, next, spans.count, scratch, list, list + LIST_BYTES)
      yield kernel.integers.subarray(list / INTEGER_BYTES, kernel.run.outputEnd() / INTEGER_BYTES)
    }
    kernel.release(bytes)
  }
}
