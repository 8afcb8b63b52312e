import { describe, expect, it } from '@jest/globals'
import type { Report } from '../../src/report/report.js'
import { tarGz, zip } from '../support/archives.js'
import { REFUSED_LOG, DNS_LOG, TERSE_LOG, uploadStep } from '../support/github/logs.js'
import { runUrl } from '../support/github/resources.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { minute } from '../support/github/world.js'

const NO_JOB_LOGS = { inputs: { 'job-logs': 'false' } }

function withArtifacts(...names: string[]): StandIn {
  const github = new StandIn()
  github.addJob({ name: 'e2e', log: TERSE_LOG })
  for (const name of names) github.addArtifact({ name, content: DNS_LOG })
  return github
}

describe('an artifact', () => {
  it.each([
    ['a zip', () => zip({ 'out/e2e.log': DNS_LOG }), 'logs/out/e2e.log'],
    ['a zip of a tarball', async () => zip({ 'all.tgz': await tarGz({ 'e2e.log': DNS_LOG }) }), 'logs/all.tgz/e2e.log'],
    ['a bare file', async () => DNS_LOG, 'logs'],
  ])('is read as %s, and its evidence links to it', async (_, content, source) => {
    const github = withArtifacts()
    const { id } = github.addArtifact({ name: 'logs', content: await content() })

    const { report } = await runAction(github)

    expect(report.findings[0]).toMatchObject({ cause: 'network.dns', role: 'cause' })
    expect(report.findings[0].evidence[0]).toMatchObject({ source, url: `${runUrl(500)}/artifacts/${id}` })
  })

  it('that has expired or is corrupt is a warning, and the others are still read', async () => {
    const github = withArtifacts('good-logs')
    github.addArtifact({ name: 'old-logs', content: '', expired: true })
    github.addArtifact({ name: 'bad-logs', content: (await zip({ 'a.log': REFUSED_LOG })).subarray(0, 60) })

    const { report, outputs, exitCode } = await runAction(github)

    expect([exitCode, outputs.cause, report.partial]).toEqual([0, 'network.dns', true])
    expect(report.warnings).toContainEqual(expect.stringMatching(/old-logs.*expired/))
    expect(report.warnings).toContainEqual(expect.stringContaining('bad-logs'))
  })

  it('is found on a later page', async () => {
    const github = withArtifacts(...Array.from({ length: 110 }, (_, index) => `binary-${index}`), 'logs')

    const { outputs } = await runAction(github)

    expect(outputs.cause).toBe('network.dns')
  })
})

describe('the `artifacts` input', () => {
  const LIKELY = ['Pod-LOGS', 'k8s-events', 'junit', 'test-results', 'must-gather', 'diagnostics', 'faultmark-report']

  it.each([
    ['', LIKELY],
    ['!*-gather\n!junit', LIKELY.filter((name) => !['must-gather', 'junit'].includes(name))],
    ['cover*\n  *-events  \n', ['k8s-events', 'coverage']],
    ['*\n!*s', ['junit', 'must-gather', 'faultmark-report', 'coverage']],
    ['none', []],
  ])('%j reads %j', async (artifacts, expected) => {
    const github = withArtifacts(...LIKELY, 'coverage')

    await runAction(github, { inputs: { artifacts, 'job-logs': 'false' } })

    expect(github.storage.downloads.sort()).toEqual([...expected].sort())
  })

  it('leaves out artifacts that the summary then names', async () => {
    const { summary } = await runAction(withArtifacts('logs', 'coverage', 'installer'))

    expect(summary).toMatch(/not read.*`coverage`.*`installer`/)
  })
})

