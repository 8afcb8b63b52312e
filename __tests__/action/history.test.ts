import { describe, expect, it } from '@jest/globals'
import { renderJson } from '../../src/report/json.js'
import { DNS_ERROR, jobLog, PYTEST_LOG, TERSE_LOG } from '../support/github/logs.js'
import { runUrl } from '../support/github/resources.js'
import { runAction, type Placement } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { OTHER_SHA, type Run } from '../support/github/world.js'

const PASS = { name: 'test', conclusion: 'success', log: jobLog('2 passed') }
const SAME = { name: 'test', log: PYTEST_LOG.replaceAll('0.03s', '0.41s').replace(':12:', ':15:') }
const OTHER = { name: 'test', log: PYTEST_LOG.replaceAll('test_total', 'test_tax') }
type PastJob = Parameters<StandIn['addPastRun']>[0][number]

/** A failed job, and how it went on `main`, newest first. */
function failingAfter(
  past: PastJob[],
  { log = PYTEST_LOG, ...changes }: Partial<Run> & { log?: string } = {},
): StandIn {
  const github = new StandIn()
  github.addJob({ name: 'test', log })
  for (const job of past) github.addPastRun([job], changes)
  return github
}

async function explain(github: StandIn, placement?: Placement) {
  const result = await runAction(github, placement)
  const comment = github.comments[0]?.body ?? ''
  return { ...result, comment, whose: comment.split('\n')[4], history: result.report.findings[0].history }
}

describe('a label', () => {
  it('is `new` when the job passes on the base branch, at four requests and a baseline', async () => {
    const github = failingAfter(Array<PastJob>(25).fill(PASS))

    const { history, whose, comment } = await explain(github)

    expect(history).toMatchObject({ label: 'new', runs: [{ id: 499 }, { id: 498 }, { id: 497 }] })
    expect(whose).toMatch(/^New in this change/)
    expect(comment).toContain(`not seen in the last 20 runs on \`main\` ([run 499](${runUrl(499)}/job/`)
    expect(github.count('actions/list-jobs-for-workflow-run')).toBe(1 + 3)
  })

  it('is `new`, not `base-failing`, when the job fails differently there', async () => {
    const { history, outputs } = await explain(failingAfter([OTHER, PASS, PASS]))

    expect([history?.label, outputs.origin]).toEqual(['new', 'change'])
  })

  it("is `base-failing` when the latest run there fails the same way, for a fork's run too", async () => {
    const github = failingAfter([SAME, PASS])
    github.run.headRepository = github.pulls[0].headRepository = 'stranger/shop'

    const { history, whose } = await explain(github, { listener: true })

    expect(history).toMatchObject({ label: 'base-failing', runs: [{ id: 499 }] })
    expect(whose).toMatch(/^Also failing on the base branch.* Wait for it to be fixed there\.$/)
  })

  it('has the origin `base`, with links to the first failing run and to the commits since the last pass', async () => {
    const [passing, breaking] = ['c3'.repeat(20), 'e5'.repeat(20)]
    const github = failingAfter([])
    github.addPastRun([SAME], { headSha: OTHER_SHA })
    github.addPastRun([SAME], { headSha: breaking })
    github.addPastRun([PASS], { headSha: passing })

    const { outputs, whose } = await explain(github)

    expect(outputs.origin).toBe('base')
    expect(whose).toContain(`([first failing run](${runUrl(498)}/job/`)
    expect(whose).toContain(
      `[commits since the last pass](https://github.test/acme/shop/compare/${passing}...${breaking})`,
    )
  })

  it('does not excuse a change that edits a test which is flaky there', async () => {
    const github = failingAfter([PASS, SAME, PASS, SAME])
    github.files = ['tests/test_cart.py']
    github.changedFiles = [{ filename: 'tests/test_cart.py' }]

    const { history, outputs, comment } = await explain(github)

    expect([history?.label, outputs.origin]).toEqual(['flaky', 'change'])
    expect(comment).not.toContain('Re-run')
  })

  it('is `flaky` when the failure comes and goes there', async () => {
    const past = Array.from({ length: 20 }, (_, age) => ([4, 9, 16].includes(age) ? SAME : PASS))

    const { history, whose, comment, outputs } = await explain(failingAfter(past))

    expect(history).toMatchObject({ label: 'flaky', runs: [{ id: 495 }, { id: 490 }, { id: 483 }] })
    expect(whose).toMatch(/^Flaky.* Re-run it\.$/)
    expect(comment).toContain('3 of the last 20 runs')
    expect([outputs.transient, outputs.origin]).toEqual(['false', 'flaky'])
  })

  it('is `flaky` when the same commit passed on another attempt', async () => {
    const github = new StandIn()
    github.addJob(PASS)
    github.rerun()
    github.addJob(SAME)

    const { history, comment } = await explain(github)

    expect(history).toMatchObject({ label: 'flaky', runs: [{ id: 500, attempt: 1 }] })
    expect(comment).toContain('the same commit passed on another attempt ([attempt 1](')
  })

  it('counts only earlier runs for a push to the base branch itself', async () => {
    const github = failingAfter([PASS, PASS, PASS])
    Object.assign(github.run, { event: 'push', branch: 'main' })

    expect((await explain(github)).history).toMatchObject({ label: 'new', base: { runCount: 3 } })
  })
})

