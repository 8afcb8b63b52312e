import { describe, expect, it } from '@jest/globals'
import fc from 'fast-check'
import { collect } from '../../../src/diagnosis/collect/collect.js'
import { Vocabulary } from '../../../src/diagnosis/collect/vocabulary.js'
import { BUILT_IN_RULES } from '../../../src/rules/catalogue/index.js'
import { FORMATS } from '../../../src/structure/formats.js'
import { hasPassed, type InRegions } from '../../../src/structure/region.js'
import { inChunks } from '../../support/records.js'

const ERROR = 'curl: (6) Could not resolve host: a.example.com'

const RUNNERS = {
  'go test': {
    head: [],
    start: (name: string) => [`=== RUN   Test${name}`],
    pass: (name: string) => [`--- PASS: Test${name} (0.00s)`],
    fail: (name: string) => ['    cart_test.go:9: got 90, want 80', `--- FAIL: Test${name} (0.00s)`],
  },
  GoogleTest: {
    head: [],
    start: (name: string) => [`[ RUN      ] Cart.${name}`],
    pass: (name: string) => [`[       OK ] Cart.${name} (0 ms)`],
    fail: (name: string) => ['cart.cc:9: Failure', 'Value of: total', `[  FAILED  ] Cart.${name} (0 ms)`],
  },
  Surefire: {
    head: ['[INFO]  T E S T S'],
    start: (name: string) => [`[INFO] Running shop.${name}Test`],
    pass: (name: string) => [
      `[INFO] Tests run: 2, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.1 s -- in shop.${name}Test`,
    ],
    fail: (name: string) => [
      `[ERROR] Tests run: 2, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 0.1 s <<< FAILURE! -- in shop.${name}Test`,
      `[ERROR] shop.${name}Test.total -- Time elapsed: 0.1 s <<< FAILURE!`,
      'java.lang.AssertionError: expected:<80> but was:<90>',
      `\tat shop.${name}Test.total(${name}Test.java:9)`,
    ],
  },
  pytest: {
    head: ['===== test session starts ====='],
    start: () => [],
    pass: (name: string) => [`tests/test_cart.py::test_${name} PASSED   [ 50%]`],
    fail: (name: string) => [`tests/test_cart.py::test_${name} FAILED   [ 50%]`],
  },
}

const decoded: string[] = []
// Every record that is made is put to this question.
const counting = new Vocabulary(FORMATS, BUILT_IN_RULES, (text) => decoded.push(text) < 0)
const reading = new Vocabulary(
  FORMATS.map((format) => ({ ...format, passing: [] })),
  BUILT_IN_RULES,
)

async function keptOf(lines: string[], vocabulary: Vocabulary, batchBytes?: number) {
  const log = await collect('job.log', inChunks(Buffer.from(lines.join('\n'))), vocabulary, { batchBytes })
  const place = (each: InRegions) => ({
    hasPassed: hasPassed(each),
    test: each.regions.find(({ kind }) => kind === 'test')?.name,
    passes: each.regions.find(({ kind }) => kind === 'suite')?.passes,
  })
  return {
    matches: log.matches.map((match) => ({ ...place(match), excerpt: match.first, count: match.count })),
    failures: log.outline.failures.map((failure) => ({ ...failure, ...place(failure), regions: [] })),
  }
}

describe.each(Object.entries(RUNNERS))('the lines of passing tests in %s', (_, { head, start, pass, fail }) => {
  const passing = (from: number, count: number) =>
    Array.from({ length: count }, (_, at) => [...start(`Adds${from + at}x`), ...pass(`Adds${from + at}x`)]).flat()

  it('are not decoded, away from other lines', async () => {
    decoded.length = 0
    const lines = [...head, ...passing(0, 1000), ...start('Pays'), ...fail('Pays'), ...passing(1000, 1000)]
    const { failures } = await keptOf(lines, counting)
    expect(failures).toMatchObject([{ name: expect.stringContaining('Pays') }])
    expect(decoded.length).toBeLessThan(lines.length / 5)
  })

  it('come to the same when counted as when read, however the tests overlap', async () => {
    const test = fc.record({
      word: fc.constantFrom('Adds', 'Adds', 'Adds', 'RejectsInvalid'),
      output: fc.constantFrom([], [], [], [], [ERROR], ['Running migrations', ERROR]),
      fails: fc.constantFrom(false, false, false, false, false, true),
      endsAfter: fc.constantFrom(0, 0, 0, 1, 5),
    })
    const property = fc.asyncProperty(
      fc.array(test, { maxLength: 30, size: 'max' }),
      fc.integer({ min: 100, max: 2000 }),
      async (tests, batchBytes) => {
        const events = tests.flatMap(({ word, output, fails, endsAfter }, at) => {
          const name = `${word}${at}x`
          return [
            { at, lines: [...start(name), ...output] },
            { at: at + endsAfter, lines: fails ? fail(name) : pass(name) },
          ]
        })
        const lines = [...head, ...events.sort((a, b) => a.at - b.at).flatMap((event) => event.lines)]
        expect(await keptOf(lines, counting, batchBytes)).toEqual(await keptOf(lines, reading))
      },
    )
    await fc.assert(property, { seed: 1, numRuns: 100 })
  })
})