describe("a failed job's artifacts", () => {
  it("are its own, never another leg's or a passing job's", async () => {
    const github = new StandIn()
    const arm = github.addJob({ name: 'e2e (arm)' })
    const x86 = github.addJob({ name: 'e2e (x86)' })
    github.addJob({ name: 'e2e (ppc)', conclusion: 'success' })
    github.addArtifact({ name: 'logs-arm', content: DNS_LOG })
    github.addArtifact({ name: 'logs-x86', content: REFUSED_LOG })
    github.addArtifact({ name: 'logs-ppc', content: REFUSED_LOG })

    const { report, summary } = await runAction(github, NO_JOB_LOGS)

    expect(Object.fromEntries(report.findings.map(({ cause, jobs }) => [cause, jobs]))).toEqual({
      'network.dns': [String(arm.id)],
      'network.connection': [String(x86.id)],
    })
    expect(summary).toMatch(/another job.*`logs-ppc`/)
  })

  it("include one that could be any job's, which is downloaded once", async () => {
    const github = withArtifacts('cluster-events')
    github.addJob({ name: 'upgrade' })

    const { report } = await runAction(github, NO_JOB_LOGS)

    expect(report.findings).toMatchObject([{ cause: 'network.dns', jobs: github.jobs.map(({ id }) => String(id)) }])
    expect(github.storage.downloads).toEqual(['cluster-events'])
  })

  it("leave out an earlier attempt's, whatever their ids", async () => {
    const github = new StandIn()
    github.addArtifact({ name: 'logs', content: DNS_LOG, createdAt: minute(39) })
    github.addArtifact({ name: 'logs', content: REFUSED_LOG })
    github.addArtifact({ name: 'events', content: REFUSED_LOG })
    github.rerun()
    github.addJob({ name: 'e2e', startedAt: minute(30), completedAt: minute(40) })

    const { report } = await runAction(github, NO_JOB_LOGS)

    expect(report.findings).toMatchObject([{ cause: 'network.dns' }])
    expect(github.storage.downloads).toEqual(['logs'])
  })
})

describe("the upload step's output", () => {
  const causesByJob = ({ findings, jobs }: Report) =>
    jobs.map(({ id }) => findings.find((finding) => finding.jobs.includes(id))?.cause)

  it('ties an artifact to its job, whatever their names suggest', async () => {
    const github = new StandIn()
    const first = github.addArtifact({ name: 'logs-1', content: DNS_LOG })
    const second = github.addArtifact({ name: 'logs-2', content: REFUSED_LOG })
    github.addJob({ name: 'e2e (2)', log: TERSE_LOG + uploadStep(first) })
    github.addJob({ name: 'e2e (1)', log: TERSE_LOG + uploadStep(second) })

    const { report } = await runAction(github)

    expect(causesByJob(report)).toEqual(['network.dns', 'network.connection'])
    expect(github.count('actions/download-job-logs-for-workflow-run')).toBe(2)
  })

  it('rules out what a failed job does not name among its uploads', async () => {
    const github = new StandIn()
    const own = github.addArtifact({ name: 'events', content: DNS_LOG })
    github.addArtifact({ name: 'logs', content: REFUSED_LOG })
    github.addJob({ name: 'e2e', log: TERSE_LOG + uploadStep(own) })
    github.addJob({ name: 'unit', conclusion: 'success' })

    await runAction(github)

    expect(github.storage.downloads).toEqual(['e2e.log', 'events'])
  })

  it('is looked up in the log of a passing job that could own an artifact just as well', async () => {
    const github = new StandIn()
    const artifact = github.addArtifact({ name: 'logs', content: REFUSED_LOG })
    github.addJob({ name: 'e2e', log: TERSE_LOG })
    github.addJob({ name: 'unit', conclusion: 'success', log: uploadStep(artifact) })

    const { report, summary } = await runAction(github)

    expect(causesByJob(report)).toEqual(['unknown', undefined])
    expect(summary).toMatch(/another job.*`logs`/)
  })

  it('counts for nothing when it is quoted from another run', async () => {
    const github = new StandIn()
    github.addArtifact({ name: 'logs', content: DNS_LOG })
    github.addJob({ name: 'e2e', log: TERSE_LOG + uploadStep({ id: 7, name: 'logs' }) })

    const { outputs } = await runAction(github)

    expect(outputs.cause).toBe('network.dns')
  })
})
