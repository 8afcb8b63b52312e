import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from '@jest/globals'
import { ArtifactService, runCollectAction } from '../support/collect-action.js'
import { CLI_BUNDLE, folderWith, run } from '../support/command-line.js'
import { actionsLog } from '../support/diagnose.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { CRASHING, kubectlThat, lists, pod, prints } from './kubectl.js'

const { env } = kubectlThat({
  'get pods *': lists(pod('web', CRASHING)),
  'logs *': prints('seat acme_4417\ncurl: (6) Could not resolve host: db.test\n'),
})
const NO_KUBECTL = { PATH: folderWith() }
const CONFIG = { '.github/faultmark.yml': "redact: ['acme_\\d+']" }

describe('the collecting action', () => {
  it("uploads under a name of the leg's own, which the main action reads", async () => {
    const service = new ArtifactService()
    const inputs = { matrix: '{"os": "arm/v7", "k8s": {"version": 1.34}}' }
    await runCollectAction(service, env, inputs)
    const step = await runCollectAction(service, env, inputs, CONFIG)
    const { name, content, files } = await service.last()

    expect(step).toMatchObject({ exitCode: 0, warnings: [] })
    expect(service.artifacts.size).toBe(2)
    expect(name).toMatch(/^faultmark-cluster-e2e-arm-v7-1-34-[\da-f]{8}$/)
    expect(files['logs/shop/web/app.log']).toContain('seat [redacted]')

    const github = new StandIn()
    const log = actionsLog({ run: 'make e2e', output: 'error: timed out waiting for the condition', exitCode: 1 })
    for (const leg of ['arm/v7', 'x64']) github.addJob({ name: `e2e (${leg}, 1.34)`, log })
    github.addArtifact({ name, content })
    const { report } = await runAction(github)
    expect(report.findings.find(({ cause }) => cause === 'network.dns')?.jobs).toEqual([String(github.jobs[0].id)])
  })

  it("saves no logs when the config file's patterns cannot be read", async () => {
    const service = new ArtifactService()
    const { warnings } = await runCollectAction(service, env, {}, { '.github/faultmark.yml': "redact: ['acme" })

    expect(warnings.at(-1)).toContain('patterns are not known: logs')
    expect(Object.keys((await service.last()).files).filter((path) => /pods|logs/.test(path))).toEqual(['pods.json'])
  })

  it('leaves the folder and passes when the upload is refused', async () => {
    const service = new ArtifactService()
    service.artifacts.set('cluster-logs', Buffer.alloc(0))
    const { exitCode, warnings, path } = await runCollectAction(service, env, { name: 'cluster-logs' })

    expect([exitCode, ...warnings]).toEqual([0, expect.stringMatching(/was not uploaded: .*already exists/)])
    expect(existsSync(join(path!, 'pods.json'))).toBe(true)
  })

  it('uploads nothing and passes without kubectl', async () => {
    const service = new ArtifactService()

    expect(await runCollectAction(service, NO_KUBECTL)).toMatchObject({
      exitCode: 0,
      warnings: [expect.stringContaining('kubectl is not on the PATH')],
    })
    expect(service.artifacts.size).toBe(0)
  })
})

describe('faultmark collect', () => {
  const cwd = folderWith({ ...CONFIG, file: '' })
  const collect = (env: NodeJS.ProcessEnv, ...args: string[]) =>
    run(process.execPath, [CLI_BUNDLE, 'collect', ...args], { cwd, env })

  it("writes the folder, with the config's patterns hidden, and lists it", () => {
    expect(collect(env, 'out', '-n', 'shop')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('out/pods.json'),
    })
    expect(readFileSync(join(cwd, 'out/logs/shop/web/app.log'), 'utf8')).toContain('seat [redacted]')
  })

  it.each([
    [NO_KUBECTL, ['out'], 0, 'kubectl is not on the PATH'],
    [env, [], 2, 'collect takes one folder'],
    [env, ['out', '--namespace'], 2, '--namespace takes a name'],
    [env, ['file/out'], 2, 'not a directory'],
  ])('names what is wrong (%#)', (env, args, status, words) => {
    expect(collect(env, ...args)).toMatchObject({ status, stderr: expect.stringContaining(words) })
  })
})
