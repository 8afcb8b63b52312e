import { describe, expect, it } from '@jest/globals'
import { classifyText } from '../../src/structure/classify/classify.js'
import { KINDS } from '../../src/structure/classify/kinds.js'
import { Severity, type Forms } from '../../src/structure/classify/line.js'
import { REMARKS } from '../../src/structure/classify/remarks.js'
import { LABELS, WORDS } from '../../src/structure/classify/severities.js'

const examplesOf = <Meaning>(groups: readonly Forms<Meaning>[]) =>
  groups.flatMap(({ means, forms }) =>
    forms.flatMap(([pattern, ...lines]) => lines.map((line) => ({ line, pattern, means }))),
  )

describe("each pattern's examples", () => {
  it.each(examplesOf(KINDS))('$line is $means', ({ line, pattern, means }) => {
    expect(line).toMatch(pattern)
    expect(classifyText(line).kind).toBe(means)
  })

  it.each(examplesOf([...LABELS, ...WORDS]))('$line has severity $means', ({ line, pattern, means }) => {
    expect(line).toMatch(pattern)
    expect(classifyText(line).severity).toBe(means)
  })

  it.each(
    [...new Set(KINDS.map(({ unless }) => unless))].flatMap((unless) => (unless ? { unless, line: unless[1] } : [])),
  )('$line is an exception', ({ unless, line }) => {
    const groups = KINDS.filter((group) => group.unless === unless)
    expect(groups.some(({ forms }) => forms.some(([pattern]) => pattern.test(line)))).toBe(true)
    expect(classifyText(line).kind).not.toBe(groups[0].means)
  })

  it.each(Object.entries(REMARKS))('%s', (_, [pattern, line]) => expect(line).toMatch(pattern))
})

describe("a line's own label", () => {
  const words = [
    'debug',
    'passed',
    'started',
    'telemetry',
    'skipped',
    'warning',
    'deprecated',
    'successfully',
    'ok',
    'created',
  ]
  const labels = [
    'error:',
    'ERROR',
    '[ERROR]',
    'FATAL:',
    'fatal:',
    'Error:',
    '10:00:01 ERROR',
    'ValueError:',
    'tool: error:',
  ]
  const sentences = (word: string) => [
    `the ${word} thing broke`,
    `no way to be ${word}`,
    `it got ${word}`,
    `in target/${word}/a.o`,
  ]

  it.each(labels)('%s is an error whatever words follow', (label) => {
    const lines = words.flatMap(sentences).map((sentence) => `${label} ${sentence}`)
    expect(lines.filter((line) => classifyText(line).severity !== Severity.Error)).toEqual([])
  })

  it.each(['warning: error: cannot open', '[WARNING] a.c: error: no', 'DEBUG request failed: ERROR'])(
    '%s is no error',
    (line) => expect(classifyText(line).severity).toBe(Severity.Warning),
  )
})

it.each([
  'Compiling error-chain v0.12',
  'test error::cannot_parse ... ok',
  '✓ throws TypeError: bad input',
  '0 errors, 0 failed',
  '✖ 1 problem (0 errors, 1 notice)',
  'src/error.rs',
])('sees no trouble in %s', (line) => expect(classifyText(line).severity).toBe(Severity.None))
