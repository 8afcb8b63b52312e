// The life of the issue that a run with no pull request keeps.
import { describe, expect, it } from '@jest/globals'
import { issueUrl } from '../support/github/issues.js'
import { DNS_ERROR, DNS_LOG, REFUSED_ERROR, REFUSED_LOG } from '../support/github/logs.js'
import { ISSUE_MARKER, night, nightly, runWithIssue } from '../support/github/nightly.js'
import { NOT_FOUND } from '../support/github/operations.js'
import { runUrl } from '../support/github/resources.js'
import { BOT, OTHER_SHA } from '../support/github/world.js'

const RED = { state: 'open', body: expect.stringContaining(DNS_ERROR) }
const RESOLVED = { state: 'closed', body: expect.stringContaining('**Resolved.**') }

describe('the issue', () => {
  it('is opened, updated, commented on for a new cause only, closed and reopened', async () => {
    const github = nightly()
    await night(github)
    expect(github.issues).toEqual([])

    const { outputs } = await night(github, DNS_LOG, {}, { inputs: { comment: 'false' } })
    const [issue] = github.issues
    expect(issue).toMatchObject({ ...RED, title: 'CI fails on main' })
    expect([issue.body.split('\n')[0], outputs['comment-url']]).toEqual([ISSUE_MARKER, issueUrl(issue)])

    issue.title = 'Reworded'
    await night(github, DNS_LOG, { headSha: OTHER_SHA })
    expect(issue.body).toContain(`on \`b2b2b2b\`](${runUrl(github.run.id)})`)
    expect(github.comments).toEqual([])

    await night(github, REFUSED_LOG)
    await runWithIssue(github)
    expect(issue.body).toContain(REFUSED_ERROR)
    expect(issue.body).not.toContain(DNS_ERROR)
    expect(github.comments).toMatchObject([
      { pullNumber: issue.number, body: expect.stringMatching(/cause has changed[^]*- `e2e` failed.*db\.test/) },
    ])

    expect((await night(github)).outputs['comment-url']).toBe(issueUrl(issue))
    expect(issue).toMatchObject({ ...RESOLVED, reason: 'completed' })
    expect(issue.body).not.toContain('flaky')
    const closed = { ...issue }
    expect((await night(github)).outputs['comment-url']).toBe('')
    expect(issue).toEqual(closed)

    await night(github, REFUSED_LOG)
    expect([github.issues, github.comments.length]).toMatchObject([[{ state: 'open', title: 'Reworded' }], 1])
  })

  it('takes a log that cannot be read for no change of cause', async () => {
    const github = nightly()
    await night(github, DNS_LOG)
    github.inject('actions/download-job-logs-for-workflow-run', { ...NOT_FOUND, status: 410 })
    await night(github, DNS_LOG)
    expect(github.issues[0].body).toContain('has expired')

    await night(github, DNS_LOG)

    expect([github.issues, github.comments]).toMatchObject([[RED], []])
  })

  it('is kept apart for each workflow and branch', async () => {
    const github = nightly()
    await night(github, DNS_LOG)
    await night(github, DNS_LOG, { event: 'push', branch: 'main-2' })
    await night(github, DNS_LOG, { workflow: 'Docs', path: '.github/workflows/docs.yml' })

    await night(github)

    expect(github.issues).toMatchObject([RED, RED, { ...RESOLVED, title: 'Docs fails on main-2' }])
  })

  it('follows its job in job scope', async () => {
    const github = nightly()
    const inJob = (key: string, status: string) =>
      runWithIssue(github, { job: { key, status }, inputs: { paths: 'log' }, files: { log: DNS_LOG } })
    await inJob('e2e', 'failure')
    await inJob('lint', 'success')
    expect(github.issues).toMatchObject([{ ...RED, title: 'CI / e2e fails on main' }])

    github.startRun()
    await inJob('e2e', 'success')
    expect(github.issues).toMatchObject([RESOLVED])
  })

  it('calls a failure flaky that a later attempt passes', async () => {
    const github = nightly()
    await night(github, DNS_LOG)
    github.rerun()
    github.addJob({ name: 'e2e', conclusion: 'success' })

    await runWithIssue(github)

    expect(github.issues).toMatchObject([{ state: 'closed', body: expect.stringMatching(/flaky[^]*example\.test/) }])
  })
})

