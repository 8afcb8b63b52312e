import { beforeAll, describe, expect, it } from '@jest/globals'
import type { Report } from '../../src/report/report.js'
import { zip } from '../support/archives.js'
import { actionsLog, diagnoseFiles, diagnoseText, fixture, withRole } from '../support/diagnose.js'
import { recordsOf } from '../support/records.js'
import { cri, docker, FORMS, ghRunView } from './forms.js'

const GO_TESTS = [
  '=== RUN   TestRetry',
  'dial tcp 127.0.0.1:5432: connect: connection refused',
  '--- PASS: TestRetry (0.10s)',
  '=== RUN   TestTotal',
  '    cart_test.go:31: got "<3>", want "<4>"',
  '--- FAIL: TestTotal (0.00s)',
  'FAIL',
  'FAIL\texample.com/shop\t0.2s',
].join('\n')
const FAILED_JOB = actionsLog({ run: 'go vet' }, { run: 'go test -v ./...', output: GO_TESTS, exitCode: 1 })
const PASSED_JOB = actionsLog({ run: 'make docs', output: 'curl: (6) Could not resolve host: example.com\nDone' })
const LOGS = {
  'a job': FAILED_JOB,
  'a test run': GO_TESTS,
  'a Compose run': [
    'Attaching to db-1',
    'db-1  | sh: locale: not found',
    'db-1  | initialised',
    'db-1  | write /data/wal: no space left on device',
    'db-1 exited with code 1',
  ].join('\n'),
  'a Travis build': [
    'curl: (6) Could not resolve host: example.com',
    'The command "make warm" exited with 0.',
    'the widget is misaligned',
    'The command "make check" exited with 1.',
  ].join('\n'),
  'a teardown loop': fixture('logs/teardown-loop.log'),
  'cluster events': fixture('logs/cluster-events.log'),
  'a flattened pipeline': fixture('logs/tekton-flattened.log'),
}

const verdictOf = (report: Report) =>
  withRole(report, 'cause').map(({ rule, count, tests }) => ({ rule, count, tests }))
const linesOf = (report: Report) => withRole(report, 'cause').map(({ evidence }) => evidence[0]?.line)

describe.each(Object.entries(LOGS))('%s', (_, log) => {
  let plain: Report
  beforeAll(async () => void (plain = await diagnoseText(log)))

  it.each(Object.entries(FORMS))('has the same verdict and lines with %s', async (_, form) => {
    const saved = await diagnoseText(form(log))
    expect(verdictOf(plain)).not.toEqual([])
    expect([verdictOf(saved), linesOf(saved)]).toEqual([verdictOf(plain), linesOf(plain)])
  })

  it('has the same verdict with lone CRs', async () => {
    expect(verdictOf(await diagnoseText(log.replaceAll('\n', '\r')))).toEqual(verdictOf(plain))
  })
})

describe('the logs of several jobs', () => {
  const jobs = {
    gate: actionsLog({ run: './all-green.sh', exitCode: 1 }),
    test: FAILED_JOB,
    docs: PASSED_JOB,
    image: actionsLog({ run: 'make image', output: 'tar: layer.tar: No space left on device', exitCode: 2 }),
    'image (arm)': actionsLog({ run: 'make image', output: 'tar: layer.tar: No space left on device', exitCode: 2 }),
  }
  const printed = Object.entries(jobs)
    .map(([name, log]) => ghRunView(name)(log))
    .join('')
  const rolesOf = ({ findings }: Report) => findings.map(({ role, cause }) => `${role} ${cause}`)
  const ROLES = [...['cause test.failure', 'cause resource.disk', 'cause unknown'], 'incidental network.connection']

  it('each get a verdict from gh run view --log, with the lines of the file', async () => {
    const report = await diagnoseText(printed)
    expect(rolesOf(report)).toEqual(ROLES)
    expect(printed.split('\n')[(linesOf(report)[1] ?? 0) - 1]).toMatch(/^image\t.*No space left/)
  })

  it("get the same from the run's zip", async () => {
    const files = Object.fromEntries(
      Object.entries(jobs).map(([name, log], number) => [
        `${number}_${name}.txt`,
        `Current runner version: '2'\n${log}`,
      ]),
    )
    expect(rolesOf(await diagnoseFiles({ 'logs.zip': await zip(files) }))).toEqual(ROLES)
  })

  it('are one story with a file that may explain either', async () => {
    const report = await diagnoseFiles({ 'run.log': printed, 'events.log': LOGS['cluster events'] })
    expect(rolesOf(report)).not.toContain('cause unknown')
  })

  it('are told apart wherever a long job ends', async () => {
    for (const lines of [4900, 5100, 12_000]) {
      const long = ghRunView('docs')(actionsLog({ run: 'make docs', output: 'page\n'.repeat(lines) }))
      const [alone, after] = [await diagnoseText(FAILED_JOB), await diagnoseText(long + ghRunView('test')(FAILED_JOB))]
      expect(linesOf(after)).toEqual(linesOf(alone).map((line = 0) => line + long.split('\n').length - 1))
    }
  })
})

