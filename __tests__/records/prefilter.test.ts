import { expect, it } from '@jest/globals'
import fc from 'fast-check'
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { Splitter } from '../../src/records/splitter.js'
import { RecordSpans } from '../../src/records/spans.js'
import { endOf, isPlain, linesIn } from '../../src/records/lines.js'
import { plainSearch } from '../../src/records/plain-search.js'
import { Prefilter } from '../../src/records/prefilter.js'
import { searchFor } from '../../src/records/search.js'

const stringOf = (units: string[], minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...units), minLength, maxLength, size: 'max' })

function found(keywords: string[], lines: string[], search = searchFor) {
  const spans = new Splitter().split([Buffer.from(['', ...lines, ''].join('\n'))], true)
  return new Prefilter(keywords, (words) => words, search(keywords)).flag(spans).slice(1)
}

function foundPlainly(keywords: string[], text: string) {
  // eslint-disable-next-line no-control-regex -- colour codes are what is being removed
  const plain = text.replace(/(?:\x1b|\^\[)(?:\[[0-?]*[@-~]|\(B)|[\0\uFEFF]/g, '').toLowerCase()
  return keywords.filter((keyword) => `\n${plain}`.includes(keyword.toLowerCase()))
}

it.each([searchFor, plainSearch])('agrees with a plain search (%p)', (search) => {
  // `[` and `{` differ in the bit that tells a letter's case.
  const letters = [...'abAB [{✓']
  const keyword = fc.oneof(
    stringOf(letters, 3, 5),
    stringOf(letters, 6, 40),
    stringOf(letters, 2, 3).map((text) => `\n${text}`),
  )
  const noise = fc.constantFrom(...letters, ...'c\0^\x1b\uFEFF', '\x1b[0m', '\x1b[38;5;9m', '^[[1m', '\x1b(B', '^[(B')
  const scene = fc.array(keyword, { minLength: 1, maxLength: 12 }).chain((keywords) => {
    const piece = fc
      .tuple(fc.constantFrom(...keywords), fc.nat(40), fc.option(noise, { nil: '', freq: 2 }))
      .map(([word, at, intruder]) => (word.slice(0, at) + intruder + word.slice(at)).replace('\n', '').toUpperCase())
    const line = fc.array(fc.oneof(piece, noise), { maxLength: 8 }).map((pieces) => pieces.join(''))
    return fc.tuple(fc.constant(keywords), fc.array(line))
  })
  let matches = 0
  const property = fc.property(scene, ([keywords, lines]) => {
    const expected = lines.map((line) => foundPlainly(keywords, line))
    matches += expected.flat().length
    expect(found(keywords, lines, search)).toEqual(expected)
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
  expect(matches).toBeGreaterThan(1000)
})

it('finds the lines that a plain split does, and knows which need cleaning', () => {
  const text = stringOf([...'a\n\n\r\t^[\x1bé', 'a plain stretch of text'], 0, 60)
  const property = fc.property(text, (log) => {
    const lines = Buffer.from(log).toString('latin1').split('\n').slice(0, -1)
    let end = -1
    const expected = lines.map((line) => [(end += line.length + 1), /^[\t -~]*\r?$/.test(line) && !line.includes('^[')])
    expect(Array.from(linesIn(Buffer.from(log)), (line) => [endOf(line), isPlain(line)])).toEqual(expected)

    const spans = new RecordSpans(Buffer.from(log))
    lines.reduce((start, line) => (spans.add(start, start + line.length, 1, false), start + line.length + 1), 0)
    plainSearch([])(spans)
    expect(lines.map((_, position) => spans.isPlainAt(position))).toEqual(expected.map(([, plain]) => plain))
  })
  fc.assert(property, { seed: 2, numRuns: 1000 })
})

it.each([true, false])('looks only between the offsets given (plain: %s)', (plain) => {
  const spans = new RecordSpans(Buffer.from('error fail error fail'))
  spans.add(1, 10, 1, plain)
  spans.add(12, 20, 1, plain)
  expect(new Prefilter(['error', 'fail'], (words) => words).flag(spans)).toEqual([['fail'], []])
})

it('stays right past the number of keyword sets that it remembers', () => {
  const keywords = Array.from({ length: 16 }, (_, bit) => `<${bit}>`)
  const lines = Array.from({ length: 2 ** 16 }, (_, bits) => keywords.filter((_, bit) => (bits >> bit) & 1).join(''))
  expect(found(keywords, lines).map((words) => words.join(''))).toEqual(lines)
})

it.each(['a^b', 'ab'])('refuses the keyword %s, which it could never find', (keyword) => {
  expect(() => new Prefilter([keyword], String)).toThrow(`Unusable keyword: ${keyword}`)
})

it('gives the same report where WebAssembly is switched off', () => {
  const reportWith = (...flags: string[]) =>
    execFileSync(process.execPath, [...flags, 'dist/cli/index.js', 'fixtures/logs', '--format', 'json'], {
      encoding: 'utf8',
      stdio: 'pipe',
    })
  expect(reportWith('--import', 'data:text/javascript,delete globalThis.WebAssembly')).toBe(reportWith())
})

it('runs the kernel that assembly/ compiles to (run `npm run generate`)', () => {
  const generated = execFileSync(process.execPath, ['scripts/generate-kernel.js'], { encoding: 'utf8' })
  expect(readFileSync('src/records/kernel-binary.ts', 'utf8')).toBe(generated)
})
