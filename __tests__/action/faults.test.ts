import { describe, expect, it } from '@jest/globals'
import { noise } from '../sources/contents.js'
import { folderWith } from '../sources/folders.js'
import { zip } from '../support/archives.js'
import { DNS_ERROR, DNS_LOG, jobLog, PYTEST_LOG } from '../support/github/logs.js'
import { NOT_FOUND, PROXY_PAGE } from '../support/github/operations.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'

function withFailedJob(log = DNS_LOG): StandIn {
  const github = new StandIn()
  github.addJob({ name: 'e2e', log })
  return github
}

describe('a token that lacks a permission', () => {
  it('to write still annotates and summarises, names what is missing, and passes', async () => {
    const github = withFailedJob()
    github.permissions = { actions: 'read', checks: 'read', contents: 'read', 'pull-requests': 'read' }

    const { exitCode, log, summary, outputs } = await runAction(github)

    expect([exitCode, outputs.cause]).toEqual([0, 'network.dns'])
    expect(log).toMatch(/^::error .*file=\.github\/workflows\/ci\.yml/m)
    for (const text of [DNS_ERROR, '`checks: write`', '`pull-requests: write`']) expect(summary).toContain(text)
  })

  it('to read the run names it, and neither resolves the comment nor calls the run green', async () => {
    const github = withFailedJob()
    await runAction(github)
    delete github.permissions.actions

    const { exitCode, log, report } = await runAction(github)

    expect([exitCode, report.outcome, report.partial]).toEqual([0, 'unknown', true])
    expect(log).toMatch(/^::warning::.*`actions: read`/m)
    expect(github.comments[0].body).toContain(DNS_ERROR)
  })

  it("to read the repository's files names it, and still comments", async () => {
    const github = withFailedJob(PYTEST_LOG)
    delete github.permissions.contents

    await runAction(github)

    expect(github.comments[0].body).toContain('`contents: read`')
  })

  it('for everything still explains local paths', async () => {
    const github = new StandIn()
    github.permissions = {}

    const { exitCode, outputs } = await runAction(github, {
      job: { status: 'failure' },
      inputs: { paths: 'e2e.log' },
      files: { 'e2e.log': DNS_LOG },
    })

    expect([exitCode, outputs.cause]).toEqual([0, 'network.dns'])
  })
})

describe('a passing fault', () => {
  it('in listing, downloading or publishing leaves no trace', async () => {
    const github = withFailedJob(PYTEST_LOG)
    github.addArtifact({ name: 'logs', content: await zip({ 'e2e.log': DNS_LOG }) })
    github.inject('actions/list-jobs-for-workflow-run', 'reply-cut')
    github.inject('actions/list-workflow-run-artifacts', { status: 502 })
    github.inject('actions/download-job-logs-for-workflow-run', NOT_FOUND)
    github.inject('checks/create', { status: 403, headers: { 'retry-after': '0' }, body: { message: 'Rate limit' } })
    github.storage.failOnce('logs', 'cut halfway')

    const { report, exitCode } = await runAction(github, { inputs: { 'fail-on': 'error' } })

    expect([exitCode, report.warnings, github.checks.length]).toEqual([0, [], 1])
    expect(github.storage.downloads.sort()).toEqual(['e2e.log', 'logs', 'logs'])
  })

  it("that loses the reply to the comment's creation makes no second comment", async () => {
    const github = withFailedJob()
    github.inject('issues/create-comment', 'reply-lost')

    const { outputs } = await runAction(github)

    expect(github.comments).toHaveLength(1)
    expect(outputs['comment-url']).toContain(String(github.comments[0].id))
  })
})

describe('one output that fails', () => {
  const REFUSED = { status: 422, body: { message: 'Validation Failed' } }

  it('does not stop the comment, if it is the check or the summary', async () => {
    const github = withFailedJob()
    github.inject('checks/create', REFUSED)

    const { exitCode, log } = await runAction(github, {
      inputs: { annotations: 'check' },
      env: { GITHUB_STEP_SUMMARY: undefined },
    })

    expect([exitCode, github.comments.length]).toEqual([0, 1])
    expect(log).toContain('::warning::The check could not be written: GitHub answered 422')
    expect(log).toContain('::warning::The job summary could not be written')
  })

  it('does not stop the outputs or the summary, if it is the comment', async () => {
    const github = withFailedJob()
    github.inject('issues/create-comment', REFUSED)

    const { outputs, summary } = await runAction(github)

    expect(outputs).toMatchObject({ cause: 'network.dns', 'comment-url': '' })
    expect(summary).toContain('The comment could not be written')
  })
})

describe("a proxy's page with status 200", () => {
  it.concurrent.each([
    ['HTML', PROXY_PAGE],
    ['an empty object', { status: 200, body: {} }],
    ['an excuse in JSON', { status: 200, body: { error: 'blocked' } }],
  ])('of %s in place of a list is named in the summary', async (_, page) => {
    const github = withFailedJob()
    github.inject('actions/list-jobs-for-workflow-run', ...Array(4).fill(page))

    const { exitCode, summary } = await runAction(github)

    expect(exitCode).toBe(0)
    expect(summary).toMatch(/could not be listed.*proxy/)
  })

  it.concurrent('in place of a log is not taken for the log', async () => {
    const github = withFailedJob()
    github.storage.outage = 'answered by a proxy'

    const { report, summary } = await runAction(github)

    expect(report).toMatchObject({ partial: true, warnings: [expect.stringContaining('proxy')] })
    expect(summary).not.toContain('access denied')
  })
})

it('says in the summary why it gave up', async () => {
  const { exitCode, summary } = await runAction(new StandIn(), { inputs: { rerun: 'twice' } })

  expect(exitCode).toBe(1)
  expect(summary).toContain('The input `rerun`')
})

it("copies a large zip to the runner's temporary folder", async () => {
  const github = withFailedJob(jobLog())
  const content = await zip({ core: noise(5_000_000), 'e2e.log': DNS_LOG }, { compress: false })
  github.addArtifact({ name: 'logs', content })

  const { outputs } = await runAction(github, { env: { TMPDIR: `${folderWith({})}/absent` } })

  expect(outputs.cause).toBe('network.dns')
})

describe('a log that is not all there', () => {
  const QUIET = Array<string>(200).fill('Compiling a module')

  it.concurrent.each<[string, (github: StandIn) => unknown, RegExp]>([
    [
      'has expired',
      (github) =>
        github.inject('actions/download-job-logs-for-workflow-run', { status: 410, body: { message: 'Gone' } }),
      /log has expired[^]*Re-run the job/,
    ],
    ['breaks off', (github) => (github.storage.outage = 'cut halfway'), /only part of its log/],
    ['was stored in part', (github) => (github.jobs[0].log = jobLog(...QUIET)), /cut off before the failure/],
    ['ends after a stray error', (github) => (github.jobs[0].log = jobLog('ERROR odd', ...QUIET)), /cut off/],
  ])('says so when it %s', async (_, arrange, said) => {
    const github = withFailedJob(jobLog(...QUIET) + DNS_LOG)
    arrange(github)

    await runAction(github)

    expect(github.comments[0].body).toMatch(said)
    expect(github.comments[0].body).not.toMatch(/do not say why|Upload the logs/)
  })
})
