import { expect, it } from '@jest/globals'
import fc from 'fast-check'
import { Prefilter } from '../../src/records/prefilter.js'

function found(keywords: string[], text: string) {
  const bytes = Buffer.from(text)
  return (new Prefilter(keywords).find(bytes, 0, bytes.length) ?? []).sort((a, b) => a - b)
}

function foundPlainly(keywords: string[], text: string) {
  // eslint-disable-next-line no-control-regex -- colour codes are what is being removed
  const plain = text.replace(/(?:\x1b|\^\[)\[[0-?]*[@-~]|\0/g, '').toLowerCase()
  return keywords.flatMap((keyword, index) => (plain.includes(keyword.toLowerCase()) ? [index] : []))
}

it('agrees with a plain search', () => {
  const stringOf = (units: string[], minLength: number, maxLength: number) =>
    fc.string({ unit: fc.constantFrom(...units), minLength, maxLength })
  const keywords = fc.array(stringOf([...'abAB :[✓'], 1, 5), { minLength: 1, maxLength: 12 })
  const text = stringOf([...'abABc :[✓\0^\x1b', '\x1b[0m', '\x1b[38;5;9m', '^[[1m'], 0, 60)
  fc.assert(
    fc.property(keywords, text, (words, line) => {
      expect(found(words, line)).toEqual(foundPlainly(words, line))
    }),
    { seed: 1, numRuns: 2000 },
  )
})

it('looks only between the offsets given', () => {
  const bytes = Buffer.from('error fail')
  expect(new Prefilter(['error', 'fail']).find(bytes, 1, bytes.length)).toEqual([1])
  expect(new Prefilter(['error', 'fail']).find(bytes, 1, bytes.length - 1)).toBeUndefined()
})

it('refuses a keyword that it could never find', () => {
  expect(() => new Prefilter(['a^b'])).toThrow('Unusable keyword: a^b')
})
