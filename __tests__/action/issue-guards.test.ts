// Which runs get an issue, and what cannot double it, take it over or speak through it.
import { describe, expect, it } from '@jest/globals'
import { expectOnlyOwnMarkup } from '../report/gfm.js'
import { issueUrl } from '../support/github/issues.js'
import { DNS_ERROR, DNS_LOG, PYTEST_LOG, REFUSED_LOG } from '../support/github/logs.js'
import { ISSUE_MARKER, night, nightly } from '../support/github/nightly.js'
import { runUrl, withoutState } from '../support/github/resources.js'
import type { Placement } from '../support/github/run-action.js'
import { BOT, OTHER_SHA, type Run } from '../support/github/world.js'

const RED = { state: 'open', body: expect.stringContaining(DNS_ERROR) }
const EARLIER = { author: BOT, body: `${ISSUE_MARKER}\n\nAn earlier failure.` }
const LISTENER = { listener: true }

describe('a failure', () => {
  it.each<[string, Partial<Run>, Placement]>([
    ['without the input', {}, { inputs: { issue: '' } }],
    ['of a pull request', { event: 'pull_request', branch: 'fix-cart' }, { inputs: { comment: 'false' } }],
    ['of a push that has a pull request', { event: 'push', branch: 'fix-cart' }, {}],
    ['of a fork with no open pull request', { event: 'pull_request', headRepository: 'visitor/shop' }, LISTENER],
    ["of a fork's push", { event: 'push', headRepository: 'visitor/shop' }, LISTENER],
    ['under an event that a stranger can start', { event: 'issue_comment' }, {}],
    ['in the merge queue', { event: 'merge_group', branch: 'gh-readonly-queue/main/pr-12-abc' }, {}],
    ["of a push to the queue's branch", { event: 'push', branch: 'gh-readonly-queue/main/pr-12-abc' }, {}],
    ['of a tag', { event: 'push' }, { env: { GITHUB_REF: 'refs/tags/v1' } }],
    ['of a tag, which a listener is given as a branch', { event: 'push', branch: 'v1' }, LISTENER],
    ['of a matrix leg', {}, { job: { status: 'failure', matrixSize: 2 } }],
  ])('%s opens no issue', async (_, run, placement) => {
    const github = nightly()

    const { report } = await night(github, DNS_LOG, run, placement)

    expect([report.outcome, github.issues]).toEqual(['failed', []])
  })

  it.each<[string, Partial<Run>, Placement]>([
    ['of a push to the default branch', { event: 'push' }, LISTENER],
    ['of a push to another branch', { event: 'push', branch: 'release' }, LISTENER],
    ['of a run started by hand', { event: 'workflow_dispatch' }, {}],
  ])('%s opens one', async (_, run, placement) => {
    const github = nightly()
    github.branches.release = OTHER_SHA

    await night(github, DNS_LOG, run, placement)

    expect(github.issues).toMatchObject([RED])
  })

  it('whose pull request could not be looked up opens none, and says why', async () => {
    const github = nightly()
    delete github.permissions['pull-requests']

    const { log } = await night(github, DNS_LOG, { event: 'push' })

    expect(github.issues).toEqual([])
    expect(log).toMatch(/^::warning::The issue could not be written: .*`pull-requests: read`/m)
  })
})

it.each([
  ['issues are disabled', { hasIssues: false }, 'Issues are disabled'],
  ['a permission is missing', { permissions: { actions: 'read', checks: 'write' } }, '`issues: write`'],
])('when %s, a warning says so and nothing else is lost', async (_, changes, reason) => {
  const github = Object.assign(nightly(), changes)

  const { exitCode, log, summary, outputs } = await night(github, DNS_LOG)

  expect(log).toMatch(new RegExp(`^::warning::The issue could not be written: .*${reason}`, 'm'))
  expect([exitCode, outputs.cause, outputs['comment-url'], github.checks.length]).toEqual([0, 'network.dns', '', 1])
  expect(summary).toContain(DNS_ERROR)
})

it('a comment that is refused costs only the comment', async () => {
  const github = nightly()
  await night(github, REFUSED_LOG)
  github.inject('issues/create-comment', { status: 403, body: { message: 'The issue is locked' } })

  const { log, outputs } = await night(github, DNS_LOG)

  expect(log).toMatch(/^::warning::The comment on the issue could not be written: .*locked/m)
  expect([github.issues, outputs['comment-url']]).toMatchObject([[RED], issueUrl(github.issues[0])])
})

