import { expect, it } from '@jest/globals'
import fc from 'fast-check'
import { keywordsIn } from '../../src/config/keywords.js'
import { LinearPattern } from '../../src/config/pattern.js'

it.each([
  [String.raw`pool (?<pool>\w+) has no seats`, [' has no seats']],
  [String.raw`(?i)^quota\.exceeded|out of credits?`, ['quota.exceeded', 'out of credit']],
  ['E(?:TIMEDOUT|CONNRESET) at', ['TIMEDOUT', 'CONNRESET']],
  ['(?:a long optional part)? said "no"', [' said ']],
  [String.raw`[[:alpha:]|abcd]{3}\x41\p{Greek}`, []],
  [String.raw`failed|\d{3}`, []],
])('finds in %s the keywords %j', (source, keywords) => {
  expect(keywordsIn(source)).toEqual(keywords)
})

it('gives keywords of which every matching text holds one', () => {
  const { source } = fc.letrec<{ source: string; atom: string }>((tie) => ({
    atom: fc.oneof(
      { depthSize: 'small', maxDepth: 2 },
      fc.constantFrom('a', 'aab', 'bab', 'b\\.a', '[ab]', '.', '\\w', 'a(?i)b'),
      tie('source').map((inner) => `(?:${inner})`),
    ),
    source: fc
      .array(fc.tuple(tie('atom'), fc.constantFrom('', '', '', '?', '*', '+', '{2}', '{0,2}', '|b', '|abb')), {
        minLength: 1,
        maxLength: 3,
      })
      .map((parts) => parts.flat().join('')),
  }))
  const texts = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', 'a', 'b', '.'), maxLength: 12 }), {
    minLength: 30,
    maxLength: 30,
  })
  fc.assert(
    fc.property(source, texts, (source, texts) => {
      const [pattern, keywords] = [new LinearPattern(source), keywordsIn(source)]
      const missed = texts.filter((text) => pattern.test(text) && !keywords.some((keyword) => text.includes(keyword)))
      expect(keywords.length > 0 ? missed : []).toEqual([])
    }),
    { seed: 1, numRuns: 1000 },
  )
})
