import { beforeAll, describe, expect, it } from '@jest/globals'
import { REFUSED_LOG, DNS_ERROR, DNS_LOG, PYTEST_LOG } from '../support/github/logs.js'
import { commentUrl, runUrl } from '../support/github/resources.js'
import { MANIFEST, runAction, type ActionResult } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { BOT, HEAD_SHA, PULL_NUMBER, TOKEN } from '../support/github/world.js'

describe('a last job with no inputs, after one job has failed', () => {
  const github = new StandIn()
  github.addJob({ name: 'lint', conclusion: 'success', log: REFUSED_LOG })
  const failed = github.addJob({ name: 'e2e', log: DNS_LOG })
  let result: ActionResult

  beforeAll(async () => {
    result = await runAction(github)
  })

  it("reads the failed job's log and no other", () => {
    expect(github.storage.downloads).toEqual(['e2e.log'])
  })

  it('reports on the run and its other jobs', () => {
    expect(result.report).toMatchObject({
      outcome: 'failed',
      partial: false,
      run: { id: 500, attempt: 1, workflow: 'CI', headSha: HEAD_SHA, url: runUrl(500) },
      jobs: [
        { name: 'lint', outcome: 'passed' },
        { name: 'e2e', outcome: 'failed' },
      ],
      findings: [{ cause: 'network.dns', role: 'cause', jobs: [String(failed.id)] }],
      warnings: [],
    })
  })

  it('comments with the evidence and a link to its place in the log', () => {
    expect(github.comments).toMatchObject([{ pullNumber: PULL_NUMBER, author: BOT }])
    expect(github.comments[0].body).toContain(DNS_ERROR)
    expect(github.comments[0].body).toContain(`${runUrl(500)}/job/${failed.id}#step:1:`)
  })

  it("puts a neutral check on the pull request's head, annotating the workflow file", () => {
    expect(github.checks).toMatchObject([
      {
        name: 'faultmark',
        headSha: HEAD_SHA,
        conclusion: 'neutral',
        title: result.report.findings[0].title,
        annotations: [{ path: '.github/workflows/ci.yml', start_line: 1, annotation_level: 'failure' }],
      },
    ])
  })

  it('writes the summary', () => {
    expect(result.summary).toContain(DNS_ERROR)
  })

  it('sets every output that action.yml declares', () => {
    const [{ title, transient, fingerprint }] = result.report.findings

    expect(Object.keys(result.outputs).sort()).toEqual(Object.keys(MANIFEST.outputs).sort())
    expect(result.outputs).toMatchObject({
      cause: 'network.dns',
      title,
      transient: String(transient),
      fingerprint,
      'comment-url': commentUrl(github.comments[0]),
    })
  })

  it('passes, and prints no workflow command, token or signed URL', () => {
    expect(result.exitCode).toBe(0)
    expect(result.log).toContain(DNS_ERROR)
    expect(result.log).not.toMatch(new RegExp(`^\\s*::|##\\[|${TOKEN}|sig=`, 'm'))
  })
})

describe('a last job after a large matrix', () => {
  it('reads every page of jobs, at one request a failed job, and groups them by cause', async () => {
    const github = new StandIn()
    for (let leg = 0; leg < 256; leg++) github.addJob({ name: `e2e (${leg})`, log: leg < 6 ? PYTEST_LOG : DNS_LOG })

    const { report, outputs } = await runAction(github)

    expect(report.findings.map(({ cause, jobs }) => [cause, jobs.length])).toEqual([
      ['network.dns', 250],
      ['test.failure', 6],
    ])
    expect(outputs).toMatchObject({ cause: 'network.dns', transient: 'false' })
    expect(github.requests.length).toBeLessThan(256 + 16)
    expect(github.storage.mostAtOnce).toBeLessThanOrEqual(4)
    expect(github.comments[0].body).toContain('`e2e`, 250 legs')
  })
})

describe('a job that ended with no failed step', () => {
  it('has failed if it was cancelled for taking too long, and not if fail-fast cancelled it', async () => {
    const github = new StandIn()
    const annotations = ['The job has exceeded the maximum execution time of 1h0m0s']
    const slow = github.addJob({ name: 'e2e (arm)', conclusion: 'cancelled', annotations, log: 'Waiting...\n' })
    github.addJob({
      name: 'e2e (x86)',
      conclusion: 'cancelled',
      annotations: ['The operation was canceled.'],
      log: DNS_LOG,
    })

    const { report } = await runAction(github)

    expect(report.findings).toMatchObject([{ cause: 'runner.timeout', role: 'cause', jobs: [String(slow.id)] }])
    expect(report.findings[0].evidence[0].text).toContain(annotations[0])
    expect(github.storage.downloads).toEqual(['e2e (arm).log'])
  })

  it('is explained from its annotations when it left no log', async () => {
    const github = new StandIn()
    const annotations = ['The self-hosted runner lost communication with the server. Verify the machine is running.']
    github.addJob({ name: 'e2e', steps: [], annotations })

    const { report } = await runAction(github)

    expect(report.findings[0].cause).toBe('runner.lost')
    expect(report.findings[0].evidence).toMatchObject([
      { source: 'e2e annotations', text: expect.stringContaining(annotations[0]) },
    ])
    expect(report.warnings).toEqual([expect.stringMatching(/e2e\.log.*404/)])
    expect(github.count('actions/download-job-logs-for-workflow-run')).toBe(4)
  })
})

describe('a job that no runner picked up', () => {
  it.each(['failure', 'cancelled'])('has lost its runner, when GitHub concludes %s', async (conclusion) => {
    const github = new StandIn()
    const annotations = ['The job was not acquired by Runner of type hosted even after multiple attempts']
    github.addJob({ name: 'e2e', conclusion, steps: [], annotations })

    const { outputs } = await runAction(github, { inputs: { 'job-logs': 'false' } })

    expect(outputs.cause).toBe('runner.lost')
  })
})

describe('a job that left no log although a step failed', () => {
  it('is explained from its annotations', async () => {
    const github = new StandIn()
    const annotations = ['The hosted runner lost communication with the server.']
    github.addJob({ name: 'e2e', annotations })
    github.inject('actions/download-job-logs-for-workflow-run', { status: 410, body: { message: 'Server Error' } })

    const { report } = await runAction(github)

    expect(report.findings).toMatchObject([{ cause: 'runner.lost', evidence: [{ source: 'e2e annotations' }] }])
  })
})
