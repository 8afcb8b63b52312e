import { parseRegExpLiteral, type AST } from '@eslint-community/regexpp'

const MAX_LINE = 16_384
/** So many steps that only multiplying them can double them. */
const COUNTLESS = 1e15
const ALPHABET = [...Array.from({ length: 128 }, (_, code) => String.fromCharCode(code)), '‘', '’']

/** What is left of a pattern at some point in it. */
interface Rest {
  /** The characters that it can begin with. */
  readonly first: readonly string[]
  /** The most steps in which it can fail. */
  readonly steps: number
}

const MATCHED: Rest = { first: [], steps: 0 }

/**
 * Estimates from a pattern's structure the most steps that a failing attempt takes at one place in a line.
 * A repetition that can hand characters over to what follows it multiplies the steps; any other only adds its own.
 */
export function worstStepsOf(pattern: RegExp): number {
  const charactersOf = (node: AST.Node): string[] => {
    const one = new RegExp(`^(?:${node.raw})$`, pattern.flags)
    return ALPHABET.filter((character) => one.test(character))
  }

  const ofAlternatives = (alternatives: readonly AST.Alternative[], rest: Rest): Rest => {
    const each = alternatives.map(({ elements }) => elements.reduceRight((after, node) => ofElement(node, after), rest))
    return {
      first: [...new Set(each.flatMap(({ first }) => first))],
      steps: Math.max(...each.map(({ steps }) => steps)),
    }
  }

  const ofElement = (node: AST.Element, rest: Rest): Rest => {
    if (node.type === 'Group' || node.type === 'CapturingGroup') return ofAlternatives(node.alternatives, rest)
    if (node.type === 'Quantifier') return ofRepetition(node, rest)
    if (node.type !== 'Assertion') return { first: charactersOf(node), steps: Math.max(1, rest.steps) }
    const own = 'alternatives' in node ? ofAlternatives(node.alternatives, MATCHED).steps : 1
    return { first: rest.first, steps: Math.max(own, rest.steps) }
  }

  const ofRepetition = (node: AST.Quantifier, rest: Rest): Rest => {
    const once = ofElement(node.element, rest)
    const first = node.min === 0 ? [...once.first, ...rest.first] : once.first
    if (node.max === 1) return { first, steps: once.steps }
    if (rest.steps === 0) return { first, steps: 1 }

    const most = Math.min(node.max, MAX_LINE)
    const isAmbiguous = node.min < node.max && once.first.some((character) => rest.first.includes(character))
    const stepsEach = ofElement(node.element, { first: once.first, steps: 1 }).steps
    if (splitsManyWays(node.element)) return { first, steps: Infinity }
    if (!isAmbiguous && isFencedIn(node, once.first)) return { first, steps: stepsEach + rest.steps }
    const own = most * stepsEach
    return { first, steps: isAmbiguous ? own + most * rest.steps : own + rest.steps }
  }

  // Repeating a choice is exponential unless the text decides it, as it does between distinct words.
  const splitsManyWays = (body: AST.Element): boolean => {
    if (body.type !== 'Group' && body.type !== 'CapturingGroup') return false
    const { first } = ofElement(body, MATCHED)
    const runsOn = ofElement(body, { first, steps: COUNTLESS }).steps >= 2 * COUNTLESS
    const choices = body.alternatives.map(({ raw }) => raw)
    return (
      runsOn || choices.some((choice, index) => choices.some((other, at) => at !== index && other.startsWith(choice)))
    )
  }

  // A run that must follow a character from outside it is scanned by one attempt only, however long it is.
  const isFencedIn = (node: AST.Quantifier, characters: readonly string[]): boolean => {
    const before = elementBefore(node)
    if (before?.type === 'Assertion') return before.kind === 'start'
    const last = before?.type === 'Quantifier' && before.min > 0 ? before.element : before
    if (last?.type !== 'Character' && last?.type !== 'CharacterClass' && last?.type !== 'CharacterSet') return false
    return !charactersOf(last).some((character) => characters.includes(character))
  }

  return ofAlternatives(parseRegExpLiteral(pattern).pattern.alternatives, MATCHED).steps
}

function elementBefore(node: AST.Node): AST.Element | undefined {
  const { parent } = node
  if (!parent) return undefined
  const siblings: readonly AST.Element[] = parent.type === 'Alternative' ? parent.elements : []
  return siblings[siblings.findIndex((sibling) => sibling === node) - 1] ?? elementBefore(parent)
}
