import { PatternSet } from '../pattern-set.js'
import { RUNNERS } from './runners/index.js'

// This is asked of very many lines, so it is answered for all runners at once.
const LISTINGS = new PatternSet(RUNNERS.flatMap(({ listings = [] }) => listings))

/** Whether a line only names a test. */
export function isListing(text: string): boolean {
  return LISTINGS.test(text)
}