describe("a run's log zip", () => {
  const sourcesOf = (report: Report) =>
    withRole(report, 'cause').flatMap(({ evidence }) => evidence.map(({ source }) => source))

  it('counts a job once, though it holds its steps too', async () => {
    const logs = await zip({ 'test/2_Run go test.txt': FAILED_JOB, '0_test.txt': FAILED_JOB, '1_docs.txt': PASSED_JOB })
    const report = await diagnoseFiles({ 'logs.zip': logs })
    expect(verdictOf(report)).toEqual(verdictOf(await diagnoseText(FAILED_JOB)))
    expect(sourcesOf(report)).toEqual(['logs.zip/0_test.txt'])
  })

  it('is read by its steps when the job is not there whole', async () => {
    const report = await diagnoseFiles({ 'logs.zip': await zip({ 'test/2_Run go test.txt': FAILED_JOB }) })
    expect(sourcesOf(report)).toEqual(['logs.zip/test/2_Run go test.txt'])
  })
})

describe('an envelope', () => {
  const unwrapped = async (...lines: string[]) =>
    (await recordsOf(lines.join('\n'))).map(({ line, text }) => [line, text])

  it("joins CRI's partial lines, each channel by itself", async () => {
    const lines = [cri('connec', 'P'), cri('other', 'F', 'stderr'), cri('tion re', 'P'), cri('fused'), cri('cut', 'P')]
    expect(await unwrapped(...lines)).toEqual([
      [2, 'other'],
      [1, 'connection refused'],
      [5, 'cut'],
    ])
  })

  it("joins Docker's pieces, but not short lines that lost their end", async () => {
    const piece = 'a'.repeat(8000)
    const records = await unwrapped(docker(piece), docker('e\n'), docker('one'), docker('two'))
    expect(records).toEqual([
      [1, `${piece}e`],
      [3, 'one'],
      [4, 'two'],
    ])
  })

  it("keeps a logger's level, and the lines of its message", async () => {
    const records = await unwrapped(
      '$ ./server',
      '{"level":50,"msg":"boom\\n  at main"}',
      '{"level":"warn","msg":"slow"}',
    )
    expect(records).toEqual([
      [1, '$ ./server'],
      [2, '[ERROR] boom'],
      [2, '  at main'],
      [3, '[WARN] slow'],
    ])
  })

  it.each([
    ['holds words', { note: 'try 1' }, { note: 'try 2 was refused' }],
    ['holds another word', { phase: 'running' }, { phase: 'OOMKilled' }],
    ['is named like an error', { errorCode: 0 }, { errorCode: 28 }],
    ['has gained a field', { context: {} }, { context: { why: 'ECONNREFUSED' } }],
    ['is nested deeply', { context: {} }, { context: { a: { b: 1 } } }],
  ])('stays on when a field that all lines have %s', async (_, usual, odd) => {
    const line = (fields: object) => JSON.stringify({ msg: 'done', ...fields })
    expect((await unwrapped(...Array(5).fill(line(usual)), line(odd))).at(-1)).toEqual([6, line(odd)])
  })

  it('gets past a field nested beyond the stack', async () => {
    const line = (context: string) => `{"msg":"done","context":${context}}`
    const deep = line('['.repeat(20_000) + ']'.repeat(20_000))
    expect((await unwrapped(...Array(5).fill(line('[]')), deep, line('[]'))).at(-1)).toEqual([7, 'done'])
  })

  it("is found below journalctl's banner", async () => {
    const lines = ['-- Logs begin at Mon 2026-03-02 --', ...Array(2).fill('Mar 02 10:00:00.123456 runner ci: up')]
    expect((await unwrapped(...lines)).at(-1)).toEqual([3, 'up'])
  })

  it.each([
    'Mar  2 10:00:00 main error: no route',
    'Mar  2 10:00:00 ERROR proxy: no route',
    'Mar  2 10:00:00 ERROR w[12]: no route',
  ])("is not seen in a logger's own prefix: %s", async (line) =>
    expect((await unwrapped(line, line)).map(([, text]) => text)).toEqual([line, line]),
  )

  it('stays on a line whose other fields may hold the error, or that is broken', async () => {
    const lines = ['{"msg":"failed","error":"connection refused"}', '{"msg":"cut o}']
    expect(await unwrapped('{"msg":"starting"}', ...lines)).toEqual([
      [1, 'starting'],
      [2, lines[0]],
      [3, lines[1]],
    ])
  })
})