describe('no label, and a whole report', () => {
  const SKIPPED = { name: 'test', conclusion: 'skipped' }
  const TERSE = { name: 'test', log: TERSE_LOG }

  it.each([
    ['no history', failingAfter([])],
    ['too little history', failingAfter([PASS, PASS])],
    ["a fork's branch called main", failingAfter([SAME], { headRepository: 'stranger/shop' })],
    ['a pull request from main', failingAfter([SAME], { event: 'pull_request' })],
    ['green runs that skipped the job', failingAfter([SKIPPED, SKIPPED, SKIPPED])],
    ['a bare exit code that comes and goes', failingAfter([TERSE, PASS, TERSE, PASS, TERSE], { log: TERSE_LOG })],
  ])('come of %s', async (_, github) => {
    const { history, report } = await explain(github)

    expect([history, report.partial, report.warnings]).toEqual([undefined, false, []])
  })

  it('come of expired logs', async () => {
    const github = failingAfter([SAME, PASS, PASS, PASS])
    const gone = { status: 410, body: { message: 'Server Error' } }
    github.inject('actions/download-job-logs-for-workflow-run', gone, gone)

    const { history, exitCode, outputs, summary } = await explain(github, { inputs: { 'fail-on': 'error' } })

    expect([history, exitCode, outputs.cause]).toEqual([undefined, 0, 'test.failure'])
    expect(summary).toContain('it has expired')
  })

  it('come of a server error, which is not retried', async () => {
    const github = failingAfter([SAME])
    github.inject('actions/list-workflow-runs', { status: 502 })

    const { history, report } = await explain(github)

    expect([history, report.warnings, github.count('actions/list-workflow-runs')]).toEqual([undefined, [], 1])
  })

  it('come of a cause in an artifact, when the job has failed before', async () => {
    const github = failingAfter([TERSE, PASS, PASS, PASS], { log: TERSE_LOG })
    github.addArtifact({ name: 'test.log', content: PYTEST_LOG })

    const { history, outputs } = await explain(github)

    expect([history, outputs.cause]).toEqual([undefined, 'test.failure'])
  })

  it('come of an uploaded report that labels itself', async () => {
    const { report } = await explain(failingAfter([SAME]))
    const github = failingAfter([], { log: TERSE_LOG })
    github.addArtifact({
      name: 'faultmark-report.json',
      content: renderJson({ ...report, rerun: { number: 1, limit: 1 } }),
    })

    const { history, whose } = await explain(github)

    expect([report.findings[0].history?.label, history]).toEqual(['base-failing', undefined])
    expect(whose).not.toContain('base branch')
  })
})

it('makes at most 30 requests, and with `history: false` only the one for the pull request', async () => {
  const [on, off] = [0, 1].map(() => failingAfter(Array<PastJob>(40).fill(SAME)))

  const { history } = await explain(on)
  await explain(off, { inputs: { history: 'false' } })

  expect(history?.label).toBe('base-failing')
  expect(on.requests.length - off.requests.length).toBe(29)
  expect([off.count('actions/list-workflow-runs'), off.storage.downloads]).toEqual([0, ['test.log']])
})

describe('the baseline', () => {
  const noise = [DNS_ERROR, 'Telemetry is off', 'Checking the ledger']
  const log = jobLog(...noise, 'The ledger is off by 3 cents', '##[error]Process completed with exit code 1.')
  const green = { conclusion: 'success', log: jobLog(...noise, 'Balanced') }

  it.each([
    [
      "the job's last green run",
      (github: StandIn) => github.addPastRun([{ name: 'e2e (arm)', ...green }]),
      'incidental',
    ],
    ['a green leg of its matrix', (github: StandIn) => github.addJob({ name: 'e2e (x86)', ...green }), 'incidental'],
    ['no other job', (github: StandIn) => github.addJob({ name: 'lint (x86)', ...green }), 'cause'],
  ])('is %s', async (_, arrange, role) => {
    const github = new StandIn()
    github.addJob({ name: 'e2e (arm)', log })
    arrange(github)

    const { report } = await runAction(github)

    expect(report.findings.find(({ cause }) => cause === 'network.dns')?.role).toBe(role)
  })
})
