import { expect, test } from '@jest/globals'
import { annotationsOf } from '../../src/report/annotations.js'
import { rawEvidence, reportOf } from '../support/reports.js'

const WORKFLOW = '.github/workflows/ci.yml'

test('the level follows the role, causes first', () => {
  const report = reportOf({ role: 'incidental' }, { role: 'recovered' }, { role: 'consequence' }, {})
  expect(annotationsOf(report, WORKFLOW).map(({ level }) => level)).toEqual(['failure', 'notice', 'warning', 'notice'])
})

test('a finding is annotated where the log places it', () => {
  expect(annotationsOf(reportOf({ location: { path: 'src/a.py', line: 3 } }), WORKFLOW)).toEqual([
    {
      path: 'src/a.py',
      line: 3,
      level: 'failure',
      title: 'Could not resolve `example.test`',
      message: 'The name did not resolve.\n\nCheck the DNS record.',
      details: expect.stringContaining('→ curl: (6)'),
    },
  ])
})

test.each([undefined, { path: '../a.py', line: 3 }, { path: '/usr/a.py', line: 3 }, { path: 'a.py', line: 0 }])(
  'location %j falls back to the workflow file',
  (location) => {
    expect(annotationsOf(reportOf({ location }), WORKFLOW)).toMatchObject([{ path: WORKFLOW, line: 1 }])
  },
)

test("annotations keep within GitHub's limits", () => {
  const long = '語'.repeat(5000)
  const evidence = Array.from({ length: 5 }, () => rawEvidence({ lines: Array.from({ length: 50 }, () => long) }))
  const findings = Array.from({ length: 160 }, (_, n) => ({
    title: `${n} ${long}`,
    summary: long,
    advice: long,
    evidence,
  }))
  const annotations = annotationsOf(reportOf(...findings), WORKFLOW)
  expect(annotations).toHaveLength(150)
  expect(annotations[0].title.length).toBeLessThanOrEqual(255)
  expect(annotations[0].message.length).toBeLessThanOrEqual(4096)
  expect(Buffer.byteLength(annotations[0].details ?? '')).toBeLessThanOrEqual(64_000)
})
