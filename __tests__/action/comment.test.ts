import { describe, expect, it } from '@jest/globals'
import { REFUSED_ERROR, REFUSED_LOG, DNS_ERROR, DNS_LOG } from '../support/github/logs.js'
import { commentUrl } from '../support/github/resources.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { BOT, OTHER_SHA } from '../support/github/world.js'

// Comments that released versions wrote start with this. If a change breaks these tests, the change is wrong.
const MARKER = '<!-- faultmark name=faultmark workflow=.github%2Fworkflows%2Fci.yml -->'
const EARLIER = `${MARKER}\n\nAn earlier failure.`

function withEarlierComment(...conclusions: (string | null)[]): StandIn {
  const github = new StandIn()
  github.addComment({ author: BOT, body: EARLIER })
  conclusions.forEach((conclusion, index) => github.addJob({ name: `job ${index}`, conclusion, log: DNS_LOG }))
  return github
}

describe('the comment', () => {
  it('is written, updated in place and resolved over three pushes', async () => {
    const github = new StandIn()
    github.addJob({ name: 'e2e', log: DNS_LOG })
    await runAction(github)
    expect(github.comments[0].body.split('\n')[0]).toBe(MARKER)

    github.startRun({ headSha: OTHER_SHA })
    github.addJob({ name: 'e2e', log: REFUSED_LOG })
    await runAction(github)
    expect(github.comments[0].body).toContain(REFUSED_ERROR)
    expect(github.comments[0].body).not.toContain(DNS_ERROR)

    github.startRun({ headSha: 'd4'.repeat(20) })
    github.addJob({ name: 'e2e', conclusion: 'success' })
    github.addJob({ name: 'deploy', conclusion: 'skipped' })
    const { outputs } = await runAction(github)
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('Resolved') }])
    expect(outputs['comment-url']).toBe(commentUrl(github.comments[0]))
  })

  it('is not created on a green run, which downloads nothing and gets no check', async () => {
    const github = new StandIn()
    github.addJob({ name: 'e2e', conclusion: 'success', log: DNS_LOG })
    github.addArtifact({ name: 'logs', content: DNS_LOG })

    const { report, outputs } = await runAction(github)

    expect([github.comments, github.checks, github.storage.downloads]).toEqual([[], [], []])
    expect(report).toMatchObject({ outcome: 'passed', findings: [] })
    expect(outputs).toMatchObject({ cause: '', title: '', transient: 'false', fingerprint: '', 'comment-url': '' })
  })

  it.each([
    ['a job was cancelled', ['success', 'cancelled'], 'success'],
    ['a job is still running', ['success', null], 'success'],
    ['the run is being cancelled', ['success', 'skipped'], 'cancelled'],
  ])('is left alone when nothing failed but %s', async (_, conclusions, status) => {
    const github = withEarlierComment(...conclusions)

    const { report, summary } = await runAction(github, { job: { status } })

    expect(github.comments).toMatchObject([{ body: EARLIER }])
    expect(report.outcome).toBe('unknown')
    expect(summary).toContain('not green')
  })

  it('is resolved when the runner gives no id for a job that has a display name', async () => {
    const github = withEarlierComment('success')

    await runAction(github, { job: { name: 'Why did it fail?' }, inputs: { 'check-run-id': '' } })

    expect(github.comments[0].body).toContain('Resolved')
  })

  it.each(['success', 'failure'])(
    'is left alone by a run that ends in %s on an outdated commit',
    async (conclusion) => {
      const github = withEarlierComment(conclusion)
      github.pulls[0].headSha = OTHER_SHA

      const { summary } = await runAction(github)

      expect(github.comments).toMatchObject([{ body: EARLIER }])
      expect(summary).toContain('newer commit')
    },
  )

  it('is found on a later page', async () => {
    const github = new StandIn()
    for (let count = 0; count < 120; count++) github.addComment({ author: 'reviewer', body: 'Looks good.' })
    const own = github.addComment({ author: BOT, body: EARLIER })
    github.addJob({ name: 'e2e', log: DNS_LOG })

    await runAction(github)

    expect(github.comments).toHaveLength(121)
    expect(own.body).toContain(DNS_ERROR)
  })

  it.each([BOT, 'a-maintainer'])("is told from another author's copy of its marker, with %s's token", async (login) => {
    const github = new StandIn()
    github.login = login
    const copy = github.addComment({ author: 'someone-else', body: EARLIER })
    const own = github.addComment({ author: login, body: EARLIER })
    github.addJob({ name: 'e2e', log: DNS_LOG })

    await runAction(github)

    expect(copy.body).toBe(EARLIER)
    expect(own.body).toContain(DNS_ERROR)
  })

  it('is kept apart for each `name`, whatever that holds', async () => {
    const github = withEarlierComment('failure')

    await runAction(github, { inputs: { name: 'e2e --> nightly' } })

    expect(github.comments).toMatchObject([
      { body: EARLIER },
      { body: expect.stringMatching(/^<!-- faultmark name=e2e%20--%3E%20nightly workflow=\S+ -->\n/) },
    ])
    expect(github.checks[0].name).toBe('e2e --> nightly')
  })

  it('is left alone with `comment: false`', async () => {
    const github = withEarlierComment('failure')

    await runAction(github, { inputs: { comment: 'false' } })

    expect(github.comments).toMatchObject([{ body: EARLIER }])
    expect(github.checks).toHaveLength(1)
  })
})
