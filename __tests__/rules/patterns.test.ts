import { describe, expect, it } from '@jest/globals'
import { BUILT_IN_RULES } from '../../src/rules/catalogue/index.js'
import { worstStepsOf } from './backtracking.js'
import { phrasingsWithout } from './phrasings.js'

// Under a line's length, so that the time taken grows with the line and not with its square.
const MAX_STEPS = 4000

describe.each(BUILT_IN_RULES.map((rule) => [rule.id, rule] as const))('%s', (_, { keywords, patterns, unless }) => {
  it('has no pattern that backtracks badly', () => {
    const all = unless ? [...patterns, unless] : patterns
    expect(all.filter((pattern) => worstStepsOf(pattern) > MAX_STEPS)).toEqual([])
  })

  it('has a keyword for every way in which it matches', () => {
    expect(patterns.flatMap((pattern) => phrasingsWithout(keywords, pattern))).toEqual([])
  })
})

describe('the checks themselves', () => {
  it.each([/(a+)+$/, /(?:\w{1,40} ?){1,9}!/, /(?:a|a){1,40}!/, /\w+: failed/, /error.*failed/, /a.{0,300}b.{0,300}c/])(
    'reject %s',
    (pattern) => {
      expect(worstStepsOf(pattern)).toBeGreaterThan(MAX_STEPS)
    },
  )

  it.each([/exit \d+ of/, /error.{0,300}failed/, /missing: \S+/, /^ *done$/])('accept %s', (pattern) => {
    expect(worstStepsOf(pattern)).toBeLessThanOrEqual(MAX_STEPS)
  })

  it('find the phrasing that lacks a keyword', () => {
    expect(phrasingsWithout(['Disk full'], /[Dd]isk (?:\d is )?full/)).toEqual(['disk … is full'])
  })
})
