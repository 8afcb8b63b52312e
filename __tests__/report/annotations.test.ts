import { expect, test } from '@jest/globals'
import { annotationsOf } from '../../src/report/annotations.js'
import { rawEvidence, reportOf } from '../support/reports.js'

const STEP = { path: '.github/workflows/ci.yml', line: 12 }
const onStep = () => STEP

test('beside the causes, only a headline class or a rule of the team is annotated', () => {
  const roles = ['incidental', 'recovered', 'consequence'] as const
  const levelsOf = (finding: object) =>
    annotationsOf(reportOf(...roles.map((role) => ({ role, ...finding })), {}), onStep).map(({ level }) => level)
  expect(levelsOf({})).toEqual(['failure'])
  expect(levelsOf({ custom: true })).toEqual(['failure', 'notice', 'warning', 'notice'])
  expect(levelsOf({ cause: 'tls.init-failure' })).toEqual(['failure', 'notice', 'warning', 'notice'])
})

test('each failure has its own, every cause has one before any has two, and the rest are counted', () => {
  const lint = (path: string) =>
    ({
      ...{ cause: 'build.lint', rule: 'eslint.problem', title: path, location: { path, line: 1 } },
      failures: [1, 2, 3].map((line) => ({ message: `problem ${line}`, location: { path, line } })),
    }) as const
  const report = reportOf(lint('a.js'), lint('b.js'))
  const brief = (limit?: number) =>
    annotationsOf(report, onStep, limit).map((each) => `${each.path}:${each.line} ${each.message}`)
  expect(brief().sort()).toEqual(
    ['a', 'b'].flatMap((name) => [1, 2, 3].map((line) => `${name}.js:${line} problem ${line}`)),
  )
  expect(brief(3)).toEqual([
    'a.js:1 problem 1',
    'b.js:1 problem 1',
    'a.js:2 problem 2\n\n3 more failures had no room for an annotation: see the summary.',
  ])
})

test('a finding is annotated where the log places it', () => {
  expect(annotationsOf(reportOf({ location: { path: 'src/a.py', line: 3 } }), onStep)).toEqual([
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
    expect(annotationsOf(reportOf({ location }), onStep)).toMatchObject([STEP])
  },
)

test("annotations keep within GitHub's limits", () => {
  const long = '語'.repeat(5000)
  const evidence = Array.from({ length: 3 }, () =>
    rawEvidence({ lines: Array.from({ length: 13 }, () => long.slice(0, 500)) }),
  )
  const findings = Array.from({ length: 160 }, (_, n) => ({
    title: `${n} ${long}`,
    summary: long,
    advice: long,
    evidence,
  }))
  const annotations = annotationsOf(reportOf(...findings), onStep)
  expect(annotations).toHaveLength(150)
  expect(annotations[0].title.length).toBeLessThanOrEqual(255)
  expect(annotations[0].message.length).toBeLessThanOrEqual(4096)
  expect(Buffer.byteLength(annotations[0].details ?? '')).toBeLessThanOrEqual(64_000)
})
