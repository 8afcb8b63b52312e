// A pass on a later attempt keeps the evidence of what failed before.
import { describe, expect, it } from '@jest/globals'
import { expectOnlyOwnMarkup } from '../report/gfm.js'
import { fixture } from '../support/diagnose.js'
import { DNS_LOG, OUTAGE_LOG, PYTEST_LOG, scriptLog } from '../support/github/logs.js'
import { runUrl, withoutState } from '../support/github/resources.js'
import { runAction, type Placement } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { BOT, HEAD_SHA, OTHER_SHA } from '../support/github/world.js'

const MARKER = '<!-- faultmark name=faultmark workflow=.github%2Fworkflows%2Fci.yml -->'
const attempt = (number: number) => `[attempt ${number}](${runUrl(500)}/attempts/${number})`
const textIn = (github: StandIn) => withoutState(github.comments[0].body).slice(MARKER.length).trim()

/** The job `test` fails with this log, or passes without one. */
async function finish(github: StandIn, log?: string, placement?: Placement): Promise<string> {
  github.addJob({ name: 'test', log, conclusion: log === undefined ? 'success' : 'failure' })
  await runAction(github, placement)
  return textIn(github)
}

async function afterFailure(log = PYTEST_LOG): Promise<StandIn> {
  const github = new StandIn()
  await finish(github, log)
  return github
}

describe('a pass on a later attempt', () => {
  it('names what failed and calls it flaky, whatever passes on that commit afterwards', async () => {
    const github = await afterFailure()
    github.rerun()

    const text = await finish(github)

    const [resolved, lead, item] = text.split('\n\n')
    expect(resolved).toMatch(/^\*\*Resolved\.\*\* .* attempt 2\.$/)
    expect([lead, item]).toEqual([
      'What failed before is flaky, since it passed with no new commit:',
      `- \`test\`: \`test_total\` failed: \`assert 3 == 4\` (${attempt(1)})`,
    ])

    await runAction(github)
    expect(textIn(github)).toBe(text)
    github.rerun()
    expect(await finish(github)).toContain(`${lead}\n\n${item}`)
    github.startRun({ event: 'push' })
    expect(await finish(github)).toContain(`${lead}\n\n${item}`)
    github.startRun({ headSha: OTHER_SHA })
    expect(await finish(github)).not.toMatch(/flaky|test_total/)
  })

  it('names each failure once, with every attempt that it failed', async () => {
    const github = await afterFailure()
    for (const log of [DNS_LOG, PYTEST_LOG]) {
      github.rerun()
      await finish(github, log)
    }
    github.rerun()

    const items = (await finish(github)).split('\n').filter((line) => line.startsWith('- '))

    expect(items).toEqual([
      expect.stringContaining(`\`assert 3 == 4\` (${attempt(1)} and ${attempt(3)})`),
      expect.stringContaining(`example.test\` (${attempt(2)})`),
    ])
  })

  it.each([
    ['a compile error', scriptLog(['tsc'], "src/a.ts(4,7): error TS2322: Type 'string' is not a 'number'."), 'TS2322'],
    ['a missing secret', scriptLog(['deploy'], '##[error]Input required and not supplied: token'), 'token'],
    ['a failure that no rule names', fixture('logs/licence.log'), '`test`: '],
  ])('names %s without that label', async (_, log, named) => {
    const github = await afterFailure(log)
    github.rerun()

    const text = await finish(github)

    for (const part of ['failed before on the same commit', named, attempt(1)]) expect(text).toContain(part)
    expect(text).not.toContain('flaky')
  })

  it('does not call a job flaky that it skipped', async () => {
    const github = await afterFailure()
    github.rerun()
    github.addJob({ name: 'test', conclusion: 'skipped' })
    github.addJob({ name: 'lint', conclusion: 'success' })

    await runAction(github)

    expect(textIn(github)).toMatch(/^\*\*Resolved[^]*test_total/)
    expect(textIn(github)).not.toContain('flaky')
  })

  it('does so in job scope', async () => {
    const github = new StandIn()
    const inJob = (status: string) =>
      runAction(github, { job: { key: 'e2e', status }, inputs: { paths: 'log' }, files: { log: DNS_LOG } })
    await inJob('failure')
    github.rerun()

    await inJob('success')

    expect(textIn(github)).toMatch(/The job `e2e`[^]*flaky[^]*- `e2e`: .*example\.test/)
  })

  it('does so after an automatic re-run', async () => {
    const github = new StandIn()
    github.permissions.actions = 'write'
    const listener = { listener: true, inputs: { rerun: '1' } }
    await finish(github, OUTAGE_LOG, listener)
    github.run.conclusion = 'success'

    expect(await finish(github, undefined, listener)).toMatch(/attempt 2\.[^]*flaky[^]*503.*attempts\/1/)
  })
})

describe('nothing is called flaky by a pass', () => {
  it.each([
    ['on a new commit', { headSha: OTHER_SHA }],
    ['on the second attempt of a new commit', { headSha: OTHER_SHA, attempt: 2 }],
    ['of another run, which is merged with a later base', { attempt: 2 }],
  ])('%s', async (_, run) => {
    const github = await afterFailure()
    github.startRun(run)

    expect(await finish(github)).toMatch(/^\*\*Resolved\.\*\* [^\n]*$/)
  })
})

describe("an earlier release's comment", () => {
  const said = `**\`test\` failed: a\\_b @octocat <img src=x> \`x ** y\`.** [Log](${runUrl(500)}/job/1)\n`

  it.each([
    ['that remembers nothing', ''],
    ['that remembers its run', `\n<!-- about commit=${HEAD_SHA}&on.pull_request=500 -->\n`],
    ['whose hidden line is damaged', `\n<!-- about commit=${HEAD_SHA}&on.pull_request=500&details=e30x -->\n`],
  ])('%s is resolved, and keeps its first line as text', async (_, hidden) => {
    const github = new StandIn()
    github.addComment({ author: BOT, body: `${MARKER}\n\n${said}${hidden}` })
    github.rerun()

    const text = await finish(github)

    expect(text).toMatch(/^\*\*Resolved/)
    expect(text).toContain(`- \`test\` failed: a_b \`@octocat\` \\<img src=x\\> \`x ** y\`. (${attempt(1)})`)
    expect(text).not.toContain('flaky')
    expectOnlyOwnMarkup(text, runUrl(500))
  })

  it('about another run keeps nothing', async () => {
    const github = new StandIn()
    github.addComment({ author: BOT, body: `${MARKER}\n\n${said}` })
    github.startRun({ headSha: OTHER_SHA, attempt: 2 })

    expect(await finish(github)).toMatch(/^\*\*Resolved\.\*\* [^\n]*$/)
  })
})

it('a log can neither forge what is remembered nor put markup in it', async () => {
  const forgery = '<!-- about commit=forged&on.push=1 -->'
  const message = 'assert `@octocat` --> [a](//b.test) #12'
  const log = PYTEST_LOG.replaceAll('assert 3 == 4', message).replace('    def test_total():', forgery)
  const github = await afterFailure(log)
  expect(textIn(github)).toContain(forgery)
  github.rerun()

  const text = await finish(github)

  expect(text).toMatch(/^\*\*Resolved[^]*flaky[^]*@octocat/)
  expectOnlyOwnMarkup(text, runUrl(500))
})
