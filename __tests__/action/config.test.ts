import { describe, expect, it } from '@jest/globals'
import { zip } from '../support/archives.js'
import { fixture } from '../support/diagnose.js'
import { DNS_ERROR, DNS_LOG, jobLog, PYTEST_LOG, TERSE_LOG } from '../support/github/logs.js'
import { PROXY_PAGE, type Reply } from '../support/github/operations.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { HEAD_SHA, MERGE_SHA } from '../support/github/world.js'

const PATH = '.github/faultmark.yml'
const CONFIG = fixture('config/faultmark.yml')
const FILES = { [PATH]: CONFIG }

function withFailed(log = fixture('logs/licence.log')): StandIn {
  const github = new StandIn()
  github.addJob({ name: 'simulate', log })
  return github
}

describe('the config file', () => {
  it('comes from the checkout, and its rule and runbook reach the comment', async () => {
    const github = withFailed()
    await runAction(github, { files: FILES })
    expect(github.comments[0].body).toContain('The licence pool `solver-eu` has no seats left')
    expect(github.comments[0].body).toContain('[the runbook](https://wiki.example.com/ci/licences)')
    // The one that is fetched is the workflow's.
    expect(github.count('repos/get-content')).toBe(1)
  })

  it.each([
    ['no checkout', {}, 'team.licence-seats'],
    ['a sparse checkout', { '.git/info/sparse-checkout': '/src/' }, 'team.licence-seats'],
    ['a whole checkout that lacks it', { '.git/HEAD': '' }, expect.stringMatching(/^fallback/)],
  ])('is asked of the API as befits %s', async (_, files, rule) => {
    const github = withFailed()
    github.contents[MERGE_SHA] = FILES
    const { report } = await runAction(github, { files })
    expect(report).toMatchObject({ findings: [{ rule }], warnings: [] })
  })

  it.each([
    ['workflow_run', { listener: true }],
    ['pull_request_target', { env: { GITHUB_EVENT_NAME: 'pull_request_target' } }],
  ])("is the default branch's under %s, even with the fork checked out", async (_, placement) => {
    const github = withFailed()
    github.run.headRepository = 'visitor/shop'
    const forks = { [PATH]: CONFIG.replace('team.', 'fork.') }
    github.contents = { main: FILES, [HEAD_SHA]: forks, [MERGE_SHA]: forks }
    const { report } = await runAction(github, { ...placement, files: forks })
    expect(report.findings[0].rule).toBe('team.licence-seats')
  })

  it('with a mistake is named in the comment, which still has the verdict', async () => {
    const github = withFailed(DNS_LOG)
    const { exitCode, outputs } = await runAction(github, { files: { [PATH]: '\nrulez: []' } })
    expect([exitCode, outputs.cause]).toEqual([0, 'network.dns'])
    expect(github.comments[0].body).toMatch(/built-in rules[^]*faultmark\.yml:2: .*Did you mean `rules`/)
  })

  it('with 45,000 unknown keys has its first mistakes named', async () => {
    const keys = Array.from({ length: 45_000 }, (_, number) => `k${number}: 1\n`).join('')
    const { report } = await runAction(withFailed(DNS_LOG), { files: { [PATH]: keys } })
    expect(report.warnings.slice(1).map((warning) => /`(\w+)`: unknown key/.exec(warning)?.[1])).toEqual(
      Array.from({ length: 10 }, (_, number) => `k${number}`),
    )
  })

  it('is an error when it is named and missing', async () => {
    const { exitCode, report } = await runAction(withFailed(), { inputs: { config: 'ci.yml', 'fail-on': 'error' } })
    expect([exitCode, report.warnings[1]]).toEqual([1, 'Could not read ci.yml: it does not exist.'])
  })
})

it('does not explain an ignored job', async () => {
  const github = withFailed()
  github.addJob({ name: 'experimental (arm)', log: DNS_LOG })
  const { report } = await runAction(github, { files: FILES })
  expect(report).toMatchObject({ jobs: [{ name: 'simulate' }], findings: [{ rule: 'team.licence-seats' }] })
})

it("does not give an ignored job's artifact to another job", async () => {
  const github = withFailed(TERSE_LOG)
  github.addJob({ name: 'experimental (arm)', log: TERSE_LOG })
  github.addArtifact({ name: 'logs-experimental-arm', content: await zip({ 'run.log': DNS_ERROR }) })
  const { report } = await runAction(github, { files: FILES })
  expect(report.findings.map(({ cause }) => cause)).toEqual(['unknown'])
})

it("redacts a team's own secrets everywhere", async () => {
  const line = `${DNS_ERROR} as acme_${'5e'.repeat(16)} with licence key hunter2`
  const github = withFailed(jobLog(line, '##[error]Process completed with exit code 6.'))
  const { report, summary, log } = await runAction(github, { files: FILES })
  expect(report.findings[0].evidence[0].text).toContain('as [redacted] with licence key [redacted]')
  expect(JSON.stringify([report, summary, log, github.comments, github.checks])).not.toMatch(/5e5e|hunter2/)
})

describe('when the `redact` patterns are not known', () => {
  const OUTAGE = Array<Reply>(4).fill({ status: 503, headers: { 'retry-after': '0' } })
  const SECRET = /hunter2/

  /** The secret is in a test's name, message and path, a step's name, and the names of an artifact and its files. */
  async function withSecrets(): Promise<StandIn> {
    const github = withFailed(PYTEST_LOG.replace(/total|cart|check|3 ==/g, 'hunter2'))
    github.files = ['tests/test_hunter2.py']
    github.addArtifact({ name: 'logs', content: await zip({ 'hunter2.zip': 'PK\x03\x04', 'hunter2.log': DNS_LOG }) })
    github.addArtifact({ name: 'hunter2', content: '' })
    return github
  }

  it.concurrent.each<[string, Reply[], Record<string, string>, string]>([
    ['an outage', OUTAGE, {}, '503'],
    ["a proxy's page", Array(4).fill({ ...PROXY_PAGE, status: 404 }), {}, 'proxy'],
    ['invalid YAML', [], { [PATH]: 'redact:\n  - "hunter\\d"' }, 'valid YAML'],
  ])('after %s, only cause ids, jobs and links are published', async (_, replies, files, reason) => {
    const github = await withSecrets()
    github.inject('repos/get-content', ...replies)

    const result = await runAction(github, { files })

    expect(JSON.stringify([result, github.comments, github.checks])).not.toMatch(SECRET)
    expect(result.outputs.cause).toBe('test.failure')
    for (const fact of ['test.failure', 'simulate', `/job/${github.jobs[0].id}`, '`redact`', reason]) {
      expect(github.comments[0].body).toContain(fact)
    }
  })

  it('for want of a permission, the report is whole', async () => {
    const github = await withSecrets()
    delete github.permissions.contents

    await runAction(github)

    expect(github.comments[0].body).toMatch(SECRET)
  })
})

it('offers a rule in the summary that names an unknown failure once it is pasted', async () => {
  const github = withFailed()
  const { summary } = await runAction(github)
  expect(github.comments[0].body).not.toContain('rules:')

  const [, pasted] = /```yaml\n([^]+?)```/.exec(summary) ?? []
  const again = await runAction(github, { files: { [PATH]: pasted } })
  expect(github.comments[0].body).toContain('Say what failed')
  expect(again.summary).not.toMatch(/rules:|pointer/)
})
