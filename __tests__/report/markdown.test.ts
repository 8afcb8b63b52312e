import { describe, expect, test } from '@jest/globals'
import type { JobFinding, Outcome } from '../../src/diagnosis/finding.js'
import { renderMarkdown, renderResolved, type MarkdownOptions } from '../../src/report/markdown.js'
import type { Report } from '../../src/report/report.js'
import { diagnosedJob, jobFinding, rawEvidence, reportOf, reportOfJobs, RUN } from '../support/reports.js'

const render = (report: Report, options: Partial<MarkdownOptions> = {}) =>
  renderMarkdown(report, { maxBytes: 65_535, ...options })
const firstLine = (report: Report, options?: Partial<MarkdownOptions>) => render(report, options).split('\n')[0]

const blob = (place: string) => `https://github.test/acme/shop/blob/${RUN.headSha}/${place}`
const failedTests = (count: number): Partial<JobFinding> => ({
  ...{ cause: 'test.failure', rule: 'pytest.failure', transient: false, title: '`test_0` failed: `assert 0`' },
  location: { path: 'tests/test a.py', line: 1 },
  tests: Array.from({ length: count }, (_, n) => `test_${n}`),
  failures: Array.from({ length: count }, (_, n) => ({
    name: `test_${n}`,
    message: `assert ${n}`,
    location: { path: 'tests/test a.py', line: n + 1 },
  })),
})

test('a failed test reads as its reason, its place, its lines and a command', () => {
  const commands = [{ purpose: 'reproduce', command: "pytest 'tests/test a.py::test_0'" }] as const
  expect(render(reportOf({ ...failedTests(1), commands })).split('\n\n')).toEqual([
    `**\`e2e\`: \`test_0\` failed: \`assert 0\`** at [\`tests/test a.py:1\`](${blob('tests/test%20a.py#L1')})`,
    '```text\n  Fetching the schema\n→ curl: (6) Could not resolve host: example.test\n```',
    `[Log of \`Run tests\`](${RUN.url}/job/1#step:3:7). To run it:`,
    "```sh\npytest 'tests/test a.py::test_0'\n```\n",
  ])
})

test('a cause that a rule names has its meaning, the tests that it failed and advice', () => {
  expect(render(reportOf({ tests: ['test_a', 'test_b'] })).split('\n\n')).toEqual([
    '**`e2e` failed at `Run tests`: Could not resolve `example.test`**',
    'This looks transient: re-run it.',
    'The name did not resolve.',
    '```text\n  Fetching the schema\n→ curl: (6) Could not resolve host: example.test\n```',
    '2 failed tests: `test_a` and `test_b`.',
    `[Log of \`Run tests\`](${RUN.url}/job/1#step:3:7). Check the DNS record.\n`,
  ])
})

