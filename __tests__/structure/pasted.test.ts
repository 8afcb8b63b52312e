import { describe, expect, it } from '@jest/globals'
import { diagnoseText, outline } from '../support/diagnose.js'

const lines = (...texts: string[]) => `${texts.join('\n')}\n`
const NOISE = 'curl: (6) Could not resolve host: mirror.example.com'
const DISK = 'tar: a.tar: Cannot write: No space left on device'
const POST = ['Post job cleanup.', 'Cleaning up orphan processes']

describe("a log copied from GitHub's page", () => {
  const script = (run: string) => [`Run ${run}`, `  ${run}`, '  shell: /usr/bin/bash -e {0}']
  const failed = [
    ...script('./fetch || true'),
    NOISE,
    ...script('./pack'),
    DISK,
    'Error: Process completed with exit code 2.',
    ...POST,
  ]
  const TIME = 'Mon, 02 Mar 2026 10:00:02 GMT'

  it.each([
    ['as it is', failed, 8],
    ['with its timestamps', failed.map((line) => `${TIME} ${line}`), 8],
    ['with each timestamp on a line of its own', failed.flatMap((line) => [TIME, line]), 16],
    ['with no-break spaces', failed.map((line) => line.replaceAll(' ', '\u00a0')), 8],
    ['with its groups closed', ['1s', 'Run ./fetch || true', NOISE, '2m 3s', 'Run ./pack', ...failed.slice(7)], 6],
  ])('has its steps %s', async (_, log, line) => {
    const report = await diagnoseText(lines(...log))
    expect(outline(report)).toEqual(['cause resource.disk'])
    expect(report.findings[0].evidence[0]).toMatchObject({ line, step: 'Run ./pack' })
  })

  it("has failed when an action's error ends its step", async () => {
    const report = await diagnoseText(
      lines('Run shop/ledger@v1', '  with:', '    day: 1', 'Error: the ledger is off', ...POST),
    )
    expect(report).toMatchObject({ outcome: 'failed', findings: [{ evidence: [{ line: 4 }] }] })
  })

  it("has passed when the only error is a script's, with no exit code", async () => {
    expect(await diagnoseText(lines(...script('./ci'), 'Error: no cache', ...POST))).toMatchObject({
      outcome: 'passed',
    })
  })
})

describe('a raw Buildkite log', () => {
  const raw = (...texts: string[]) => texts.map((text) => `\x1b_bk;t=1772445600000\x07${text}\r\n`).join('')
  const start = [
    '~~~ Preparing working directory',
    NOISE,
    '~~~ Running commands',
    '\x1b[90m$\x1b[0m ./pack',
    '--- :package: Pack',
  ]
  const exit = ['\x1b[31m🚨 Error: The command exited with status 2\x1b[0m', '^^^ +++']
  const hook = ['~~~ Running global post-command hook', 'error: the cache was not saved']

  it.each([
    ['before', [...exit, ...hook]],
    ['after', [...hook, ...exit]],
  ])('blames the command when its status comes %s the hooks', async (_, end) => {
    const report = await diagnoseText(raw(...start, DISK, ...end))
    expect(outline(report)).toEqual(['cause resource.disk'])
    expect(report.findings[0].evidence[0]).toMatchObject({ line: 6, step: 'Running commands' })
    expect(report.findings[0].evidence[0].text).not.toContain('_bk')
  })

  it('has passed when the agent goes on without a word', async () => {
    expect(await diagnoseText(raw(...start, DISK, ...hook))).toMatchObject({ outcome: 'passed' })
  })
})

it.each(['01-build : compile', 'Build the image (arm64) : compile'])("blames Tekton's [%s]", async (label) => {
  const log = lines(
    `[fetch : clone] ${NOISE}`,
    `[${label}] ${DISK}`,
    'failed to get logs for task build : container step-compile has failed',
  )
  expect((await diagnoseText(log)).findings[0]).toMatchObject({ cause: 'resource.disk', evidence: [{ step: label }] })
})

it('warns of a legacy encoding, and still reads the rest', async () => {
  const report = await diagnoseText(Buffer.from(lines('Größe überschritten', DISK), 'latin1'))
  expect(outline(report)).toEqual(['cause resource.disk'])
  expect(report.warnings).toEqual([expect.stringMatching(/^job\.log: it has 1 line that UTF-8 cannot decode/)])
  expect((await diagnoseText(lines('Größe überschritten', DISK))).warnings).toEqual([])
})

it("does not take a script's own `~~~` group for a phase of the Buildkite agent", async () => {
  const texts = ['~~~ Running commands', '~~~ Running the packer', DISK, '🚨 Error: The command exited with status 1']
  const report = await diagnoseText(lines(...texts.map((text) => `\x1b_bk;t=1700000000000\x07${text}`)))
  expect(outline(report)).toEqual(['cause resource.disk'])
  expect(report.findings[0].evidence[0].step).toBe('Running commands')
})
