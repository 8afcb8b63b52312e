import { describe, expect, it } from '@jest/globals'
import { stringify } from 'yaml'
import { actionsLog, diagnoseFiles, diagnoseText, outline } from '../support/diagnose.js'

const POD = 'pod/api-6d5f7c9b8-x2x7q'
const probe = (age: string, kind = 'Readiness') =>
  `${age} Warning Unhealthy ${POD} ${kind} probe failed: HTTP probe failed with statuscode: 500`
const backOff = (age: string, pod = POD) =>
  `${age} Warning BackOff ${pod} Back-off restarting failed container api in pod api_ci(1)`
const normal = (age: string, reason: string, message = 'done', object = POD) =>
  `${age} Normal ${reason} ${object} ${message}`

describe("a pod's events", () => {
  it.each([
    ['a probe that is still failing', [probe('8s')], ['cause k8s.probe-failed']],
    ['a probe that failed only at the start', [normal('9m', 'Started'), probe('9m')], ['recovered k8s.probe-failed']],
    [
      'a probe that failed on the way out',
      [normal('4m', 'Killing', 'Stopping container api'), probe('4m')],
      ['incidental k8s.probe-failed'],
    ],
    [
      'a crash that also fails the readiness probe',
      [probe('20s'), backOff('5s')],
      ['cause k8s.crash-loop', 'consequence k8s.probe-failed'],
    ],
    [
      'a liveness probe that causes the restarts',
      [
        probe('3m', 'Liveness'),
        normal('3m', 'Killing', 'Container api failed liveness probe, will be restarted'),
        backOff('5s'),
      ],
      ['cause k8s.probe-failed', 'consequence k8s.crash-loop'],
    ],
    ['a crash loop between two starts', [backOff('70s'), normal('20s', 'Started')], ['cause k8s.crash-loop']],
    ['a crash loop that ended long ago', [backOff('25m'), normal('22m', 'Started')], ['recovered k8s.crash-loop']],
    [
      'a job that completed in the end',
      [backOff('50s', 'pod/seed-x2x7q'), normal('10s', 'Completed', 'Job completed', 'job/seed')],
      ['recovered k8s.crash-loop'],
    ],
    [
      'a pull refused for its credentials',
      [`30s Warning Failed ${POD} Failed to pull image "registry.example.com/api:7": 401 Unauthorized`],
      ['cause k8s.image-pull'],
    ],
    [
      'a pull that worked later',
      [`5m Warning Failed ${POD} Error: ErrImagePull`, normal('3m', 'Started')],
      ['recovered k8s.image-pull'],
    ],
    [
      'a mount that never happened',
      [
        normal('4m', 'Scheduled'),
        `9s Warning FailedMount ${POD} MountVolume.SetUp failed for volume "tls" : secret "tls" not found`,
      ],
      ['cause k8s.failed-mount'],
    ],
    [
      'a quota',
      [
        '9s Warning FailedCreate replicaset/api-6d5f7c9b8 Error creating: pods "api-" is forbidden: exceeded quota: small, requested: pods=1',
      ],
      ['cause k8s.admission'],
    ],
    [
      "a controller's passing trouble",
      ['9s Warning SyncFailed ingress/api dial tcp 10.0.0.1:443: connect: connection refused'],
      [],
    ],
    [
      'a watch that ends well',
      [
        'api-6d5f7c9b8-x2x7q   0/1   CrashLoopBackOff   2 (9s ago)   40s',
        'api-6d5f7c9b8-x2x7q   1/1   Running            3 (30s ago)  61s',
      ],
      ['recovered k8s.crash-loop'],
    ],
  ])('tell of %s', async (_, rows, expected) => {
    expect(outline(await diagnoseText(rows.join('\n')))).toEqual(expected)
  })
})

