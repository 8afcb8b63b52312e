// Each subject has one comment, which only a pass of that very subject resolves.
import { describe, expect, it } from '@jest/globals'
import { DNS_ERROR, DNS_LOG } from '../support/github/logs.js'
import { runUrl } from '../support/github/resources.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { BOT, OTHER_SHA, type Run } from '../support/github/world.js'

const KEY = 'faultmark name=faultmark workflow=.github%2Fworkflows%2Fci.yml'
const RESOLVED = { body: expect.stringContaining('Resolved') }
const RED = { body: expect.stringContaining(DNS_ERROR) }

async function finish(github: StandIn, conclusion: string, run: Partial<Run> = {}): Promise<string> {
  github.startRun(run)
  github.addJob({ name: 'e2e', conclusion, log: DNS_LOG })
  return (await runAction(github)).outputs['comment-url']
}

describe('a pass under another event', () => {
  it('leaves the comment and the check on the same commit, and resolves on a new one', async () => {
    const github = new StandIn()
    await finish(github, 'failure')

    await finish(github, 'success', { event: 'push' })
    expect([github.comments, github.checks.length]).toMatchObject([[RED], 1])

    await finish(github, 'success', { headSha: OTHER_SHA })
    expect(github.comments).toMatchObject([RESOLVED])
  })

  it("leaves a released version's comment, going by the run that it links", async () => {
    const github = new StandIn()
    const failed = github.addPastRun([{ name: 'e2e' }], github.run)
    const body = `<!-- ${KEY} -->\n\n**\`e2e\` failed.** [Log](${runUrl(failed.id)}/job/1#step:1:2)`
    github.addComment({ author: BOT, body })

    await finish(github, 'success', { event: 'push' })
    expect(github.comments).toMatchObject([{ body }])

    await finish(github, 'success', { event: 'pull_request' })
    expect(github.comments).toMatchObject([RESOLVED])
  })

  it("leaves a released version's check, going by the run that it links", async () => {
    const github = new StandIn()
    const failed = github.addPastRun([{ name: 'e2e' }], github.run)
    github.addCheck({ name: 'faultmark', externalId: KEY, summary: `[Log](${runUrl(failed.id)}/job/1#step:1:2)` })

    await finish(github, 'success', { event: 'push' })
    expect(github.checks).toHaveLength(1)

    await finish(github, 'success', { event: 'pull_request' })
    expect(github.checks.slice(1)).toMatchObject([{ title: 'Passed' }])
  })

  it('resolves only once every event that failed has passed', async () => {
    const github = new StandIn()
    await finish(github, 'failure', { event: 'push' })
    const push = github.run.id
    await finish(github, 'failure', { event: 'pull_request' })

    await finish(github, 'success')
    expect(github.comments[0].body).toContain(`still fails** in [the run for \`push\`](${runUrl(push)})`)

    await finish(github, 'success', { event: 'push' })
    expect(github.comments).toMatchObject([RESOLVED])
  })
})

describe('calls of one reusable workflow', () => {
  /** The other call is still running. */
  async function call(github: StandIn, own: string, other: string, status: string): Promise<void> {
    github.jobs = []
    github.addJob({ name: `call (${other}) / test`, conclusion: null })
    const job = { key: 'test', name: `call (${own}) / test`, status }
    await runAction(github, { job, inputs: { paths: 'test.log' }, files: { 'test.log': DNS_LOG } })
  }

  it('have a comment each', async () => {
    const github = new StandIn()
    await call(github, 'a', 'b', 'failure')

    await call(github, 'b', 'a', 'success')
    expect([github.comments, github.checks.length]).toMatchObject([[RED], 1])

    await call(github, 'b', 'a', 'failure')
    await call(github, 'a', 'b', 'success')
    expect(github.comments).toMatchObject([RESOLVED, RED])
  })

  it("leave a released version's comment to the call that it names", async () => {
    const github = new StandIn()
    const body = `<!-- ${KEY} job=test -->\n\n**\`call (a) / test\` failed: ${DNS_ERROR}**`
    github.addComment({ author: BOT, body })

    await call(github, 'b', 'a', 'success')
    expect(github.comments).toMatchObject([{ body }])

    await call(github, 'a', 'b', 'success')
    expect(github.comments).toMatchObject([RESOLVED])
  })
})

describe('two runs at once', () => {
  const RIVAL = { author: BOT, body: `<!-- ${KEY} -->\n\nThe other run's failure.` }

  it('leave one comment', async () => {
    const github = new StandIn()
    github.inject('issues/create-comment', () => github.addComment(RIVAL))

    const url = await finish(github, 'failure')

    expect(github.comments).toMatchObject([RED])
    expect(url).toContain(`issuecomment-${github.comments[0].id}`)
  })

  it('leave none red, even one that cannot be deleted', async () => {
    const github = new StandIn()
    for (const author of [BOT, BOT, BOT, 'someone-else']) github.addComment({ ...RIVAL, author })
    github.inject('issues/delete-comment', { status: 502 })

    await finish(github, 'success')

    expect(github.comments).toMatchObject([RESOLVED, RESOLVED, { body: RIVAL.body }])
  })
})
