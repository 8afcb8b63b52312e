import { readdirSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals'
import { ArtifactService, runCollectAction } from '../support/collect-action.js'
import { CLI_BUNDLE, folderWith, run } from '../support/command-line.js'
import { actionsLog, fixture } from '../support/diagnose.js'
import { serveOnLoopback } from '../support/github/loopback.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { ControlPlane } from './control-plane.js'

const ROLLOUT = 'rollout status deployment/search --namespace shop --timeout=1s'
const cluster = new ControlPlane()
let rollout: string

beforeAll(async () => {
  await cluster.start()
  expect(cluster.kubectl('apply --filename=-', fixture('collect/shop.yml')).status).toBe(0)
  cluster.kubectl('taint node worker node.kubernetes.io/not-ready-')
  await cluster.until('get events --namespace=shop', /Insufficient memory/)
  await cluster.until('get clusterrole edit --output=json', /"pods"/)
  const { stdout, stderr } = cluster.kubectl(ROLLOUT)
  rollout = (stdout + stderr).trim()
}, 240_000)
afterAll(() => cluster.stop())

describe.each([
  {
    user: 'admin',
    token: () => cluster.adminToken,
    missing: [],
    said: [/24Gi/, /16Gi/],
  },
  {
    user: 'system:serviceaccount:shop:ci',
    token: () => cluster.kubectl('create token ci --namespace=shop').stdout.trim(),
    missing: [expect.stringMatching(/may not read them: (?=.*other namespaces)(?=.*nodes)/)],
    said: [/24Gi/],
  },
])('collecting as $user', ({ user, token, missing, said }) => {
  const service = new ArtifactService()
  let step: Awaited<ReturnType<typeof runCollectAction>>

  beforeAll(async () => {
    step = await runCollectAction(service, cluster.environment(token()))
  })

  it('says what it could not read, and passes', () => {
    expect(step).toMatchObject({ exitCode: 0, warnings: missing })
  })

  it('only reads, and never a Secret or a ConfigMap', () => {
    const requests = cluster.requestsOf(user)

    expect(requests).toContain('list pods')
    expect(requests.filter((request) => !/^(?:get|list) (?!secrets|configmaps)/.test(request))).toEqual([])
  })

  it('leaves every planted secret out of the artifact', async () => {
    const { files } = await service.last()

    expect(cluster.kubectl('get deployments --namespace=shop --output=json').stdout).toMatch(/last-applied.*PLANTED/)
    expect(files['workloads.json']).toContain('DB_PASSWORD')
    expect(Object.values(files).join() + step.log).not.toMatch(new RegExp(`PLANTED|${btoa('PLANTE')}`))
  })

  it('lets the main action say why the pod does not fit', async () => {
    const github = new StandIn()
    github.addJob({ name: 'e2e', log: actionsLog({ run: `kubectl ${ROLLOUT}`, output: rollout, exitCode: 1 }) })
    const { name, content } = await service.last()
    github.addArtifact({ name, content })
    const { outputs, report } = await runAction(github)

    expect(outputs.cause).toBe('k8s.failed-scheduling')
    expect(report.findings.filter(({ role }) => role === 'cause')).toHaveLength(1)
    for (const words of said) expect(github.comments[0].body).toMatch(words)
  })
})

it('the command line saves the namespace that it is given', () => {
  const folder = folderWith()
  const env = cluster.environment(cluster.adminToken)

  expect(run(process.execPath, [CLI_BUNDLE, 'collect', folder, '--namespace', 'shop'], { env })).toMatchObject({
    status: 0,
    stderr: '',
  })
  expect(readdirSync(folder)).toEqual(
    ['claims', 'events', 'nodes', 'pods', 'quotas', 'storage-classes', 'workloads'].map((name) => `${name}.json`),
  )
})

it('says that credentials were rejected, and passes', async () => {
  expect(await runCollectAction(new ArtifactService(), cluster.environment('expired'))).toMatchObject({
    exitCode: 0,
    warnings: [expect.stringContaining("does not accept kubectl's credentials")],
  })
})

it('says that the cluster is gone, and passes', async () => {
  const gone = await serveOnLoopback(() => undefined)
  gone.close()
  const env = cluster.environment('any', `https://127.0.0.1:${gone.port}`)

  expect(await runCollectAction(new ArtifactService(), env)).toMatchObject({
    exitCode: 0,
    warnings: [expect.stringContaining('cannot reach a cluster')],
  })
})
