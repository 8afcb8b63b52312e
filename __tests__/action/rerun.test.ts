import { describe, expect, it } from '@jest/globals'
import { OUTAGE_LOG, PYTEST_LOG, TERSE_LOG } from '../support/github/logs.js'
import { runResource, runUrl } from '../support/github/resources.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { HEAD_SHA, OTHER_SHA } from '../support/github/world.js'

const RERUN = 'actions/re-run-workflow-failed-jobs'
const LISTENER = { listener: true, inputs: { rerun: '2' } }
const OUTAGE = { name: 'build', log: OUTAGE_LOG }

function afterAnOutage(): StandIn {
  const github = new StandIn()
  github.permissions.actions = 'write'
  github.addJob(OUTAGE)
  return github
}

describe('`rerun: 2`', () => {
  it("re-runs a fork's transient failure twice and no more, and the comment says so", async () => {
    const github = afterAnOutage()
    github.run.headRepository = github.pulls[0].headRepository = 'stranger/shop'

    for (const number of [1, 2]) {
      const { report } = await runAction(github, LISTENER)
      expect(report.rerun).toEqual({ number, limit: 2 })
      expect(github.comments[0].body).toContain(`automatic re-run ${number} of 2`)
      github.addJob(OUTAGE)
    }
    await runAction(github, LISTENER)

    expect(github.count(RERUN)).toBe(2)
    expect(github.comments[0].body).toContain('this is attempt 3, and `rerun` allows 2 re-runs')
  })

  it('leaves a comment that stays true if nothing runs after the re-run', async () => {
    const github = afterAnOutage()

    await runAction(github, LISTENER)

    expect(github.comments[0].body).toContain('about attempt 1')
    expect(github.comments[0].body).toContain(`](${runUrl(500)}/attempts/2)`)
    expect(github.comments[0].body).not.toMatch(/being re-run|will be/)
  })

  it('re-runs a job whose runner was lost with its log', async () => {
    const github = new StandIn()
    github.permissions.actions = 'write'
    github.addJob({ name: 'e2e', annotations: ['The hosted runner lost communication with the server.'] })
    github.inject('actions/download-job-logs-for-workflow-run', { status: 410, body: { message: 'Server Error' } })

    await runAction(github, LISTENER)

    expect(github.run.attempt).toBe(2)
  })

  it.each<[string, (github: StandIn) => unknown, string]>([
    ['a test failed too', (github) => github.addJob({ name: 'test', log: PYTEST_LOG }), 'may not clear'],
    ['another failure is unexplained', (github) => github.addJob({ name: 'test', log: TERSE_LOG }), 'may not clear'],
    ['the run was cancelled', (github) => (github.run.conclusion = 'cancelled'), 'the run was cancelled'],
    ['the commit is outdated', (github) => (github.pulls[0].headSha = OTHER_SHA), 'has a newer commit'],
    [
      'an artifact is unread',
      (github) => github.addArtifact({ name: 'logs', content: '', expired: true }),
      'may hold another cause',
    ],
    [
      'someone has re-run it already',
      (github) =>
        github.inject('actions/get-workflow-run', {
          status: 200,
          body: runResource({ ...github.run, attempt: 2 }, github),
        }),
      'another attempt',
    ],
  ])('does nothing when %s', async (_, arrange, reason) => {
    const github = afterAnOutage()
    arrange(github)

    const { summary } = await runAction(github, LISTENER)

    expect(github.count(RERUN)).toBe(0)
    expect(summary).toContain(reason)
  })

  it("re-runs a push only while its commit is the branch's tip", async () => {
    const github = afterAnOutage()
    Object.assign(github.run, { event: 'push', branch: 'release/2' })
    const tips: [Record<string, string>, string][] = [
      [{ 'release/2': OTHER_SHA }, 'the branch has a newer commit'],
      [{}, 'not known to be the tip'],
      [{ 'release/2': HEAD_SHA }, 'automatic re-run 1 of 2'],
    ]

    for (const [branches, said] of tips) {
      github.branches = branches
      expect((await runAction(github, LISTENER)).summary).toContain(said)
    }

    expect(github.count(RERUN)).toBe(1)
  })

  it('says that a run cannot re-run itself', async () => {
    const github = afterAnOutage()

    const { log } = await runAction(github, { inputs: LISTENER.inputs })

    expect(github.count(RERUN)).toBe(0)
    expect(log).toMatch(/::warning::.*cannot re-run itself.*workflow_run/)
  })

  it.each<[string, (github: StandIn) => unknown]>([
    ['`actions: write`', (github) => (github.permissions.actions = 'read')],
    ['502', (github) => github.inject(RERUN, { status: 502 })],
  ])('asks once, claims no re-run and names the refusal: %s', async (reason, arrange) => {
    const github = afterAnOutage()
    arrange(github)

    const { exitCode, report } = await runAction(github, LISTENER)

    expect([exitCode, report.rerun, github.count(RERUN)]).toEqual([0, undefined, 1])
    expect(github.comments[0].body).toContain(reason)
  })
})

it('by default only advises a re-run', async () => {
  const github = afterAnOutage()

  await runAction(github, { listener: true })

  expect(github.count(RERUN)).toBe(0)
  expect(github.comments[0].body).toContain('This looks transient: re-run it.')
})
