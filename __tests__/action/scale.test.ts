import { describe, expect, it } from '@jest/globals'
import { zip } from '../support/archives.js'
import { fixture } from '../support/diagnose.js'
import { DNS_ERROR, DNS_LOG, jobLog, TERSE_LOG, uploadStep } from '../support/github/logs.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { minute, type Job } from '../support/github/world.js'

/** A low limit makes a few small files as heavy as hundreds of large ones. */
const LOW_LIMIT = { files: { '.github/faultmark.yml': 'limits:\n  findings: 200' } }
// Digits would fold into one finding.
const wordOf = (number: number) => String(number).replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)])

function withLegs(count: number, job: Partial<Job>): StandIn {
  const github = new StandIn()
  for (let leg = 0; leg < count; leg++) github.addJob({ name: `e2e (${leg})`, ...job })
  return github
}

describe('many legs', () => {
  it('get the verdict that one gets from its artifact', async () => {
    const github = withLegs(100, { log: TERSE_LOG })
    const content = fixture('logs/cluster-events.log')
    const archive = await zip({ 'events.txt': content })
    for (let leg = 0; leg < 100; leg++) github.addArtifact({ name: `events-${leg}`, content: archive })

    const { report } = await runAction(github, LOW_LIMIT)

    const causes = report.findings.filter(({ role }) => role === 'cause')
    expect(causes.map(({ cause, jobs }) => [cause, jobs.length])).toEqual([['k8s.crash-loop', 100]])
    expect(report.warnings).toEqual([])
  })

  it('keep their own artifacts and all their errors when their logs are too heavy to hold', async () => {
    const github = new StandIn()
    const errors = Array.from(
      { length: 100 },
      (_, number) => `curl: (6) Could not resolve host: ${wordOf(number)}.test`,
    )
    for (let leg = 0; leg < 16; leg++) {
      const artifact = github.addArtifact({ name: `logs-${wordOf(leg)}`, content: 'Nothing of note.' })
      github.addJob({ name: `e2e (${leg})`, log: jobLog(...errors) + TERSE_LOG + uploadStep(artifact) })
    }

    const { report } = await runAction(github, LOW_LIMIT)

    expect(report.warnings).toEqual([])
    expect(report.findings.map(({ jobs }) => jobs.length)).toEqual(report.findings.map(() => 16))
    expect(github.count('actions/download-artifact')).toBe(16)
  })
})

describe("the hour's requests", () => {
  it.each([20, 90])('are not spent on reading when %i are left, and the verdict leads', async (left) => {
    const github = withLegs(100, { log: DNS_LOG })
    github.requestsLeft = left

    const { report, outputs, summary } = await runAction(github)

    expect([outputs.cause, report.partial, github.checks.length]).toEqual(['network.dns', true, 1])
    expect(github.comments[0].body).toContain(DNS_ERROR)
    expect(summary).toContain('kept for publishing')
    expect(github.requestsLeft).toBeGreaterThanOrEqual(left / 4)
  })

  it('go to a few of the legs that fail-fast cancelled, and still find the jobs that timed out', async () => {
    const github = withLegs(253, { conclusion: 'cancelled', startedAt: minute(5) })
    const timedOut = {
      conclusion: 'cancelled',
      annotations: ['The job has exceeded the maximum execution time of 10m0s'],
    }
    const slow = [
      github.addJob({ name: 'e2e (slow)', ...timedOut, log: 'Waiting\n' }),
      github.addJob({ name: 'e2e (short)', ...timedOut, log: 'Waiting\n', completedAt: minute(2) }),
      github.addJob({ name: 'docs', ...timedOut, log: 'Waiting\n', startedAt: minute(8) }),
    ]

    const { report } = await runAction(github)

    expect(report.findings).toMatchObject([{ cause: 'runner.timeout', jobs: slow.map(({ id }) => String(id)) }])
    expect(github.count('checks/list-annotations')).toBeLessThanOrEqual(12)
  })

  it('go about once to each missing log', async () => {
    const github = withLegs(256, {})

    await runAction(github)

    expect(github.requests.length).toBeLessThan(256 + 45)
    expect(github.comments).toHaveLength(1)
  })
})

it('gives up silent storage within its 150 seconds, however many logs are left', async () => {
  const github = withLegs(12, { log: DNS_LOG })
  github.storage.outage = 'never answered'
  // On this clock the ten seconds of one silence are 140.
  const fastClock = 'const{now}=Date,start=now();Date.now=()=>start+(now()-start)*14'

  const { summary } = await runAction(github, { env: { NODE_OPTIONS: `--import=data:text/javascript,${fastClock}` } })

  expect([github.storage.downloads.length, github.comments.length]).toEqual([4, 1])
  expect(summary).toContain('too long a wait')
})
