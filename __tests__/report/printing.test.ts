import { stripVTControlCharacters } from 'node:util'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { renderJson } from '../../src/report/json.js'
import { inert } from '../../src/report/plain.js'
import { renderTerminal } from '../../src/report/terminal.js'
import { reportOf, RUN } from '../support/reports.js'
import { hostileReport, hostileText } from './hostile.js'

const OBEYED = /^\s*::|##\[|(?![\n\t])[\p{Cc}\p{Cf}]/mu

describe('inert', () => {
  test.each([
    ['  ::add-mask::x', '  : :add-mask::x'],
    ['a\r::stop-commands::x', 'a\n: :stop-commands::x'],
    ['a #\x1b[0m#[error]b', 'a ## [error]b'],
    ['\x1b]8;;https://evil.test\x1b\\a\x1b[2J', 'a'],
    ['std::vector\ta[0] # é', 'std::vector\ta[0] # é'],
  ])('%j becomes %j', (text, expected) => {
    expect(inert(text)).toBe(expected)
  })

  test('leaves nothing for a runner or a terminal to obey', () => {
    fc.assert(
      fc.property(hostileText, (text) => {
        expect(inert(text)).not.toMatch(OBEYED)
      }),
      { seed: 1, numRuns: 3000 },
    )
  })
})

describe('the terminal', () => {
  const report = reportOf({}, { role: 'recovered', title: 'Pods waited', summary: 'All were scheduled.' })

  test('shows the verdict in full and the rest in brief', () => {
    expect(renderTerminal(report, { colour: false }).split('\n')).toEqual([
      '`e2e` failed at `Run tests`: Could not resolve `example.test`',
      'This looks transient: re-run it.',
      'network.dns, high confidence',
      '',
      '  The name did not resolve.',
      '',
      '  `job.log`, line 41',
      '  |   Fetching the schema',
      '  | → curl: (6) Could not resolve host: example.test',
      `  ${RUN.url}/job/1#step:3:7`,
      '',
      '  Check the DNS record.',
      '',
      'Recovered at `Run tests`: Pods waited',
      '  All were scheduled.',
      '  network.dns, at `job.log`, line 41',
      '',
    ])
  })

  test('colour changes no text', () => {
    const coloured = renderTerminal(report, { colour: true })
    expect(coloured).toContain('\x1b[')
    expect(stripVTControlCharacters(coloured)).toBe(renderTerminal(report, { colour: false }))
  })

  test('prose wraps and log lines do not', () => {
    const text = renderTerminal(report, { colour: false, width: 20 })
    expect(text).toContain('  The name did not\n  resolve.\n')
    expect(text).toContain('curl: (6) Could not resolve host: example.test')
  })

  test('a hostile report is inert at any width', () => {
    fc.assert(
      fc.property(hostileReport, fc.integer({ min: 1, max: 100 }), (hostile, width) => {
        expect(renderTerminal(hostile, { colour: false, width })).not.toMatch(OBEYED)
      }),
      { seed: 1, numRuns: 200 },
    )
  })
})

test('JSON is inert and parses back to the report', () => {
  fc.assert(
    fc.property(hostileReport, (report) => {
      expect(renderJson(report)).not.toMatch(OBEYED)
      expect(JSON.parse(renderJson(report))).toEqual(report)
    }),
    { seed: 1, numRuns: 200 },
  )
})
