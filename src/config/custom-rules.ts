import { distinct } from '../basics/lists.js'
import { code } from '../basics/prose.js'
import { BUILT_IN_RULES } from '../rules/catalogue/index.js'
import { CAPTURE } from '../rules/match.js'
import type { Rule } from '../rules/rule.js'
import { keywordsIn } from './keywords.js'
import type { Mistake } from './mistakes.js'
import { nearest } from './nearest.js'
import { LinearPattern } from './pattern.js'
import type { RuleEntry } from './schema.js'

export function customRule(entry: RuleEntry): Rule {
  const { id, cause, pattern, unless, title, examples } = entry
  const derived = pattern.map(keywordsIn)
  return {
    id,
    cause,
    isCustom: true,
    strength: entry.strength ?? 'decisive',
    keywords: entry.keywords ?? (derived.some(({ length }) => length === 0) ? [] : derived.flat()),
    patterns: pattern.map((source) => new LinearPattern(source)),
    unless: unless ? new LinearPattern(unless) : undefined,
    // The last title must need no capture.
    titles: distinct([...title, title.at(-1)?.replace(CAPTURE, '…') ?? id]),
    meaning: entry.meaning ?? `The custom rule ${code(id)} matched.`,
    advice: entry.advice ?? 'Read the log around these lines.',
    transient: entry.transient ?? false,
    examples: { match: examples?.match ?? [], ignore: examples?.ignore ?? [] },
  }
}

/** What is wrong with rules that each have the right shape. */
export function mistakesInRules(entries: readonly RuleEntry[]): Mistake[] {
  const ids = new Set(BUILT_IN_RULES.map(({ id }) => id))
  return entries.flatMap((entry, index) => {
    const isTaken = ids.has(entry.id)
    ids.add(entry.id)
    return [
      ...(isTaken
        ? [
            {
              path: ['rules', index, 'id'],
              message: `expected an id of its own, but another rule is called ${code(entry.id)}`,
            },
          ]
        : []),
      ...missingCaptures(entry).map((message) => ({ path: ['rules', index, 'title'], message })),
    ]
  })
}

function missingCaptures({ pattern, title }: RuleEntry): string[] {
  const captures = [...pattern.flatMap((source) => new LinearPattern(source).captureNames), 'host']
  return [...title.join('\n').matchAll(CAPTURE)]
    .filter(([, name = '']) => !captures.includes(name))
    .map(([, name = '']) => {
      const meant = nearest(name, captures)
      const expected = `expected a pattern with the group ${code(`(?<${name}>…)`)}`
      return meant === undefined ? expected : `${expected}. Did you mean ${code(`{${meant}}`)}?`
    })
}
