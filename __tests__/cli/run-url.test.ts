import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, test } from '@jest/globals'
import { parseRunAddress } from '../../src/cli/run-address.js'
import { zip } from '../support/archives.js'
import { CLI_BUNDLE, folderWith } from '../support/command-line.js'
import { DNS_LOG, REFUSED_LOG, TERSE_LOG } from '../support/github/logs.js'
import { serveOnLoopback } from '../support/github/loopback.js'
import { StandIn } from '../support/github/stand-in.js'
import { SERVER_URL, TOKEN } from '../support/github/world.js'

const RUN_PATH = '/acme/shop/actions/runs/500'
const cwd = folderWith()

function faultmark(github: StandIn, args: string[], variables: NodeJS.ProcessEnv = {}) {
  return github.serve(async (apiUrl) => {
    const env = { GITHUB_API_URL: apiUrl, GH_TOKEN: TOKEN, ...variables }
    const child = spawn(process.execPath, [CLI_BUNDLE, ...args], { cwd, env })
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
    return { status, stdout, stderr }
  })
}

test("explains a run from its jobs' logs and artifacts, and posts nothing", async () => {
  const github = new StandIn()
  github.addJob({ name: 'lint', log: DNS_LOG })
  github.addJob({ name: 'e2e', log: TERSE_LOG })
  github.addArtifact({ name: 'e2e-logs', content: await zip({ 'app.log': REFUSED_LOG }) })

  const { status, stdout } = await faultmark(github, [`${SERVER_URL}${RUN_PATH}/job/1000?pr=12`, '--format=json'])

  expect(status).toBe(0)
  expect(JSON.parse(stdout)).toMatchObject({
    run: { id: 500 },
    findings: [{ cause: 'network.dns' }, { cause: 'network.connection' }],
  })
  expect(github.requests.filter((operation) => !/\/(?:get|list|download)/.test(operation))).toEqual([])
})

test('says that a green run passed, and which attempt it read', async () => {
  const github = new StandIn()
  Object.assign(github.run, { conclusion: 'success', attempt: 2 })
  github.addJob({ name: 'lint', conclusion: 'success' })
  expect(
    await faultmark(github, [`${SERVER_URL}${RUN_PATH}/attempts/1`], { GH_TOKEN: '', GITHUB_TOKEN: TOKEN }),
  ).toEqual({
    status: 0,
    stdout: expect.stringContaining('Passed'),
    stderr: expect.stringContaining('Attempt 2 was read'),
  })
})

test('sends nothing to the host in the address', async () => {
  let visits = 0
  const other = await serveOnLoopback((_, response) => void response.end(String(++visits)))
  const github = new StandIn()
  github.addJob({ name: 'lint', log: DNS_LOG })
  const { status } = await faultmark(github, [`http://127.0.0.1:${other.port}${RUN_PATH}`]).finally(() => other.close())
  expect([status, visits]).toEqual([0, 0])
})

test("with no host configured, takes only github.com's runs", () => {
  const env = { GH_TOKEN: TOKEN }
  expect(parseRunAddress(`https://github.com${RUN_PATH}`, env).connection.apiUrl).toBe('https://api.github.com')
  expect(() => parseRunAddress(`https://github.com@other.test${RUN_PATH}`, env)).toThrow('the run is on other.test')
})

test.each([
  ['/acme/shop/pull/12', {}, "a run's address looks like"],
  [RUN_PATH, { GH_TOKEN: '' }, 'set GH_TOKEN or GITHUB_TOKEN'],
  [RUN_PATH, { GH_TOKEN: 'wrong' }, 'Bad credentials'],
  [RUN_PATH, { GITHUB_SERVER_URL: 'https://other.test' }, 'not on https://other.test'],
  [`${RUN_PATH}1`, {}, 'run 5001 could not be read: it does not exist'],
])('%s with %j is refused', async (path, variables, reason) => {
  const result = await faultmark(new StandIn(), [SERVER_URL + path], variables)
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) })
})
