import { expect, it } from '@jest/globals'
import { actionsLog, diagnoseFiles, inputOf, outline } from '../support/diagnose.js'

const step = (output: string[], exitCode?: number) =>
  actionsLog({ run: './ci.sh', output: output.join('\n'), exitCode })
const compared = (failing: string[], passing: string[]) =>
  diagnoseFiles({ 'job.log': step(failing, 1) }, { baseline: [inputOf('green.log', step(passing))] })

it('blames no error that the job prints when it passes, whatever its ids and times', async () => {
  const noise = (port: number) =>
    `10:00:${port % 60} error: telemetry: dial tcp 10.0.0.9:${port}: connect: connection refused`
  const failing = ['the ledger is off by 3 cents', noise(41234)]
  expect(outline(await diagnoseFiles({ 'job.log': step(failing, 1) }))).toEqual(['cause network.connection'])

  const report = await compared(failing, [noise(39012)])
  expect(outline(report)).toEqual(['cause unknown', 'incidental network.connection'])
  expect(report.findings[0].evidence[0].text).toBe('the ledger is off by 3 cents')
  expect(report.findings[1].summary).toContain('prints this when it passes too')
})

it('finds the one new line above a routine ending', async () => {
  const routine = Array.from({ length: 40 }, (_, item) => `removed scratch table t${item}`)
  const report = await compared(['migration 12 has no way down', ...routine], ['all migrations reversible', ...routine])
  expect(report.findings[0].evidence[0].text).toBe('migration 12 has no way down')
})

it('tells a count of none from a count of some', async () => {
  const report = await compared(['orphans left: 7', 'bye'], ['orphans left: 0', 'bye'])
  expect(report.findings[0].evidence[0].text).toBe('orphans left: 7')
})

it('still blames a failed test', async () => {
  const failed = ['FAILED tests/test_a.py::test_2 - assert 3 == 4', '1 failed in 0.1s']
  expect(outline(await compared(failed, failed))).toEqual(['cause test.failure'])
})

it('goes on without a baseline that cannot be read', async () => {
  const baseline = [inputOf('green.gz', Buffer.from([0x1f, 0x8b, 0x08]))]
  const report = await diagnoseFiles({ 'job.log': step(['error: the index is corrupt'], 1) }, { baseline })
  expect(report).toMatchObject({ partial: false, warnings: [expect.stringMatching(/^Baseline: .*green\.gz/)] })
  expect(outline(report)).toEqual(['cause unknown'])
})
