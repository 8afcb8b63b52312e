import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { networkInterfaces, tmpdir } from 'node:os'
import { join } from 'node:path'
import type { StandIn } from '../support/github/stand-in.js'
import { triggerOf } from '../support/github/trigger.js'
import { REPOSITORY, SERVER_URL, TOKEN } from '../support/github/world.js'
import { assertOnlyLoopback } from './isolation.js'
import { inRepository, runTool, type Finished } from './repository.js'

/** Jobs run on this machine, with no Docker, no downloads and none of act's own servers. */
const HOST_MODE = [
  ['--platform', 'ubuntu-latest=-self-hosted'],
  ['--action-offline-mode', '--no-cache-server'],
  ['--container-daemon-socket', '-'],
  ['--artifact-server-addr', '127.0.0.1'],
].flat()

/** Runs a workflow from fixtures/workflows under act, as `github`'s current run. */
export async function runWorkflow(github: StandIn, name: string): Promise<Finished> {
  assertOnlyLoopback(networkInterfaces())
  const workflow = await readFile(join('fixtures/workflows', name), 'utf8')
  const { payload, variables } = triggerOf(github, false)
  const home = await mkdtemp(join(tmpdir(), 'faultmark-act-'))
  const event = join(home, 'event.json')
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    ACT_DISABLE_VERSION_CHECK: '1',
    DOCKER_HOST: `unix://${home}/none.sock`,
  }
  try {
    await writeFile(event, JSON.stringify(payload))
    return await github.serve((apiUrl) => {
      const settings = Object.entries({
        GITHUB_API_URL: apiUrl,
        GITHUB_SERVER_URL: SERVER_URL,
        GITHUB_REPOSITORY: REPOSITORY.fullName,
        GITHUB_RUN_ID: variables.GITHUB_RUN_ID,
        GITHUB_WORKFLOW_REF: variables.GITHUB_WORKFLOW_REF,
      }).flatMap(([variable, value]) => ['--env', `${variable}=${value}`])
      const args = [github.run.event, '-e', event, '-s', `GITHUB_TOKEN=${TOKEN}`, ...HOST_MODE, ...settings]
      return inRepository(workflow, (cwd) => runTool('act', args, { cwd, env }))
    })
  } finally {
    await rm(home, { recursive: true })
  }
}
