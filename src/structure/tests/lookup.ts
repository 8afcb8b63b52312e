import { Prefilter } from '../../records/prefilter.js'
import type { Runner } from './runner.js'
import { RUNNERS } from './runners/index.js'

// The two questions that are asked of very many lines, answered for all runners at once.

export const KEYWORDS = [...new Set(RUNNERS.flatMap(({ keywords }) => keywords))]

const MOST = { bytes: 8192, combinations: 2000 }
const prefilter = new Prefilter(KEYWORDS)
const bytes = Buffer.alloc(MOST.bytes)
const byCombination = new Map<number | string, readonly Runner[]>()

/** The runners whose keywords a line holds, in the order of the table. */
export function runnersFor(text: string): readonly Runner[] {
  const found = prefilter.find(bytes, 0, bytes.write(text))
  if (!found) return []
  const combination = found.length === 1 ? (found[0] ?? 0) : found.join()
  let runners = byCombination.get(combination)
  if (!runners) {
    const words = new Set(found.map((index) => KEYWORDS[index]))
    runners = RUNNERS.filter(({ keywords }) => keywords.some((word) => words.has(word)))
    if (byCombination.size < MOST.combinations) byCombination.set(combination, runners)
  }
  return runners
}

const LISTINGS = RUNNERS.flatMap(({ listings = [] }) => listings.map(({ source }) => source))
const LISTING_START = new RegExp(LISTINGS.filter((source) => source.startsWith('^')).join('|'))
// A lookbehind is matched backwards, so most lines are turned down at their last character.
const LISTING_END = new RegExp(`(?<=${LISTINGS.filter((source) => !source.startsWith('^')).join('|')})`, 'y')

/** Whether a line only names a test. */
export function isListing(text: string): boolean {
  LISTING_END.lastIndex = text.length
  return LISTING_END.test(text) || LISTING_START.test(text)
}
