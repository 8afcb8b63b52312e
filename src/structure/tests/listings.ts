import { RUNNERS } from './runners/index.js'

// This is asked of very many lines, so it is answered for all runners at once.
const LISTINGS = RUNNERS.flatMap(({ listings = [] }) => listings.map(({ source }) => source))
const LISTING_START = new RegExp(LISTINGS.filter((source) => source.startsWith('^')).join('|'))
// A lookbehind is matched backwards, so most lines are turned down at their last character.
const LISTING_END = new RegExp(`(?<=${LISTINGS.filter((source) => !source.startsWith('^')).join('|')})`, 'y')

/** Whether a line only names a test. */
export function isListing(text: string): boolean {
  LISTING_END.lastIndex = text.length
  return LISTING_END.test(text) || LISTING_START.test(text)
}
