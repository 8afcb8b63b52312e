import { expect, test } from '@jest/globals'
import { parseAddress } from '../../src/cli/remote/address.js'
import { parseReport } from '../../src/report/parse.js'
import { causesOf } from '../../src/report/report.js'
import { DNS_LOG, PYTEST_LOG, REFUSED_LOG } from '../support/github/logs.js'
import { StandIn } from '../support/github/stand-in.js'
import { HEAD_SHA, OTHER_SHA, SERVER_URL, type Run } from '../support/github/world.js'
import { faultmark } from './remote.js'

const PULL = `${SERVER_URL}/acme/shop/pull/12`

/** A run of the pull request's head, older than those added before. With no log it has passed. */
function addRun(github: StandIn, workflow: string, log: string | undefined, changes: Partial<Run> = {}) {
  const onHead = { event: 'pull_request', branch: 'fix-cart', headSha: HEAD_SHA }
  const job = { name: 'test', log, conclusion: log === undefined ? 'success' : 'failure' }
  github.addPastRun([job], { ...onHead, workflow, path: `.github/workflows/${workflow}.yml`, ...changes })
}

function green() {
  const github = new StandIn()
  github.run.conclusion = 'success'
  github.addJob({ name: 'test', conclusion: 'success' })
  return github
}

test.each(['', '/', '/files', '/checks?check_run_id=7', '/commits/abc', '?w=1', '#issuecomment-1'])(
  'a pull request is known with "%s" after its address',
  (ending) => {
    const repository = { owner: 'acme', repo: 'shop' }
    expect(parseAddress(PULL + ending)).toEqual({ host: 'github.test', repository, pullNumber: 12 })
  },
)

test("explains the latest run of each workflow on a pull request's head, in one report", async () => {
  const github = new StandIn()
  github.addJob({ name: 'test', log: DNS_LOG })
  addRun(github, 'Unit', PYTEST_LOG, { headSha: OTHER_SHA })
  addRun(github, 'Unit', PYTEST_LOG, { branch: 'same-commit' })
  addRun(github, 'Unit', undefined)
  addRun(github, 'Unit', PYTEST_LOG)
  addRun(github, 'Deploy', undefined, { event: 'push' })
  addRun(github, 'Deploy', REFUSED_LOG)
  addRun(github, 'Docs', DNS_LOG, { conclusion: null })

  const { status, stdout } = await faultmark(github, [`${PULL}/files`, '--format=json', '--fail-on=cause'])

  const report = parseReport(stdout)
  const nameOf = (id: string) => report.jobs.find((job) => job.id === id)?.name
  expect(causesOf(report).map(({ cause, jobs }) => [cause, jobs.map(nameOf)])).toEqual([
    ['network.dns', ['CI / test', 'Docs / test']],
    ['network.connection', ['Deploy / test']],
  ])
  expect(report).toMatchObject({ outcome: 'failed', partial: false, run: { id: 500 } })
  expect(report.warnings).toEqual([expect.stringMatching(/^`Docs` is still going: \S+\/runs\/493$/)])
  expect(status).toBe(1)
  expect(github.requests.filter((operation) => !/\/(?:get|list|download|compare)/.test(operation))).toEqual([])
})

test("judges a fork's run by the diff of the pull request that was named", async () => {
  const github = new StandIn()
  // By its branch alone, the run would be taken for the first one's.
  const fromFork = { ...github.pulls[0], headRepository: 'other/shop' }
  github.pulls = [{ ...fromFork, number: 11 }, fromFork]
  github.run.headRepository = fromFork.headRepository
  github.files = ['tests/test_cart.py']
  github.changedFiles = [{ filename: 'tests/test_cart.py' }]
  github.addJob({ name: 'test', log: PYTEST_LOG })

  const { stdout } = await faultmark(github, [PULL, '--format=json'])

  expect(parseReport(stdout).findings[0].origin?.kind).toBe('change')
  expect(github.count('pulls/list')).toBe(0)
})

test('reads ten runs at most, and names the rest', async () => {
  const github = green()
  for (let count = 1; count <= 11; count++) addRun(github, `W${count}`, DNS_LOG)
  const { stdout, stderr } = await faultmark(github, [PULL, '--format=markdown'])
  expect(stdout).toContain('W1 / test')
  expect(stdout).toContain('may be incomplete')
  expect(stderr).toContain('1 more run went unread: `W11`')
  expect(github.count('actions/download-job-logs-for-workflow-run')).toBe(10)
})

test('says that all passed, but not while a run is going', async () => {
  const github = green()
  expect(await faultmark(github, [PULL])).toEqual({ status: 0, stdout: 'Passed. No failure was found.\n', stderr: '' })

  addRun(github, 'Slow', undefined, { conclusion: null })
  expect(await faultmark(github, [PULL])).toEqual({
    status: 0,
    stdout: expect.stringContaining('Outcome unknown'),
    stderr: expect.stringMatching(/No job has been seen to fail on commit a1a1a1a.\n.*`Slow` is still going/),
  })
})

test.each([
  [[`${PULL}3`], 'pull request 123 could not be read: it does not exist'],
  [[PULL], 'no workflow has run on commit b2b2b2b'],
  [[PULL, 'job.log'], 'files belong to one run'],
])('%j is refused', async (args, reason) => {
  const github = green()
  github.pulls[0].headSha = OTHER_SHA
  expect(await faultmark(github, args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) })
})
