import { describe, expect, it } from '@jest/globals'
import { DEFAULT_CONFIG } from '../../src/config/config.js'
import { keyText } from '../../src/records/excerpt.js'
import { FindingsBudget, limitsMetBy } from '../../src/diagnosis/budget.js'
import { collect, type ScanSettings } from '../../src/diagnosis/collect/collect.js'
import { Vocabulary } from '../../src/diagnosis/collect/vocabulary.js'
import { BUILT_IN_RULES } from '../../src/rules/catalogue/index.js'
import { FORMATS } from '../../src/structure/formats.js'
import { analyse, InputReader } from '../support/diagnose.js'
import { inChunks } from '../support/records.js'

const vocabulary = new Vocabulary(FORMATS, BUILT_IN_RULES)
const collected = (text: string, settings: ScanSettings) =>
  collect('job.log', inChunks(Buffer.from(text)), vocabulary, settings)

// Digits would fold into one shape.
const nameOf = (number: number) => String(number).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)))
const ERRORS = Array.from(
  { length: 500 },
  (_, number) => `curl: (6) Could not resolve host: ${nameOf(number)}.example.com`,
)

it('keeps the first and the last of too many errors, and names the limit', async () => {
  const log = await collected(ERRORS.join('\n'), { findings: 100 })
  const kept = log.matches.map(({ first }) => keyText(first))
  expect(kept.length).toBeLessThanOrEqual(100)
  expect([kept[0], kept.at(-1)]).toEqual([ERRORS[0], ERRORS.at(-1)])
  expect(limitsMetBy(log)).toEqual([
    `job.log: the findings limit was reached, so ${500 - kept.length} errors from its middle were left out.`,
  ])
})

it('counts an error on a very long line as several', async () => {
  const lines = ERRORS.slice(0, 50).map((error) => `${error} ${'lorem ipsum '.repeat(1100)}`)
  const { matches } = await collected(lines.join('\n'), { findings: 100 })
  expect(matches.length).toBeLessThanOrEqual(25)
})

it('keeps fewer from each file once several have been full', async () => {
  const budget = new FindingsBudget(500)
  const log = await collected(ERRORS.join('\n'), { findings: 500 })
  const counts = [1, 2, 3].map(() => budget.admit(log).matches.length)
  expect(counts).toEqual([500, 500, 500])
  const { matches, lost } = budget.admit(log)
  expect(matches.length).toBeLessThanOrEqual(20)
  expect([matches[0], matches.at(-1), lost]).toEqual([log.matches[0], log.matches.at(-1), 500 - matches.length])
})

it('finds an error at the end of a line far past the record limit, and names the limit', async () => {
  const line = `${'lorem ipsum '.repeat(10_000)}No space left on device`
  const { matches, warnings } = await collected(line, { findings: 100, recordBytes: 1000 })
  expect(matches.map(({ cause }) => cause)).toEqual([expect.stringContaining('disk')])
  expect(warnings).toEqual([expect.stringContaining('longer than the recordBytes limit')])
})

describe('of very many files', () => {
  const config = { ...DEFAULT_CONFIG, limits: { ...DEFAULT_CONFIG.limits, findings: 20 } }
  const analysisOf = (texts: string[]) => {
    const inputs = texts.map((text, number) => ({
      name: `${number}.log`,
      discovered: true,
      open: () => inChunks(Buffer.from(text)),
    }))
    const reader = new InputReader(config)
    return analyse({ jobs: [{ id: 'job', name: 'job', inputs }] }, reader).then(async (analysis) => ({
      ...analysis,
      kept: [...(await reader.read(inputs)).values()].flatMap(({ logs }) => [...logs]).length,
    }))
  }
  const around = (text: string) => [
    ...Array(800).fill(text),
    'tar: out.bin: No space left on device',
    ...Array(800).fill(text),
  ]

  it('keeps the worst, wherever they lie, and names the limit', async () => {
    const { report, filesRead, kept } = await analysisOf(
      around('WARN curl: (6) Could not resolve host: a.example.com\nDone'),
    )
    expect(report.findings[0]).toMatchObject({ role: 'cause', evidence: [{ source: '800.log' }] })
    expect(kept).toBeLessThan(1000)
    expect(report.warnings).toEqual([
      `The findings limit was reached, so the errors of ${filesRead - kept} files, the least severe, were left out.`,
    ])
    expect([filesRead, report.partial]).toEqual([1601, false])
  })

  it('keeps the one file with another kind of error, however grave its many symptoms are', async () => {
    const symptom =
      'curl: (7) Failed to connect to db port 5432: Connection refused\ncommand terminated with exit code 7'
    const { report } = await analysisOf(around(symptom))
    expect(report.findings.map(({ cause }) => cause)).toContain('resource.disk')
  })

  it('lets go of those with nothing to report, without a warning', async () => {
    const { report, kept } = await analysisOf(around('request served'))
    expect([report.findings[0]?.cause, report.warnings]).toEqual(['resource.disk', []])
    expect(kept).toBeLessThanOrEqual(1000)
  })
})
