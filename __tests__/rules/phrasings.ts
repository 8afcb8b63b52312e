import { parseRegExpLiteral, type AST } from '@eslint-community/regexpp'

const ANYTHING = '…'
const MAX_SPELLED_OUT = 4

/** The ways in which a pattern can match with none of the keywords, which the prefilter would never let it see. */
export function phrasingsWithout(keywords: readonly string[], pattern: RegExp): string[] {
  const lowerCase = keywords.map((keyword) => keyword.toLowerCase())
  const lacksKeyword = (phrasing: string): boolean => !lowerCase.some((keyword) => phrasing.includes(keyword))

  const extend = (beginnings: string[], node: AST.Node): string[] => {
    switch (node.type) {
      case 'Pattern':
      case 'Group':
      case 'CapturingGroup':
        return [...new Set(node.alternatives.flatMap((alternative) => extend(beginnings, alternative)))]
      case 'Alternative':
        return node.elements.reduce((sofar, element) => extend(sofar, element).filter(lacksKeyword), beginnings)
      case 'Assertion':
        return beginnings
      case 'Quantifier': {
        const once = extend(beginnings, node.element)
        const repeated = node.max > 1 ? once.map((phrasing) => phrasing + ANYTHING) : once
        return node.min === 0 ? [...beginnings, ...repeated] : repeated
      }
      default:
        return spellingsOf(node).flatMap((spelling) => beginnings.map((beginning) => beginning + spelling))
    }
  }
  return extend([''], parseRegExpLiteral(pattern).pattern)
}

function spellingsOf(node: AST.Node): string[] {
  if (node.type === 'Character') return [String.fromCodePoint(node.value).toLowerCase()]
  const isShortList = node.type === 'CharacterClass' && !node.negate && node.elements.length <= MAX_SPELLED_OUT
  return isShortList ? [...new Set(node.elements.flatMap(spellingsOf))] : [ANYTHING]
}
