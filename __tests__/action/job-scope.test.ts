import { describe, expect, it } from '@jest/globals'
import { REFUSED_LOG, DNS_ERROR, DNS_LOG, TERSE_LOG } from '../support/github/logs.js'
import { runAction, type Placement } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'

function inJob(status: string, job: Placement['job'] = {}): Placement {
  return { job: { key: 'e2e', status, ...job }, inputs: { paths: 'out/*.log' }, files: { 'out/e2e.log': DNS_LOG } }
}

describe('a step in a job that has failed', () => {
  it("explains it from `paths`, and never from another job's log", async () => {
    const github = new StandIn()
    github.addJob({ name: 'unit', log: REFUSED_LOG })

    const { report } = await runAction(github, inJob('failure', { name: 'End to end' }))

    expect(report).toMatchObject({
      jobs: [{ name: 'End to end', outcome: 'failed' }],
      findings: [{ cause: 'network.dns' }],
    })
    expect(github.storage.downloads).toEqual([])
    expect(github.comments[0].body.split('\n')[0]).toBe(
      '<!-- faultmark name=faultmark workflow=.github%2Fworkflows%2Fci.yml job=e2e -->',
    )
  })

  it('reads the artifacts that it has uploaded so far', async () => {
    const github = new StandIn()
    github.addJob({ name: 'unit' })
    github.addArtifact({ name: 'e2e-logs', content: DNS_LOG })
    github.addArtifact({ name: 'unit-logs', content: REFUSED_LOG })

    const { outputs } = await runAction(github, { job: { key: 'e2e', status: 'failure' } })

    expect(outputs.cause).toBe('network.dns')
    expect(github.storage.downloads).toEqual(['e2e-logs'])
  })

  it('says how to set it up when there is nothing to read', async () => {
    const github = new StandIn()

    const { report, summary, log, exitCode } = await runAction(github, { job: { status: 'failure' } })

    expect([exitCode, report.outcome]).toEqual([0, 'failed'])
    for (const place of [summary, log, github.comments[0].body]) {
      expect(place).toMatch(/nothing to read.*`paths`.*last job/)
    }
  })

  it('names a path that matches nothing, and reads the others', async () => {
    const { report, outputs } = await runAction(new StandIn(), {
      ...inJob('failure'),
      inputs: { paths: 'missing.log\nout' },
    })

    expect([outputs.cause, report.partial]).toEqual(['network.dns', true])
    expect(report.warnings).toEqual([expect.stringContaining('missing.log')])
  })
})

describe('a step with `paths` in a job that is green so far', () => {
  it('finds no cause, whatever the log suggests', async () => {
    const github = new StandIn()

    const { report, outputs } = await runAction(github, inJob('success'))

    expect([report.outcome, outputs.cause, github.comments]).toEqual(['passed', '', []])
  })

  it.each([
    ['it is the only job', []],
    ['another job is still running', [null]],
    ['the other jobs have passed', ['success']],
  ])('resolves its own comment and clears its check when %s', async (_, others) => {
    const github = new StandIn()
    await runAction(github, inJob('failure'))
    github.rerun()
    for (const conclusion of others) github.addJob({ name: 'unit', conclusion })

    await runAction(github, inJob('success'))

    expect(github.comments).toMatchObject([
      { body: expect.stringMatching(/Resolved.*The job `e2e` of .*`CI`.* passed/) },
    ])
    expect(github.checks[1].summary).toContain('The job `e2e`')
    expect(github.checks.map(({ annotations }) => annotations.length)).toEqual([1, 0])
  })

  it("reads the paths as the failed jobs' when it is a last job", async () => {
    const github = new StandIn()
    const { id } = github.addJob({ name: 'upgrade', log: TERSE_LOG })

    const { report } = await runAction(github, inJob('success', { key: 'explain' }))

    expect(report.findings[0]).toMatchObject({ cause: 'network.dns', jobs: [String(id)] })
  })
})

describe('a step in a job that was cancelled', () => {
  it('leaves its comment alone', async () => {
    const github = new StandIn()
    await runAction(github, inJob('failure'))
    github.rerun()

    const { report } = await runAction(github, inJob('cancelled'))

    expect(github.comments).toMatchObject([{ body: expect.stringContaining(DNS_ERROR) }])
    expect(github.count('issues/update-comment')).toBe(0)
    expect(report.outcome).toBe('unknown')
  })
})

describe('a step in a matrix leg', () => {
  const LEG = { name: 'e2e (arm)', matrixSize: 2 }

  it('reads only `paths`, and writes everything but a comment', async () => {
    const github = new StandIn()
    github.addArtifact({ name: 'logs-arm', content: REFUSED_LOG })

    const { outputs, summary } = await runAction(github, inJob('failure', LEG))

    expect([outputs.cause, github.storage.downloads, github.comments]).toEqual(['network.dns', [], []])
    expect(github.checks).toMatchObject([
      { name: 'faultmark: e2e (arm)', annotations: [{ annotation_level: 'failure' }] },
    ])
    expect(summary).toMatch(/`report-path`.*add a last job/)
  })

  it("does not take another leg's failure for its own", async () => {
    const github = new StandIn()
    github.addJob({ name: 'e2e (x86)', log: REFUSED_LOG })

    const { report } = await runAction(github, inJob('success', LEG))

    expect([report.outcome, github.storage.downloads, github.checks]).toEqual(['passed', [], []])
  })
})
