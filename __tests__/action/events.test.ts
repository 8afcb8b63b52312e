import { describe, expect, it } from '@jest/globals'
import { zip } from '../support/archives.js'
import { DNS_ERROR, DNS_LOG } from '../support/github/logs.js'
import { runUrl } from '../support/github/resources.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { HEAD_SHA, OTHER_SHA, PULL_NUMBER, type Run } from '../support/github/world.js'
import { reportOf } from '../support/reports.js'

const LISTENER = { listener: true }

function withFailed(run: Partial<Run> = {}): StandIn {
  const github = new StandIn()
  Object.assign(github.run, run)
  github.addJob({ name: 'e2e', log: DNS_LOG })
  return github
}

describe('under workflow_run', () => {
  it('explains the triggering run, on its commit and its workflow file', async () => {
    const github = withFailed()

    const { report } = await runAction(github, LISTENER)

    expect(report.run).toMatchObject({ id: 500, workflow: 'CI', headSha: HEAD_SHA })
    expect(github.comments).toMatchObject([{ pullNumber: PULL_NUMBER, body: expect.stringContaining(DNS_ERROR) }])
    expect(github.checks).toMatchObject([{ headSha: HEAD_SHA, annotations: [{ path: '.github/workflows/ci.yml' }] }])
  })

  it("finds a fork's pull request, which the event does not name", async () => {
    const github = withFailed({ headRepository: 'visitor/shop' })
    github.pulls.push({ ...github.pulls[0], number: 13, headRepository: 'visitor/another-fork' })
    github.pulls.push({ ...github.pulls[0], number: 14, headRepository: 'visitor/shop' })

    await runAction(github, LISTENER)

    expect(github.comments).toMatchObject([{ pullNumber: 14 }])
  })

  it("leaves a fork's pull request alone once it has a newer commit", async () => {
    const github = withFailed({ headRepository: 'visitor/shop' })
    Object.assign(github.pulls[0], { headRepository: 'visitor/shop', headSha: OTHER_SHA })

    await runAction(github, LISTENER)

    expect([github.comments.length, github.checks.length]).toEqual([0, 1])
  })

  it("does not take a pull request for a fork's because the fork copied its branch and commit", async () => {
    const github = withFailed({ headRepository: 'visitor/shop' })
    github.pulls.push({ ...github.pulls[0], number: 14, headRepository: 'visitor/shop' })

    await runAction(github, LISTENER)

    expect(github.comments).toMatchObject([{ pullNumber: 14 }])
  })

  it("takes no pull request, run or configuration from a fork's artifacts", async () => {
    const github = withFailed({ headRepository: 'visitor/shop' })
    Object.assign(github.pulls[0], { headRepository: 'visitor/shop' })
    github.pulls.push({ number: 99, branch: 'release', headSha: OTHER_SHA, headRepository: 'acme/shop' })
    const run = { id: 500, attempt: 1, workflow: 'Release', headSha: OTHER_SHA, url: 'https://evil.test/run' }
    const content = await zip({
      'pr-number.txt': '99',
      'event.json': JSON.stringify({ pull_request: { number: 99 } }),
      '.github/faultmark.yml': 'ignore:\n  jobs: [e2e]\n',
      'faultmark-report.json': JSON.stringify({ ...reportOf(), outcome: 'passed', run, pullNumber: 99 }),
    })
    github.addArtifact({ name: 'faultmark', content })

    const { report } = await runAction(github, LISTENER)

    expect(github.storage.downloads).toContain('faultmark')
    expect(report).toMatchObject({ run: { workflow: 'CI', url: runUrl(500) }, findings: [{ cause: 'network.dns' }] })
    expect(github.comments).toMatchObject([{ pullNumber: PULL_NUMBER, body: expect.stringContaining(DNS_ERROR) }])
    expect(github.checks).toMatchObject([{ headSha: HEAD_SHA }])
  })

  it('keeps a comment for each workflow that it serves', async () => {
    const github = withFailed()
    await runAction(github, LISTENER)
    github.startRun({ workflow: 'Docs', path: '.github/workflows/docs.yml' })
    github.addJob({ name: 'links', log: DNS_LOG })

    await runAction(github, LISTENER)

    expect(github.comments).toHaveLength(2)
  })

  it.each([
    ['success', 'Resolved'],
    ['cancelled', DNS_ERROR],
    [null, DNS_ERROR],
  ])("after a run with green jobs and the conclusion %s, a last job's comment says %j", async (conclusion, text) => {
    const github = withFailed()
    await runAction(github)
    github.startRun({ conclusion })
    github.addJob({ name: 'e2e', conclusion: 'success' })

    await runAction(github, LISTENER)

    expect(github.comments).toMatchObject([{ body: expect.stringContaining(text) }])
  })
})

describe('other events', () => {
  it.each([
    { event: 'push', branch: 'fix-cart', pulls: [PULL_NUMBER] },
    { event: 'push', branch: 'main', pulls: [] },
    { event: 'merge_group', branch: `gh-readonly-queue/main/pr-${PULL_NUMBER}-${OTHER_SHA}`, pulls: [PULL_NUMBER] },
    { event: 'schedule', branch: 'fix-cart', pulls: [] },
    { event: 'workflow_dispatch', branch: 'fix-cart', pulls: [] },
  ])('$event on $branch gets a check, and comments on $pulls', async ({ event, branch, pulls }) => {
    const github = withFailed({ event, branch })

    const { summary } = await runAction(github)

    expect(github.comments.map(({ pullNumber }) => pullNumber)).toEqual(pulls)
    expect(github.checks).toMatchObject([{ headSha: HEAD_SHA }])
    expect(summary).toContain(DNS_ERROR)
  })
})

describe('`run-id`', () => {
  const FROM_ANOTHER_RUN = {
    GITHUB_RUN_ID: '901',
    GITHUB_SHA: OTHER_SHA,
    GITHUB_EVENT_NAME: 'schedule',
    GITHUB_EVENT_PATH: undefined,
  }

  it('names another run to explain', async () => {
    const github = withFailed()

    const { report } = await runAction(github, { listener: true, env: FROM_ANOTHER_RUN, inputs: { 'run-id': '500' } })

    expect(report).toMatchObject({ run: { id: 500, headSha: HEAD_SHA }, findings: [{ cause: 'network.dns' }] })
    expect(github.comments).toMatchObject([{ pullNumber: PULL_NUMBER }])
  })

  it('fails the step when there is no such run', async () => {
    const { exitCode, log } = await runAction(withFailed(), { inputs: { 'run-id': '404' } })

    expect(exitCode).toBe(1)
    expect(log).toContain('::error::The input `run-id` is "404"')
  })
})
