import { describe, expect, test } from '@jest/globals'
import type { Outcome, RawEvidence } from '../../src/diagnosis/finding.js'
import { diagnosedJob, jobFinding, rawEvidence, reportOf, reportOfJobs, RUN } from '../support/reports.js'

const TOKEN = 'ghp' + '_' + 'Zq8x'.repeat(9)
const numbered = (count: number, prefix: string) => Array.from({ length: count }, (_, index) => `${prefix}${index}`)
const excerptOf = (raw: Partial<RawEvidence>) => reportOf({ evidence: [rawEvidence(raw)] }).findings[0].evidence[0]

describe('outcome', () => {
  test.each<[Outcome[], boolean, Outcome]>([
    [['passed', 'failed', 'unknown'], true, 'failed'],
    [['passed', 'passed'], false, 'passed'],
    [['passed'], true, 'unknown'],
    [['passed', 'unknown'], false, 'unknown'],
    [[], false, 'unknown'],
  ])('jobs %j with partial %s give %s', (outcomes, partial, expected) => {
    const jobs = outcomes.map((outcome, index) => diagnosedJob(`job ${index}`, [], outcome))
    expect(reportOfJobs(jobs, { partial }).outcome).toBe(expected)
  })
})

describe('grouping', () => {
  test('jobs with one fingerprint share an entry', () => {
    const evidence = [rawEvidence(), rawEvidence({ source: 'second.log' })]
    const jobs = ['a', 'b', 'c', 'd'].map((name) =>
      diagnosedJob(name, [jobFinding({ count: 2, tests: ['shared', name], transient: name !== 'd', evidence })]),
    )
    expect(reportOfJobs(jobs).findings).toMatchObject([
      {
        count: 8,
        jobs: ['a', 'b', 'c', 'd'],
        tests: ['shared', 'a', 'b', 'c', 'd'],
        transient: false,
        evidence: ['a', 'b', 'c'].map((job) => ({ job, source: 'job.log' })),
      },
    ])
  })

  test('one fingerprint in two roles stays two entries', () => {
    const jobs = [diagnosedJob('a', [jobFinding({ role: 'recovered' })], 'passed'), diagnosedJob('b', [jobFinding()])]
    expect(reportOfJobs(jobs).findings).toMatchObject([
      { role: 'cause', jobs: ['b'] },
      { role: 'recovered', jobs: ['a'] },
    ])
  })

  test('the verdict of most jobs leads, ahead of a second cause that more jobs show', () => {
    const job = (name: string, verdict: string) =>
      diagnosedJob(name, [jobFinding({ title: verdict }), jobFinding({ title: 'second' })])
    const { findings } = reportOfJobs([job('a', 'rare'), job('b', 'common'), job('c', 'common')])
    expect(findings.map((finding) => finding.title)).toEqual(['common', 'rare', 'second'])
  })

  test('roles come in order', () => {
    const { findings } = reportOf({ role: 'incidental' }, { role: 'recovered' }, { role: 'consequence' }, {})
    expect(findings.map((finding) => finding.role)).toEqual(['cause', 'consequence', 'recovered', 'incidental'])
  })
})

describe('cleaning', () => {
  test('every text is redacted, even with a colour inside the secret', () => {
    const text = `x ${TOKEN.slice(0, 6)}\x1b[1m${TOKEN.slice(6)}\x07`
    const url = `https://example.test/?t=${TOKEN}`
    const finding = jobFinding({
      ...{ rule: text, title: text, summary: text, advice: text, fingerprint: text, tests: [text] },
      location: { path: text, line: 1 },
      evidence: [rawEvidence({ source: text, step: text, lines: [text], keyIndex: 0, url })],
    })
    const report = reportOfJobs([{ ...diagnosedJob('1', [finding]), name: text, url }], {
      run: { ...RUN, workflow: text, url },
      warnings: [text],
    })
    expect(JSON.stringify(report)).not.toMatch(/Zq8x|\\u00/)
  })

  test('a secret across the cut leaves nothing behind', () => {
    for (let padding = 170; padding < 410; padding += 5) {
      const text = `${'x'.repeat(padding)} ${TOKEN} ${'y'.repeat(500)}`
      const report = reportOf({ title: text, evidence: [rawEvidence({ lines: [text, text] })] })
      expect(JSON.stringify(report)).not.toContain('ghp_')
    }
  })

  test('a title is one short line whose names stay closed', () => {
    const [{ title }] = reportOf({ title: `Cannot\nread \`${'😀'.repeat(300)}\`` }).findings
    expect(title).toMatch(/^Cannot read `(?:😀)+…(?:😀)+`$/u)
    expect(title.length).toBeLessThanOrEqual(200)
  })

  test('a long line is cut around its focus', () => {
    const line = `${'before '.repeat(900)}401 Unauthorized${' after'.repeat(900)}`
    const { text } = excerptOf({ lines: [line], keyIndex: 0, focus: '401 Unauthorized' })
    expect(text).toMatch(/^….* before 401 Unauthorized after .*…$/)
    expect(text.length).toBeLessThanOrEqual(400)
  })

  test('a long repr is cut to the escaped line that holds its focus', () => {
    const telling = `body: ${'detail '.repeat(12)}401 Unauthorized`
    const line = ['Reason:', telling, ...numbered(100, 'File ')].join('\\n')
    expect(excerptOf({ lines: [line], keyIndex: 0, focus: '401' }).text).toBe(`…${telling}…`)
  })

  test.each([0, 50, 99])('a long excerpt keeps key line %i and its line numbers', (keyIndex) => {
    const excerpt = excerptOf({ lines: numbered(100, 'line '), keyIndex, startLine: 1, endLine: 100 })
    expect(excerpt.text.split('\n')).toContain(`line ${keyIndex}`)
    expect(excerpt.text.split('\n')).toHaveLength(12)
    expect(excerpt).toMatchObject({ startLine: 1, endLine: 100 })
  })
})

test('lists are capped, and the report says so', () => {
  const findings = numbered(310, 'cause ').map((title, index) =>
    jobFinding({ title, tests: index === 0 ? numbered(201, 'test_') : [] }),
  )
  const report = reportOfJobs([diagnosedJob('e2e', findings)], { warnings: numbered(105, 'warning ') })
  expect(report.findings).toHaveLength(300)
  expect(report.findings[0].tests).toHaveLength(200)
  expect(report.warnings.slice(100)).toEqual([
    'The report leaves out 5 more warnings.',
    'The report leaves out 10 more findings.',
    'The report leaves out 1 more failed test.',
  ])
})
