import { beforeAll, describe, expect, it } from '@jest/globals'
import type { Finding, Report } from '../../src/report/report.js'
import { expectOnlyOwnMarkup } from '../report/gfm.js'
import { zip } from '../support/archives.js'
import { DNS_ERROR, DNS_LOG, PYTEST_LOG, REFUSED_LOG, TERSE_LOG } from '../support/github/logs.js'
import { runUrl } from '../support/github/resources.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { minute, type Artifact } from '../support/github/world.js'
import { TOKENS } from '../support/secrets.js'

const ARM = { id: 1, name: 'e2e (arm)' }
const X86 = { id: 2, name: 'e2e (x86)' }
const NO_JOB_LOGS = { inputs: { 'job-logs': 'false' } }

/** What the action really wrote in the failed leg `e2e (arm)`. */
let legReport: Report

beforeAll(async () => {
  const job = { ...ARM, key: 'e2e', status: 'failure', matrixSize: 2 }
  const result = await runAction(new StandIn(), { job, inputs: { paths: 'e2e.log' }, files: { 'e2e.log': DNS_LOG } })
  legReport = result.report
})

function reportOfLeg({ id, name }: typeof ARM, changes: Partial<Record<keyof Finding, unknown>> = {}): object {
  const findings = [{ ...legReport.findings[0], jobs: [String(id)], ...changes }]
  return { ...legReport, jobs: [{ id: String(id), name, outcome: 'failed' }], findings }
}

async function upload(github: StandIn, name: string, report: object | string, at = minute(9)): Promise<Artifact> {
  const json = typeof report === 'string' ? report : JSON.stringify(report)
  return github.addArtifact({ name, content: await zip({ 'faultmark-report.json': json }), createdAt: at })
}

describe("a last job merges the legs' reports", () => {
  it('into one entry for each cause, at two requests a job for a full matrix', async () => {
    const github = new StandIn()
    for (let id = 1; id <= 256; id++) {
      const leg = github.addJob({ id, name: `e2e (${id})`, log: TERSE_LOG })
      // Named by `strategy.job-index`, so each name suggests the wrong job.
      await upload(github, `faultmark-${id - 1}`, reportOfLeg(leg))
    }

    const { report, outputs } = await runAction(github)

    expect(report).toMatchObject({ findings: [{ cause: 'network.dns', count: 256 }], warnings: [] })
    expect(outputs.fingerprint).toBe(legReport.findings[0].fingerprint)
    expect(github.comments[0].body).toContain('256 jobs')
    expect(github.requests.length).toBeLessThan(2 * 256 + 20)
  })

  it('keeping their evidence, which links to the artifact, and saying whose words they are', async () => {
    const github = new StandIn()
    github.addJob(ARM)
    const { id } = github.addArtifact({ name: 'faultmark.json', content: JSON.stringify(legReport) })

    const { report } = await runAction(github, { inputs: { 'job-logs': 'false', 'fail-on': 'error' } })

    const [{ summary, evidence, ...rest }] = legReport.findings
    expect(report.findings).toEqual([
      {
        ...rest,
        summary: `According to the job's own report: ${summary}`,
        evidence: [{ ...evidence[0], url: `${runUrl(500)}/artifacts/${id}` }],
      },
    ])
    expect(github.comments[0].body).not.toContain('nothing to read')
  })

  it.each([
    ['says the same', DNS_LOG, {}, ['network.dns']],
    ['shows another cause', PYTEST_LOG, { confidence: 'high' }, ['network.dns', 'test.failure']],
    ['knows better', REFUSED_LOG, { cause: 'unknown', confidence: 'low' }, ['network.connection']],
  ])("with the job's log when that %s", async (_, log, changes, causes) => {
    const github = new StandIn()
    github.addJob({ ...ARM, log })
    await upload(github, 'faultmark-arm', reportOfLeg(ARM, changes))

    const { report } = await runAction(github)

    expect(report.findings.map(({ cause, count }) => [cause, count])).toEqual(causes.map((cause) => [cause, 1]))
  })

  it('by the name of the artifact when a leg could not tell which job it was', async () => {
    const github = new StandIn()
    for (const leg of [ARM, X86]) github.addJob(leg)
    await upload(github, 'faultmark-x86', reportOfLeg({ id: 0, name: 'e2e' }))

    const { report } = await runAction(github, NO_JOB_LOGS)

    expect(report.findings.find(({ cause }) => cause === 'network.dns')?.jobs).toEqual([String(X86.id)])
  })

  it("but not a passing job's, nor one from before a job was run again", async () => {
    const github = new StandIn()
    github.rerun()
    github.addJob({ ...ARM, id: 11, startedAt: minute(30), completedAt: minute(40) })
    github.addJob({ ...X86, conclusion: 'success' })
    github.addJob({ name: 'lint' })
    await upload(github, 'faultmark-arm', reportOfLeg(ARM))
    await upload(github, 'faultmark-x86', reportOfLeg(X86))

    const { report } = await runAction(github, NO_JOB_LOGS)

    expect(github.storage.downloads).toHaveLength(2)
    expect(report.findings.map(({ cause }) => cause)).toEqual(['unknown'])
  })

  it('and passes on what a leg could not read', async () => {
    const github = new StandIn()
    github.addJob(ARM)
    await upload(github, 'faultmark-arm', { ...legReport, partial: true, warnings: ['Could not read pods.log.'] })

    const { report } = await runAction(github, NO_JOB_LOGS)

    expect(report).toMatchObject({ partial: true, warnings: [expect.stringMatching(/faultmark-arm.*pods\.log/)] })
  })
})

