import { describe, expect, it } from '@jest/globals'
import { parseConfig } from '../../src/config/parse.js'
import { tar } from '../support/archives.js'
import { actionsLog, analyse, fixture, inputOf, InputReader } from '../support/diagnose.js'

const DNS = 'curl: (6) Could not resolve host: wiki.corp.example'
const failing = (output: string) => actionsLog({ run: 'make', output, exitCode: 1 })
const rule = (pattern: string, fields = {}) => ({ id: 'team.own', pattern, cause: 'unknown', title: 'Ours', ...fields })

async function reportOn(files: string | Record<string, string | Uint8Array>, file: object) {
  const config = parseConfig(JSON.stringify(file), 'f.yml')
  expect(config.mistakes).toEqual([])
  const named = typeof files === 'string' ? { 'job.log': files } : files
  const inputs = Object.entries(named).map(([name, content]) => inputOf(name, content))
  return (await analyse({ jobs: [{ id: 'job', name: 'job', inputs }] }, new InputReader(config))).report
}

describe('a custom rule', () => {
  it('names a failure in its own words', async () => {
    const fields = { cause: 'network.connection', title: 'No seats in {pool}', advice: 'Wait.', transient: true }
    const { findings } = await reportOn(fixture('logs/licence.log'), {
      rules: [rule('in pool (?P<pool>\\S+)', fields)],
    })
    expect(findings).toMatchObject([
      { ...fields, title: 'No seats in solver-eu', role: 'cause', evidence: [{ line: 6 }] },
    ])
  })

  it.each([
    ['a built-in rule on the same line', DNS, 'corp\\.example'],
    ['a built-in rule on the next line', `vpn is down\n${DNS}`, 'vpn is down'],
    ["a compiler's message", "src/a.ts(3,1): error TS2307: Cannot find module './generated/api'.", 'generated/api'],
    ['a failed test', '--- FAIL: TestPay (0.00s)\n    pay_test.go:9: sandbox is frozen\nFAIL', 'sandbox is frozen'],
    [
      'a stack trace',
      'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    go()\nValueError: stale seed',
      'stale seed',
    ],
    ['the fallback, with no keyword to be found by', 'X-417', '^[A-Z]-\\d+$'],
  ])('outranks %s', async (_, output, pattern) => {
    const { findings } = await reportOn(failing(output), { rules: [rule(pattern)] })
    expect(findings[0]).toMatchObject({ rule: 'team.own', role: 'cause', title: 'Ours', confidence: 'high' })
  })

  it('is not blamed in a step that passed, nor in an echoed script', async () => {
    const log = actionsLog(
      { run: 'probe', output: 'vpn is down' },
      { run: 'up || echo vpn is down', output: DNS, exitCode: 6 },
    )
    const { findings } = await reportOn(log, { rules: [rule('vpn is down')] })
    expect(findings.map(({ role, rule }) => `${role} ${rule}`)).toEqual([
      'cause dns.no-such-host',
      'incidental team.own',
    ])
  })

  it('sees a Kubernetes event that only tells of progress', async () => {
    const row = '9s Normal Pulling pod/api-0 Pulling image "api:latest"'
    const { findings } = await reportOn(row, { rules: [rule('^Pulling: .*:latest')] })
    expect(findings[0]).toMatchObject({ rule: 'team.own', role: 'cause' })
  })

  it('gives way to its `unless`', async () => {
    const { findings } = await reportOn(failing(DNS), { rules: [rule('example', { unless: 'wiki' })] })
    expect(findings[0].rule).toBe('dns.no-such-host')
  })

  it('ends on a pattern that would make a backtracking engine run for ever', async () => {
    const { findings } = await reportOn(failing(`${'a'.repeat(5000)}!\n${DNS}`), { rules: [rule('^(a+)+$')] })
    expect(findings[0].rule).toBe('dns.no-such-host')
  })

  it('still fires among very many keywords', async () => {
    const rules = Array.from({ length: 1500 }, (_, n) =>
      rule(`${n} is the code of this very fault`, { id: `r${n}`, unless: `\\d${n} is` }),
    )
    const { findings } = await reportOn(failing('1499 is the code of this very fault'), { rules })
    expect(findings[0].rule).toBe('r1499')
  })
})

it('disables a built-in rule', async () => {
  const { findings } = await reportOn(failing(DNS), { disable: ['dns.no-such-host'] })
  expect(findings[0].cause).toBe('unknown')
})

it('replaces advice, even what the diagnosis works out itself', async () => {
  const files = { 'events.txt': fixture('logs/rollout/events.txt') }
  const [{ rule }] = (await reportOn(files, {})).findings
  const { findings } = await reportOn(files, { overrides: { [rule]: { advice: 'Ask the platform team.' } } })
  expect(findings[0]).toMatchObject({ cause: 'k8s.failed-scheduling', advice: 'Ask the platform team.' })
})

it('neither blames nor shows an ignored line', async () => {
  const report = await reportOn(failing(`the seed is stale\ntelemetry: ${DNS}`), { ignore: { lines: '^telemetry: ' } })
  expect(report.findings[0].title).toContain('the seed is stale')
  expect(JSON.stringify(report)).not.toContain('telemetry')
})

it.each([
  ['*.debug.log', false],
  ['chaos/', false],
  ['**/chaos/*.log', false],
  ['logs.tar', false],
  ['debug.log', true],
])('with the files %s ignored, reading logs.tar/chaos/a.debug.log is %s', async (files, isRead) => {
  const archive = await tar({ 'chaos/a.debug.log': failing(DNS), 'next.txt': 'fine\n' })
  const { findings, partial } = await reportOn({ 'logs.tar': archive }, { ignore: { files } })
  expect([findings.length > 0, partial]).toEqual([isRead, false])
})

it('stops at a changed limit, and names it', async () => {
  const { partial, warnings } = await reportOn(failing(DNS), { limits: { fileBytes: 50 } })
  expect([partial, warnings]).toEqual([true, [expect.stringContaining('fileBytes limit of 50')]])
})

describe("a pattern that names a task's prefix", () => {
  const log = failing('vault:key: loading\nvault:key: Zq81kkPw0 was invalid')

  it('redacts', async () => {
    const report = await reportOn(log, { redact: ['vault:key: (?<secret>\\S+)'] })
    expect(report.findings[0].title).toContain('was invalid')
    expect(JSON.stringify(report)).not.toContain('Zq81kkPw0')
  })

  it('matches as a rule', async () => {
    const { findings } = await reportOn(log, { rules: [rule('^vault:key: \\S+ was invalid')] })
    expect(findings[0].rule).toBe('team.own')
  })
})