test('each failure has a row, and those past the limit are counted', () => {
  expect(render(reportOf(failedTests(3)))).toContain(
    `| \`test_2\` | \`assert 2\` | [\`tests/test a.py:3\`](${blob('tests/test%20a.py#L3')}) |`,
  )
  const many = render(reportOf(failedTests(250)), { maxBytes: 1_000_000 })
  expect(many.match(/^\| `test_/gm)).toHaveLength(200)
  expect(many).toMatch(/<summary>250 failed tests<[^]*And 50 more\./)
})

test('a command that holds a secret is left out, not altered', () => {
  const commands = [{ purpose: 'reproduce', command: "pytest -k 'password=" + "Zq8xZq8x'" }] as const
  expect(render(reportOf({ ...failedTests(1), commands }))).not.toContain('pytest -k')
})

test('evidence with no address names its place', () => {
  expect(render(reportOf({ evidence: [rawEvidence({ url: undefined })] }))).toContain('\n`job.log`, line 41.')
})

test('the end of a long log line shows without scrolling', () => {
  const evidence = [rawEvidence({ lines: [`${'x'.repeat(98)} no such host`], keyIndex: 0 })]
  expect(render(reportOf({ evidence }))).toContain('x\n    no such host\n')
})

describe('whose failure it is', () => {
  test.each<Partial<JobFinding>>([
    { cause: 'build.compile' },
    { cause: 'test.failure', confidence: 'medium' },
    { cause: 'auth.teardown-loop' },
    { cause: 'k8s.failed-scheduling' },
    { cause: 'unknown', rule: 'fallback.last-words', transient: true },
  ])('is not guessed from %j', (finding) => {
    expect(render(reportOf({ transient: false, ...finding }))).not.toMatch(/change|re-run|environment|cluster/)
  })

  test('is not contradicted by the advice', () => {
    const advice = 'Re-run the job. If it recurs, cache the download.'
    const markdown = render(reportOf({ advice }, { title: 'Type error', cause: 'build.compile', transient: false }))
    expect(markdown).toContain('. If it recurs, cache the download.')
    expect(markdown).not.toContain('Re-run the job')
  })

  test('is not said of a doubtful cause', () => {
    expect(render(reportOf({ confidence: 'low' })).split('\n\n')[1]).toBe('This is a pointer, not a verdict.')
  })

  test('asks for no re-run when another cause would fail it again', () => {
    const markdown = render(reportOf({}, { title: 'Type error', cause: 'build.compile', transient: false }))
    expect(markdown).toContain('a re-run may not clear the other failures.')
    expect(markdown).not.toContain('re-run it')
  })

  test('asks for no re-run when another job is unexplained', () => {
    const markdown = render(reportOfJobs([diagnosedJob('e2e', [jobFinding()]), diagnosedJob('lint', [])]))
    expect(markdown).not.toContain('re-run it')
    expect(markdown).toContain('`lint` failed too, and no cause was found.')
  })
})

test("several causes open with a table, the author's own first, and each has a section", () => {
  const types = { title: '`a | b` is no type', transient: false, location: { path: 'a.ts', line: 4 } }
  const report = reportOfJobs([
    ...['e2e (x64)', 'e2e (arm)'].map((name) => diagnosedJob(name, [jobFinding()])),
    ...[1, 2, 3, 4].map((n) => diagnosedJob(`types ${n}`, [jobFinding({ ...types, fingerprint: `${n}` })])),
  ])
  const [opening, table, ...rest] = render(report).split('\n\n')
  expect(opening).toBe('**6 jobs failed, with 5 causes: 1 is transient.**')
  expect(table.split('\n').toSpliced(3, 3)).toEqual([
    '| Job | Why | Where | Whose |',
    '| --- | --- | --- | --- |',
    `| \`types 1\` | \`a \\| b\` is no type | [\`a.ts:4\`](${blob('a.ts#L4')}) |  |`,
    '| `e2e`, 2 legs | Could not resolve `example.test` |  | Transient |',
  ])
  expect(rest.filter((block) => block.startsWith('<details>'))).toHaveLength(5)
  expect(rest.join()).not.toContain('not the cause')
})

describe('the first line', () => {
  test.each<[Outcome, boolean, string]>([
    ['passed', false, 'Passed. No failure was found.'],
    ['passed', true, 'Outcome unknown'],
    ['unknown', false, 'Outcome unknown'],
    ['failed', false, '`e2e` failed, but no cause was found'],
    ['failed', true, 'the part of the logs that could be read'],
  ])('of a %s job with partial %s says "%s"', (outcome, partial, expected) => {
    expect(firstLine(reportOfJobs([diagnosedJob('e2e', [], outcome)], { partial }))).toContain(expected)
  })

  test('gives way to a headline only when there is no cause', () => {
    expect(firstLine(reportOf(), { headline: 'Nothing to read.' })).toBe('**Nothing to read.**')
    expect(render(reportOf({}), { headline: 'Nothing to read.' })).not.toContain('Nothing to read')
  })
})

