import { expect, test } from '@jest/globals'
import { parseAddress } from '../../src/cli/remote/address.js'
import { Server } from '../../src/cli/remote/server.js'
import { zip } from '../support/archives.js'
import { programsFolder } from '../support/command-line.js'
import { DNS_LOG, REFUSED_LOG, TERSE_LOG } from '../support/github/logs.js'
import { serveOnLoopback } from '../support/github/loopback.js'
import { StandIn } from '../support/github/stand-in.js'
import { minute, SERVER_URL, TOKEN } from '../support/github/world.js'
import { faultmark } from './remote.js'

const RUN_PATH = '/acme/shop/actions/runs/500'

test("explains a run from its jobs' logs and artifacts, and posts nothing", async () => {
  const github = new StandIn()
  github.addJob({ name: 'lint', log: DNS_LOG })
  github.addJob({ name: 'e2e', log: TERSE_LOG })
  github.addArtifact({ name: 'e2e-logs', content: await zip({ 'app.log': REFUSED_LOG }) })

  const { status, stdout } = await faultmark(github, [`${SERVER_URL}${RUN_PATH}?pr=12`, '--format=json'])

  expect(status).toBe(0)
  expect(JSON.parse(stdout)).toMatchObject({
    run: { id: 500 },
    findings: [{ cause: 'network.dns' }, { cause: 'network.connection' }],
  })
  expect(github.requests.filter((operation) => !/\/(?:get|list|download)/.test(operation))).toEqual([])
})

test("finds the base branch's runs whatever the case of the repository's name in the address", async () => {
  const github = new StandIn()
  github.addJob({ name: 'lint', log: DNS_LOG })
  github.addPastRun([{ name: 'lint', log: DNS_LOG }])

  const { stdout } = await faultmark(github, [`${SERVER_URL}/Acme/Shop/actions/runs/500?pr=12`, '--format=json'])

  expect(JSON.parse(stdout)).toMatchObject({ findings: [{ origin: { kind: 'base' } }] })
})

test("a job's address means that job, without the others' artifacts", async () => {
  const github = new StandIn()
  github.addJob({ name: 'lint', log: DNS_LOG })
  github.addJob({ name: 'e2e', log: TERSE_LOG })
  github.addJob({ name: 'docs', conclusion: 'success' })
  github.addArtifact({ name: 'e2e-logs', content: await zip({ 'app.log': REFUSED_LOG }) })
  const reportOf = async (job: number) =>
    JSON.parse(
      (await faultmark(github, [`${SERVER_URL}${RUN_PATH}/job/${job}?pr=12#step:1:2`, '--format=json'])).stdout,
    )

  expect(await reportOf(1000)).toMatchObject({ jobs: [{ name: 'lint' }], findings: [{ cause: 'network.dns' }] })
  expect(await reportOf(1002)).toMatchObject({ outcome: 'passed', jobs: [{ name: 'docs' }], findings: [] })
})

test.each(['/attempts/1', '/job/1000'])('%s means the first attempt, with the artifacts of its time', async (part) => {
  const github = new StandIn()
  github.addJob({ name: 'e2e', log: TERSE_LOG })
  github.addArtifact({ name: 'logs', content: await zip({ 'app.log': REFUSED_LOG }) })
  github.rerun()
  github.addJob({ name: 'e2e', log: TERSE_LOG, startedAt: minute(20), completedAt: minute(30) })
  github.addArtifact({ name: 'logs', content: await zip({ 'app.log': DNS_LOG }), createdAt: minute(29) })

  const { stdout } = await faultmark(github, [SERVER_URL + RUN_PATH + part, '--format=json'])

  expect(JSON.parse(stdout)).toMatchObject({
    run: { attempt: 1 },
    jobs: [{ id: '1000' }],
    findings: [{ cause: 'network.connection' }],
    warnings: ['This is attempt 1. The latest, attempt 2, failed.'],
  })
})

test("a run's address means its latest attempt, and says when that passed", async () => {
  const github = new StandIn()
  github.addJob({ name: 'lint', log: DNS_LOG })
  Object.assign(github.run, { conclusion: 'success', attempt: 2 })
  github.addJob({ name: 'lint', conclusion: 'success' })
  expect(await faultmark(github, [SERVER_URL + RUN_PATH], { GH_TOKEN: '', GITHUB_TOKEN: TOKEN })).toEqual({
    status: 0,
    stdout: expect.stringContaining('Passed'),
    stderr: '',
  })
})

// As the real one does, it prefers a variable to the login that it has stored.
const GH = `[ "$*" = 'auth token --hostname github.test' ] && echo "\${GH_ENTERPRISE_TOKEN:-${TOKEN}}"`
const WITH_GH = { GH_TOKEN: '', GITHUB_SERVER_URL: SERVER_URL, PATH: programsFolder({ gh: GH }) }

test("with no token variable, takes gh's login for the host", async () => {
  const github = new StandIn()
  github.addJob({ name: 'lint', log: DNS_LOG })
  const { stdout } = await faultmark(github, [SERVER_URL + RUN_PATH], { ...WITH_GH, GH_ENTERPRISE_TOKEN: 'other' })
  expect(stdout).toContain('network.dns')
})

test('sends nothing to the host in the address', async () => {
  let visits = 0
  const other = await serveOnLoopback((_, response) => void response.end(String(++visits)))
  const github = new StandIn()
  github.addJob({ name: 'lint', log: DNS_LOG })
  const { status } = await faultmark(github, [`http://127.0.0.1:${other.port}${RUN_PATH}`]).finally(() => other.close())
  expect([status, visits]).toEqual([0, 0])
})

test("with no host configured, takes only github.com's runs", async () => {
  const connect = (origin: string) => new Server({ GH_TOKEN: TOKEN }).connectTo(parseAddress(origin + RUN_PATH))
  expect((await connect('https://github.com')).apiUrl).toBe('https://api.github.com')
  await expect(connect('https://github.com@other.test')).rejects.toThrow('is on other.test')
})

test.each([
  ['/acme/shop/issues/12', {}, "a run's address looks like"],
  [RUN_PATH, { GH_TOKEN: '' }, 'set GH_TOKEN or GITHUB_TOKEN'],
  // The address's host has a login, but the API is another's.
  [RUN_PATH, { ...WITH_GH, GITHUB_SERVER_URL: '' }, 'gh auth login --hostname 127.0.0.1'],
  [RUN_PATH, { GH_TOKEN: '', PATH: programsFolder({ gh: 'exec /bin/sleep 100' }) }, 'set GH_TOKEN or GITHUB_TOKEN'],
  [RUN_PATH, { ...WITH_GH, GH_TOKEN: 'wrong' }, 'Bad credentials'],
  [RUN_PATH, { GITHUB_SERVER_URL: 'https://other.test' }, 'not on https://other.test'],
  [`${RUN_PATH}/attempts/2`, {}, 'attempt 2 of run 500 could not be read: it does not exist'],
  [`${RUN_PATH}/job/7`, {}, 'job 7 could not be read: it does not exist'],
  [`${RUN_PATH}1`, {}, 'run 5001 could not be read: it does not exist'],
])('%s with %j is refused', async (path, variables, reason) => {
  const result = await faultmark(new StandIn(), [SERVER_URL + path], variables)
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) })
})
