import { expect, it } from '@jest/globals'
import fc from 'fast-check'
import { PatternSet } from '../../src/structure/pattern-set.js'

const PATTERNS = [
  /^ab|b\$|c$/,
  /^(?<name>a|b)c|(?<other>bb|c\|)a$/,
  /a[|(]b|^\(c/,
  /^(?<name>cc)|a(?=b)b+$/i,
  /\\$|^[^\]]\]/,
  /^\p{Lu}{2}/u,
]

it('matches what any of its patterns does', () => {
  const text = fc.string({ unit: fc.constantFrom(...'abcABC|($\\]'), maxLength: 5 })
  const property = fc.property(fc.subarray(PATTERNS), fc.array(text, { minLength: 20 }), (patterns, texts) => {
    const set = new PatternSet(patterns)
    expect(texts.filter((each) => set.test(each))).toEqual(
      texts.filter((each) => patterns.some((pattern) => pattern.test(each))),
    )
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