test('jobs that share a cause share an entry', () => {
  const markdown = render(
    reportOfJobs(Array.from({ length: 28 }, (_, n) => diagnosedJob(`e2e (${n})`, [jobFinding()]))),
  )
  expect(markdown).toMatch(/^\*\*`e2e`, 28 legs failed at /)
  expect(markdown).toMatch(/^28 jobs: `e2e \(0\)`, .* and 23 more\.$/m)
  expect(markdown.match(/Could not resolve host/g)).toHaveLength(1)
})

test.each<[Partial<JobFinding>, string]>([
  [{ role: 'recovered', cause: 'k8s.failed-scheduling', routine: true }, 'line'],
  [{ role: 'incidental', custom: true, routine: true }, 'line'],
  [{ role: 'consequence' }, 'folded'],
  [{ role: 'recovered' }, 'folded'],
  [{ role: 'recovered', cause: 'k8s.image-pull', routine: true }, 'folded'],
  [{ role: 'recovered', cause: 'test.failure', tests: ['test_a'], routine: true }, 'folded'],
  [{ role: 'recovered', routine: true }, 'hidden'],
  [{ role: 'incidental', routine: true }, 'hidden'],
])('beside the cause, %j is shown as: %s', (finding, prominence) => {
  const report = reportOf({}, { title: 'Pods waited', summary: 'All were scheduled.', ...finding })
  const [shown, folded = ''] = render(report).split('<details>')
  expect(shown.includes('at `Run tests`:** Pods waited')).toBe(prominence === 'line')
  expect(shown).not.toContain('All were scheduled.')
  expect(folded.includes('All were scheduled.')).toBe(prominence !== 'hidden')
})

test('a long command does not push the reason out of the first line', () => {
  expect(firstLine(reportOf({ step: `Run pytest ${'--ignore a '.repeat(25)}` })).length).toBeLessThan(120)
})

test('legs that share a cause are named by the values that they share', () => {
  const legs = ['test (windows, 3.12)', 'test (windows, 3.13)'].map((name) => diagnosedJob(name, [jobFinding()]))
  expect(firstLine(reportOfJobs(legs))).toMatch(/^\*\*`test`, 2 legs with `windows` failed at/)
})

test('warnings, notes and unread input are shown', () => {
  const report = reportOfJobs([diagnosedJob('e2e', [jobFinding()])], {
    warnings: ['`a.zip` is corrupt.'],
    partial: true,
  })
  const markdown = render(report, { notes: ['Grant `checks: write`.', 'Tried password=' + 'Zq8xZq8x'] })
  expect(markdown).toContain('Some input was not read')
  expect(markdown).toContain('- `a.zip` is corrupt.')
  expect(markdown).toContain('\n\nGrant `checks: write`.\n')
  expect(markdown).not.toContain('Zq8x')
})

describe('a full matrix of different causes', () => {
  const long = '語'.repeat(500)
  const evidence = [rawEvidence({ lines: Array.from({ length: 30 }, () => long) })]
  const jobs = Array.from({ length: 256 }, (_, n) =>
    diagnosedJob(`job ${n}`, [jobFinding({ title: `Cause ${n} ${long}`, summary: long, evidence })]),
  )
  const report = reportOfJobs(jobs, { partial: true })

  test.each([1_000_000, 65_535, 20_000, 4000, 1000])('keeps its verdict, notes and caveat in %i bytes', (maxBytes) => {
    const markdown = render(report, { maxBytes, notes: ['A note.'] })
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes)
    expect(markdown).toMatch(/^\*\*256 jobs failed, with 256 causes[^]*Cause 0 /)
    expect(markdown).toContain('A note.')
    expect(markdown).toContain('Some input was not read')
  })

  test('keeps the evidence of its verdict in a comment, and counts what it leaves out', () => {
    expect(render(report)).toMatch(/And \d+ more causes[^]*```text/)
  })
})

test('a resolved comment links to the run that passed', () => {
  const report = reportOfJobs([diagnosedJob('e2e', [], 'passed')], { run: { ...RUN, attempt: 2 } })
  expect(renderResolved(report)).toBe(`**Resolved.** [\`CI\`](${RUN.url}) passed on \`3f78685\`, attempt 2.\n`)
})