describe('a pass', () => {
  it.each([
    ['skips the job that failed', { headSha: OTHER_SHA }, 'skipped', RED],
    ['is cancelled', {}, 'cancelled', RED],
    ['is of the same commit under another event', { event: 'push' }, 'success', RED],
    ['is of a new commit under another event', { event: 'push', headSha: OTHER_SHA }, 'success', RESOLVED],
    ['is under another event, which lacks that job', { event: 'push', headSha: OTHER_SHA }, undefined, RED],
    ['no longer has that job', { headSha: OTHER_SHA }, undefined, RESOLVED],
  ])('closes it only if it shows a recovery, when the run %s', async (_, run, conclusion, expected) => {
    const github = nightly()
    await night(github, DNS_LOG)
    github.startRun(run)
    github.addJob({ name: 'lint', conclusion: 'success' })
    if (conclusion) github.addJob({ name: 'e2e', conclusion })

    await runWithIssue(github)

    expect(github.issues).toMatchObject([expected])
  })

  it('closes it on a branch that has got a pull request since', async () => {
    const github = nightly()
    const pulls = github.pulls.splice(0)
    await night(github, DNS_LOG, { event: 'push', branch: 'fix-cart' })
    github.pulls = pulls

    await night(github)

    expect(github.issues).toMatchObject([RESOLVED])
  })
})

describe('what a person did', () => {
  it('in closing it as completed is undone by the next failure', async () => {
    const github = nightly()
    await night(github, DNS_LOG)
    Object.assign(github.issues[0], { state: 'closed', reason: 'completed' })

    await night(github, DNS_LOG)

    expect(github.issues).toMatchObject([RED])
  })

  it.each([
    ['another cause', [REFUSED_LOG]],
    ['a pass and a new failure', [undefined, DNS_LOG]],
  ])('in closing it as not planned holds until %s', async (_, logs) => {
    const github = nightly()
    await night(github, DNS_LOG)
    Object.assign(github.issues[0], { state: 'closed', reason: 'not_planned' })

    const { summary } = await night(github, DNS_LOG)
    expect(github.issues).toMatchObject([{ state: 'closed', reason: 'not_planned' }])
    expect(summary).toContain('closed as not planned')

    for (const log of logs) await night(github, log)
    expect(github.issues).toMatchObject([{ state: 'open' }])
  })

  it('in reopening it after a pass holds', async () => {
    const github = nightly()
    await night(github, DNS_LOG)
    await night(github)
    github.issues[0].state = 'open'

    await night(github)

    expect(github.issues).toMatchObject([{ state: 'open' }])
  })

  it('in writing below its last line does not keep it open', async () => {
    const github = nightly()
    github.addIssue({ author: BOT, body: `${ISSUE_MARKER}\r\n\r\nA failure.\r\n\r\nWe are on it.` })

    await night(github)

    expect(github.issues).toMatchObject([RESOLVED])
  })
})

describe('a run that ends after a later one', () => {
  it('neither closes the issue nor reopens it', async () => {
    const github = nightly()
    await night(github, DNS_LOG)

    const { summary } = await night(github, undefined, { id: 7 })
    expect(github.issues).toMatchObject([RED])
    expect(summary).toContain('about a later run')

    await night(github)
    await night(github, DNS_LOG, { id: 8 })
    expect(github.issues).toMatchObject([RESOLVED])
  })

  it.each([
    ['none if that passed', 'push', 'success', []],
    ['one if that skipped the job', 'push', 'skipped', [RED]],
    ['one if that was for another event', 'schedule', 'success', [RED]],
  ])('opens %s', async (_, event, conclusion, expected) => {
    const github = nightly()
    github.addPastRun([{ name: 'e2e', conclusion }], { event })

    await night(github, DNS_LOG, { id: 7, event: 'push' })

    expect(github.issues).toMatchObject(expected)
  })

  it('still counts for its own event on the same commit', async () => {
    const github = nightly()
    await night(github, DNS_LOG, { id: 7 })
    await night(github, DNS_LOG, { id: 8, event: 'push' })

    await night(github, undefined, { id: 7, attempt: 2, event: 'schedule' })
    expect(github.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('still fails') }])

    await night(github, undefined, { id: 8, attempt: 2, event: 'push' })
    expect(github.issues).toMatchObject([RESOLVED])
  })
})