it('opening, updating, commenting, closing and staying closed keep to the stated requests', async () => {
  const github = nightly()
  const counts: number[] = []

  for (const log of [DNS_LOG, DNS_LOG, REFUSED_LOG, undefined, undefined]) {
    await night(github, log)
    counts.push(github.requests.splice(0).filter((name) => /^issues|^pulls|list-workflow-runs$/.test(name)).length)
  }

  // Each also asks GraphQL for the token's account.
  expect(counts).toEqual([5, 3, 6, 2, 2])
})

describe('the search for the issue', () => {
  it.each([BOT, 'a-maintainer'])("passes over others' issues and pull requests, with %s's token", async (login) => {
    const github = nightly()
    github.login = login
    github.addIssue({ ...EARLIER, author: 'someone-else' })
    github.addIssue({ ...EARLIER, author: login, isPull: true })
    github.addIssue({ ...EARLIER, author: login })
    for (let count = 0; count < 120; count++) github.addIssue({ author: login, body: 'Something else.' })

    await night(github, DNS_LOG)

    expect(github.issues.slice(0, 3)).toMatchObject([{ body: EARLIER.body }, { body: EARLIER.body }, RED])
    expect(github.issues).toHaveLength(123)
  })

  it('ends after ten pages of open issues and one of closed', async () => {
    const github = nightly()
    for (let count = 0; count < 1200; count++) {
      github.addIssue({ author: BOT, body: 'Something else.', state: count < 1050 ? 'open' : 'closed' })
    }

    await night(github)

    expect(github.count('issues/list-for-repo')).toBe(11)
  })
})

describe('one issue is left', () => {
  it('and one comment, by replies that are lost', async () => {
    const github = nightly()
    github.inject('issues/create', 'reply-lost')
    await night(github, DNS_LOG)
    github.inject('issues/update', 'reply-lost')
    github.inject('issues/create-comment', 'reply-lost')
    await night(github, REFUSED_LOG)
    github.inject('issues/update', 'reply-lost')

    const { outputs, log } = await night(github)

    expect([github.issues, github.comments.length]).toMatchObject([[{ state: 'closed' }], 1])
    expect(outputs['comment-url']).toContain('/issues/')
    expect(log).not.toContain('::warning')
  })

  it.each([
    ['an earlier run', 7, REFUSED_LOG, DNS_LOG],
    ['a later run', 9000, DNS_LOG, REFUSED_LOG],
  ])('by a race with %s, and it has the later text', async (_, id, rivalLog, ownLog) => {
    const [rival, github] = [nightly(), nightly()]
    await night(rival, rivalLog, { id })
    github.inject('issues/create', () => github.addIssue({ author: BOT, body: rival.issues[0].body }))

    await night(github, ownLog)

    expect(github.issues).toMatchObject([RED, { state: 'closed', body: `Duplicate of #${github.issues[0].number}` }])
  })
})

it('names and logs are only text in the issue and its comment, and no secret is in its title', async () => {
  const hostile = '@octocat #12 GH-12 <img src=x> [a](https://evil.test) `` --> DB_PASSWORD=hunter2hunter2'
  const github = nightly()
  const run = { workflow: `${hostile} ${'long '.repeat(60)}`, branch: `b ${hostile}` }
  await night(github, DNS_LOG, run)

  await night(github, PYTEST_LOG.replaceAll('assert 3 == 4', `assert ${hostile}`))

  const [{ title, body }] = github.issues
  expect(title).toMatch(/^octocat 12 GH 12 img .* fails on b octocat /)
  expect(title).not.toMatch(/[@#<>[\]`:]|hunter/)
  for (const post of [withoutState(body), github.comments[0].body]) {
    const [marker, ...lines] = post.split('\n')
    expect(marker).toMatch(/^<!-- [^<>]+ -->$/)
    expect(lines.join('\n')).toContain('@octocat')
    expect(lines.join('\n')).not.toContain('hunter')
    expectOnlyOwnMarkup(lines.join('\n'), runUrl(github.run.id))
  }
})
