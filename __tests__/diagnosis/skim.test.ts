import { describe, expect, it } from '@jest/globals'
import { analyse } from '../../src/analysis/analyse.js'
import { InputReader } from '../../src/analysis/input-reader.js'
import { vocabularyOf } from '../../src/analysis/threads/task.js'
import { DEFAULT_CONFIG } from '../../src/config/config.js'
import { parseConfig } from '../../src/config/parse.js'
import { collect } from '../../src/diagnosis/collect/collect.js'
import { HELD_BYTES } from '../../src/diagnosis/collect/skim.js'
import { actionsLog, diagnoseFiles, diagnoseText, inputOf, outline } from '../support/diagnose.js'
import { inChunks } from '../support/records.js'

// Nobody needs this error from a step that passed, so it shows whether the step was read closely.
const NOISE = 'curl: (6) Could not resolve host: mirror.example.com'
const DISK = 'cp: error writing out.tar: No space left on device'
const LOOP = 'Deleting namespace shop\nerror: You must be logged in to the server (Unauthorized)\n'.repeat(3)
const FAILS = { run: './pack', output: DISK, exitCode: 1 }
const passes = (output: string) => ({ run: './prepare', output })
const outlineOf = async (...steps: Parameters<typeof actionsLog>) => outline(await diagnoseText(actionsLog(...steps)))

describe('a step that passed', () => {
  it('is skimmed, and one that failed is not', async () => {
    expect(await outlineOf(passes(NOISE), FAILS, passes(NOISE))).toEqual(['cause resource.disk'])
    expect(await outlineOf({ ...FAILS, output: NOISE })).toEqual(['cause network.dns'])
  })

  it('explains an earlier wait when it prints a crash', async () => {
    const waits = { run: './wait', output: 'The server never became ready', exitCode: 1 }
    const { findings } = await diagnoseText(
      actionsLog(
        waits,
        passes('panic: no routes\n\ngoroutine 1 [running]:\nmain.main()\n\t/app/main.go:9 +0x1d\nexit status 2'),
      ),
    )
    expect(findings[0].title).toContain('no routes')
  })

  it('shows that an earlier teardown loop came to an end', async () => {
    const loops = { run: './clean-up', output: LOOP, exitCode: 1 }
    expect(await outlineOf(loops, passes('namespace "shop" deleted'))).toContain('recovered auth.teardown-loop')
    expect(await outlineOf(loops, passes('done'))).toEqual(['cause auth.teardown-loop'])
  })

  it.each([
    ['auth.teardown-loop', LOOP],
    ['k8s.failed-scheduling', '2m  Warning  FailedScheduling  pod/web-1  0/3 nodes are available: 3 Insufficient cpu.'],
    ['tls.init-failure', 'failed to start: tls: private key does not match public key'],
    ['network.dns', `${NOISE}\nRetrying in 5 s`],
  ])('still shows %s', async (cause, output) => {
    const { findings } = await diagnoseText(actionsLog(passes(output), FAILS))
    expect(findings.map((each) => each.cause)).toEqual(['resource.disk', cause])
  })

  it.each([
    ['pytest', 'test_a.py::test_adds RERUN\ntest_a.py::test_adds PASSED'],
    ['Vitest', '   ✓ adds 3ms (retry x1)'],
    ['gotestsum', 'PASS shop.TestAdds (re-run 1) (0.00s)'],
    ['nextest', '  TRY 2 PASS [   0.004s] shop adds'],
    ['Bazel', '//shop:adds   FLAKY, failed in 1 out of 2 in 0.1s'],
    ['Playwright', '  1 flaky\n    [chromium] › a.spec.ts:3:1 › adds'],
    ['Surefire', '[WARNING] Flakes:\n[WARNING] com.shop.CartTest.adds'],
    ['Gradle', 'CartTest > adds FAILED\n    java.lang.AssertionError\nCartTest > adds PASSED'],
    ['CTest', '1/1 Test #1: adds ....***Failed    0.01 sec\n    Test #1: adds ....   Passed    0.01 sec'],
  ])('still shows a test that %s passed on a retry', async (_, output) => {
    expect(await outlineOf(passes(output), FAILS)).toEqual(['cause resource.disk', 'recovered test.failure'])
  })

  it("still shows a team's own rule", async () => {
    const config = parseConfig(
      "rules:\n  - { id: team.seats, cause: unknown, pattern: 'licence seats? left: 0', title: No seats }",
      'config.yml',
    )
    const inputs = [inputOf('job.log', actionsLog(passes('licence seats left: 0'), FAILS))]
    const { report } = await analyse({ jobs: [{ id: 'job', name: 'job', inputs }] }, new InputReader(config))
    expect(report.findings.map(({ role, title }) => `${role} ${title}`)).toContain('incidental No seats')
  })

  it.each([
    { run: 'exit "$RESULT"', exitCode: 1 },
    { run: './judge', output: 'Failing because an earlier step failed', exitCode: 1 },
  ])('is the verdict when `$run` relays its failure', async (relay) => {
    expect((await outlineOf(passes(NOISE), passes('saved'), relay))[0]).toBe('cause network.dns')
  })

  it('is the verdict when the CI system says that the job failed, and the log does not', async () => {
    const files = { 'job.log': actionsLog(passes(NOISE)) }
    expect(outline(await diagnoseFiles(files, { outcome: 'failed' }))).toEqual(['cause network.dns'])
    expect(outline(await diagnoseFiles(files))).toEqual([])
  })

  it('is read closely in a job that is too long to hold, and skimmed again in the next', async () => {
    const padding = `${'.'.repeat(255)}\n`.repeat(HELD_BYTES / 256)
    const long = actionsLog(passes(NOISE), passes('PADDING'), FAILS).replace('PADDING', padding)
    const next = actionsLog(passes('curl: (7) Failed to connect to cache port 80'), FAILS)
    const { findings } = await diagnoseText(long + next)
    expect(findings.filter(({ role }) => role === 'incidental').map(({ cause }) => cause)).toEqual(['network.dns'])
  })
})

it('keeps the same of several jobs, however their bytes were chunked', async () => {
  const filler = 'copying\n'.repeat(2000)
  const jobs = [
    [passes(filler + NOISE), FAILS],
    [passes(filler + NOISE), { run: 'exit 1', exitCode: 1 }],
    [passes(NOISE + filler)],
  ]
  const log = Buffer.from(jobs.map((steps) => actionsLog(...steps)).join(''))
  const vocabulary = vocabularyOf(DEFAULT_CONFIG)
  const read = (batchBytes?: number) => collect('job.log', inChunks(log, batchBytes), vocabulary, { batchBytes })
  const whole = await read()
  expect(whole.matches.map(({ cause }) => cause)).toEqual(['resource.disk', 'network.dns'])
  expect(await read(999)).toEqual(whole)
})
