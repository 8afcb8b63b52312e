import { memoisedByText } from '../basics/memoised.js'

/** Kubernetes and its like draw the suffixes of generated names from consonants and some digits. */
export const GENERATED = '[bcdfghjklmnpqrstvwxz2456789]'
const DATE_NAMES =
  /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? |\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) (?= ?\d)/g
const TEMPORARY_PATH = /(?:\/tmp|\/var\/folders|\/_temp|\\Temp)[/\\][^\s'":]+/g
const GENERATED_SUFFIX = new RegExp(String.raw`-${GENERATED}{5}(?:${GENERATED}{3,5})?\b`, 'g')
const WORD_WITH_DIGIT = /(?<![A-Za-z0-9])[A-Za-z]*\d[A-Za-z0-9]*/g
const RUN_OF_GAPS = /#(?:[-.:,_/ +]{0,2}#)+/g
const MAX_LENGTH = 400

/** What stays of a line when its ids, times and numbers are taken out. Lines of one shape say the same thing. */
export function shapeOf(text: string): string {
  return text
    .slice(0, MAX_LENGTH)
    .replace(DATE_NAMES, '')
    .replace(TEMPORARY_PATH, '#')
    .replace(GENERATED_SUFFIX, '-#')
    .replace(WORD_WITH_DIGIT, '#')
    .replace(RUN_OF_GAPS, '#')
    .replace(/\s+/g, ' ')
    .trim()
}

/** The same for a match's title, of which a log has few that differ. */
export const shapeOfTitle = memoisedByText(shapeOf)
