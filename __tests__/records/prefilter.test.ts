import { expect, it } from '@jest/globals'
import fc from 'fast-check'
import { Prefilter } from '../../src/records/prefilter.js'

function found(keywords: string[], lines: string[]) {
  let length = 0
  const ends = lines.map((line) => (length += Buffer.byteLength(line)))
  const spans = { bytes: Buffer.from(lines.join('')), starts: [0, ...ends].slice(0, -1), ends }
  return new Prefilter(keywords).flag(spans).map((indexes) => indexes ?? [])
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
    fc.property(keywords, fc.array(text), (words, lines) => {
      expect(found(words, lines)).toEqual(lines.map((line) => foundPlainly(words, line)))
    }),
    { seed: 1, numRuns: 2000 },
  )
})

it('looks only between the offsets given', () => {
  const spans = { bytes: Buffer.from('error fail'), starts: [1, 1], ends: [10, 9] }
  expect(new Prefilter(['error', 'fail']).flag(spans)).toEqual([[1], undefined])
})

it('stays right past the number of keyword sets that it remembers', () => {
  const keywords = Array.from({ length: 17 }, (_, bit) => `<${bit}>`)
  const lines = Array.from({ length: 2 ** 16 }, (_, bits) => keywords.filter((_, bit) => (bits >> bit) & 1).join(''))
  expect(found(keywords, lines).map((indexes) => indexes.map((index) => keywords[index]).join(''))).toEqual(lines)
})

it('refuses a keyword that it could never find', () => {
  expect(() => new Prefilter(['a^b'])).toThrow('Unusable keyword: a^b')
})