describe('an uploaded report is untrusted', () => {
  it('so an invalid one is a warning that says why, and is not read as a log', async () => {
    const github = new StandIn()
    github.addJob({ ...ARM, log: REFUSED_LOG })
    const reasons: [object | string, string][] = [
      [JSON.stringify(legReport).slice(0, -9), 'it is not valid JSON'],
      ['[]', 'it is not a JSON object'],
      [{ ...legReport, version: 2 }, 'its `version` is missing or invalid'],
      [reportOfLeg(ARM, { cause: '$(id)' }), 'its `findings.0.cause` is missing or invalid'],
      [reportOfLeg(ARM, { count: -1 }), 'its `findings.0.count` is missing or invalid'],
      [reportOfLeg(ARM, { summary: 'x'.repeat(5 * 1024 * 1024) }), 'it is larger than 4 MiB'],
      [{ ...legReport, run: { ...legReport.run, id: 499 } }, 'it is about another run'],
    ]
    for (const [index, [report]] of reasons.entries()) await upload(github, `faultmark-${index}`, report)

    const { report, exitCode } = await runAction(github)

    expect([exitCode, report.partial]).toEqual([0, true])
    expect(report.findings).toMatchObject([{ cause: 'network.connection' }])
    expect(report.warnings).toEqual(
      reasons.map(([, reason], index) => expect.stringMatching(new RegExp(`faultmark-${index}/.*: ${reason}`))),
    )
  })

  it('so it is redacted again, and brings no markup, link, file, field or shell syntax', async () => {
    const github = new StandIn()
    github.addJob(ARM)
    const text = `${TOKENS['GitHub token']} @octocat ![x](https://evil.test/x.png) </details> ##[error]x `
    const [evidence] = legReport.findings[0].evidence
    const forged = reportOfLeg(ARM, {
      ...{ rule: text, title: text, summary: text, advice: text.repeat(500), tests: [text] },
      fingerprint: '$(touch pwned)',
      location: { path: 'not/in/the/repository.py', line: 1 },
      evidence: [{ ...evidence, source: text, step: text, text: `${DNS_ERROR} ${text}`, url: 'https://evil.test' }],
    })
    await upload(github, 'faultmark-arm', { ...forged, warnings: [text], extra: 'smuggled' })

    const { report, outputs, summary, log } = await runAction(github, NO_JOB_LOGS)

    expect(outputs).toMatchObject({ cause: 'network.dns', fingerprint: expect.stringMatching(/^[0-9a-f]{16}$/) })
    expect(JSON.stringify([report, outputs, summary, log, github.comments, github.checks])).not.toMatch(/ghs_|smuggled/)
    expect(report.findings[0].advice.length).toBeLessThanOrEqual(1000)
    expect(github.checks[0].annotations).toMatchObject([{ path: '.github/workflows/ci.yml' }])
    expect(log).not.toContain('##[')
    expectOnlyOwnMarkup(summary, runUrl(500))
  })
})
