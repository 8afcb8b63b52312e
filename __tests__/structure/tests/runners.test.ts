import { expect, test } from '@jest/globals'
import { RUNNERS } from '../../../src/structure/tests/runners/index.js'

function patternsIn(value: unknown): RegExp[] {
  if (value instanceof RegExp) return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(patternsIn) : []
}

test('keywords are in lower case', () => {
  expect(RUNNERS.flatMap(({ keywords }) => keywords).filter((word) => word !== word.toLowerCase())).toEqual([])
})

test('listings are anchored and have no flags, so that they can be joined', () => {
  const listings = RUNNERS.flatMap((runner) => runner.listings ?? [])

  expect(listings.filter(({ source, flags }) => flags !== '' || !/^\^|\$$/.test(source))).toEqual([])
})

test('no pattern labours over a long, repetitive line', () => {
  const starts = ['', ' ', '  1) ', '1/2 ', 'FAIL ', ' FAIL ', 'not ok 1 ', 'a > ', 'FAIL in (']
  const lines = [' ', 'a', 'a ', 'a.', 'A.a', ' > ', ':1', '(a', '─', '1 a, '].flatMap((unit) =>
    starts.map((start) => (start + unit.repeat(2000)).slice(0, 1999).concat('!')),
  )
  const slow = patternsIn(RUNNERS).filter((pattern) => {
    // Processor time, which a busy machine does not stretch.
    const start = process.cpuUsage()
    for (const line of lines) pattern.test(line)
    return process.cpuUsage(start).user > 1_000_000
  })

  expect(slow).toEqual([])
})