describe("a job's log and its events", () => {
  const timedOut = actionsLog({
    run: './deploy.sh',
    output: 'error: timed out waiting for the condition on deployments/api',
    exitCode: 1,
  })
  const unrelated = '9s Warning FailedScheduling pod/metrics-0 0/1 nodes are available: 1 Insufficient cpu.'

  it('blames the workload that was waited for, not the loudest', async () => {
    const report = await diagnoseFiles({ 'job.log': timedOut, 'events.txt': `${unrelated}\n${backOff('5s')}` })
    expect(outline(report)).toEqual(['cause k8s.crash-loop', 'consequence unknown', 'incidental k8s.failed-scheduling'])
  })

  it("goes on from the crash loop to the reason in the pod's log", async () => {
    const report = await diagnoseFiles({
      'job.log': timedOut,
      'events.txt': backOff('5s'),
      'pods/api-6d5f7c9b8-x2x7q.log': 'listening soon\nfatal: tls: private key does not match public key\n',
    })
    expect(outline(report)).toEqual(['cause tls.init-failure', 'consequence unknown', 'consequence k8s.crash-loop'])
  })

  it('keeps a failed assertion as the cause', async () => {
    const output = 'FAILED tests/test_cart.py::test_total - assert 3 == 4\n1 failed in 0.2s'
    const report = await diagnoseFiles({
      'job.log': actionsLog({ run: 'pytest', output, exitCode: 1 }),
      'events.txt': unrelated,
    })
    expect(outline(report)).toEqual(['cause test.failure', 'incidental k8s.failed-scheduling'])
  })

  it('names no cause when the CI system says that the job passed', async () => {
    const report = await diagnoseFiles({ 'events.txt': unrelated }, { outcome: 'passed' })
    expect(outline(report)).toEqual(['incidental k8s.failed-scheduling'])
  })
})

describe("a pod's status", () => {
  const name = 'api-6d5f7c9b8-x2x7q'
  const killed = { terminated: { exitCode: 137, finishedAt: '2026-03-02T10:00:00Z', reason: 'OOMKilled' } }
  const waiting = {
    waiting: { message: `back-off 40s restarting failed container=api pod=${name}_ci(1)`, reason: 'CrashLoopBackOff' },
  }
  const pod = (status: object) => ({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      labels: { name: 'label' },
      name,
      namespace: 'ci',
      ownerReferences: [{ kind: 'ReplicaSet', name: 'owner' }],
    },
    status,
  })
  const container = (state: object, ready: boolean) =>
    pod({ containerStatuses: [{ lastState: killed, name: 'api', ready, state }] })
  const unschedulable = pod({
    conditions: [
      { message: '0/2 nodes are available: 2 Insufficient memory.', reason: 'Unschedulable', type: 'PodScheduled' },
    ],
  })

  describe.each([
    ['JSON', (value: object) => JSON.stringify(value, null, 4)],
    ['YAML', (value: object) => stringify(value, { indentSeq: false, lineWidth: 60 })],
  ])('as %s', (_, print) => {
    it.each([
      [
        'memory behind a crash loop',
        container(waiting, false),
        ['cause resource.memory', 'consequence k8s.crash-loop'],
      ],
      ['a restart that it got over', container({ running: {} }, true), ['recovered resource.memory']],
      ['no node', unschedulable, ['cause k8s.failed-scheduling']],
    ])('tells of %s', async (__, status, expected) => {
      const report = await diagnoseText(print(status))
      expect(outline(report)).toEqual(expected)
      expect(report.findings[0].title).toContain('`api`')
    })
  })

  const described = (state: string, ready: string) => `Name:         ${name}
Namespace:    ci
Containers:
  api:
    State:          ${state}
    Last State:     Terminated
      Reason:       OOMKilled
      Exit Code:    137
Conditions:
  Type              Status
  Ready             ${ready}
Events:
  Type     Reason   Age   From     Message
  Warning  BackOff  40s   kubelet  Back-off restarting failed container api in pod ${name}_ci(1)`

  it.each([
    ['Waiting\n      Reason:       CrashLoopBackOff', 'False', ['cause resource.memory', 'consequence k8s.crash-loop']],
    ['Running', 'True', ['recovered resource.memory', 'recovered k8s.crash-loop']],
  ])('is read from `kubectl describe` when the container is %j', async (state, ready, expected) => {
    expect(outline(await diagnoseText(described(state, ready)))).toEqual(expected)
  })
})

describe('collecting is advised', () => {
  const job = actionsLog({
    run: 'kubectl rollout status deploy/api',
    output: 'error: timed out waiting for the condition',
    exitCode: 1,
  })
  const adviceOn = async (files: Record<string, string>) =>
    (await diagnoseFiles({ 'job.log': job, ...files })).findings[0].advice

  it('when there is only a table of pods', async () => {
    expect(await adviceOn({ 'pods.txt': 'api-6d5f7c9b8-x2x7q   0/1   Pending   0   40s' })).toContain('`collect` step')
  })

  it('not for events that were given', async () => {
    expect(await adviceOn({ 'events.txt': normal('9s', 'Scheduled') })).not.toContain('collect')
  })

  it("not for a crashing container's log that was given", async () => {
    const log = 'logs/ci/api-6d5f7c9b8-x2x7q/api.previous.log'
    expect(await adviceOn({ 'events.txt': backOff('5s'), [log]: 'starting\nbye\n' })).toBe(
      `Read the end of \`${log}\`, which is what it last wrote.`,
    )
  })
})
