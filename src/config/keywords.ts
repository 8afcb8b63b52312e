// Finds the keywords of a pattern: literals of which every match holds one. They spare most lines the pattern.
import { distinct } from '../basics/lists.js'

const TOKEN =
  /\\[pPx]\{[^}]*\}|\\[pP].|\\x..|\\\d+|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]|\((?:\?P?<\w+>|\?[\w-]*[:)])?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gsu
const FLAGS = /^\(\?[\w-]*\)$/
const REPEAT = /^(?:[*+?]|\{\d)/
const MAY_BE_ABSENT = /^(?:[*?]|\{0)/
// Keywords are sought in raw bytes, where a quote may be escaped, `^` may open a colour, and only ASCII has a case.
const LITERAL = /^(?:(?![.^$[\\'"])[ -~]|\\(?![\^\\'"])[ -/:-@[-`{-~])$/

/** A shorter keyword would flag most lines anyway. A longer one takes room and flags no fewer. */
const LENGTH = { min: 3, max: 24 }

/** Empty when the pattern has none. The source must be valid. */
export function keywordsIn(source: string): string[] {
  if (source.includes(String.raw`\Q`)) return []
  const tokens = (source.match(TOKEN) ?? []).filter((token) => !FLAGS.test(token))
  return distinct(ofAlternatives(tokens))
}

/** Takes tokens up to and including the `)` that closes the group. */
function ofAlternatives(tokens: string[]): string[] {
  const branches = [ofSequence(tokens)]
  while (tokens.shift() === '|') branches.push(ofSequence(tokens))
  return branches.some((keywords) => keywords.length === 0) ? [] : branches.flat()
}

function ofSequence(tokens: string[]): string[] {
  const candidates: string[][] = []
  let run = ''
  for (let token = tokens[0]; token !== undefined && token !== '|' && token !== ')'; token = tokens[0]) {
    tokens.shift()
    const ofGroup = token.startsWith('(') ? ofAlternatives(tokens) : []
    const repeats = takeRepeats(tokens)
    const isRequired = !repeats.some((repeat) => MAY_BE_ABSENT.test(repeat))
    const isLiteral = LITERAL.test(token) && !token.startsWith('(')
    if (isRequired) candidates.push(ofGroup)
    if (isRequired && isLiteral) run += token.slice(-1)
    if (!isLiteral || repeats.length > 0) {
      candidates.push(asKeywords(run))
      run = ''
    }
  }
  return [...candidates, asKeywords(run)].reduce((best, each) => (shortestOf(each) > shortestOf(best) ? each : best))
}

function takeRepeats(tokens: string[]): string[] {
  const end = tokens.findIndex((token) => !REPEAT.test(token))
  return tokens.splice(0, end < 0 ? tokens.length : end)
}

function asKeywords(run: string): string[] {
  return run.length < LENGTH.min ? [] : [run.slice(0, LENGTH.max)]
}

function shortestOf(keywords: readonly string[]): number {
  return keywords.length === 0 ? 0 : Math.min(...keywords.map(({ length }) => length))
}
