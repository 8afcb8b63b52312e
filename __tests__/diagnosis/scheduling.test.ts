import { describe, expect, it } from '@jest/globals'
import { stringify } from 'yaml'
import { parseSchedulerMessage } from '../../src/rules/scheduler-message.js'
import { actionsLog, diagnoseFiles, diagnoseText, outline, withRole } from '../support/diagnose.js'

describe("the scheduler's message", () => {
  it.each([
    ['3 Insufficient cpu', 'not enough CPU', /requests\.cpu/],
    ['3 Insufficient memory', 'not enough memory', /requests\.memory/],
    ['3 Insufficient nvidia.com/gpu', 'no free GPU (`nvidia.com/gpu`)', /device plugin/],
    ['3 Too many pods', 'nodes at their pod limit', /maxPods/],
    ['3 node(s) had untolerated taint {dedicated: infra}', 'untolerated taints', /toleration/],
    ['3 node(s) had untolerated taint {node.kubernetes.io/not-ready: }', 'nodes tainted as not ready', /Wait/],
    ["3 node(s) didn't match Pod's node affinity/selector", 'no node matches its selector or affinity', /nodeSelector/],
    ["3 node(s) didn't match pod anti-affinity rules", 'pod anti-affinity rules leave it no node', /preference/],
    ['3 node(s) had volume node affinity conflict', 'its volume is in another zone', /WaitForFirstConsumer/],
    ['3 node(s) were unschedulable', 'nodes are cordoned', /Uncordon/],
    ['3 node(s) disliked the weather', 'no node fits', /asks of a node/],
  ])('reads "%s"', (reason, label, advice) => {
    expect(parseSchedulerMessage(`0/3 nodes are available: ${reason}.`)).toMatchObject({
      totalNodes: 3,
      obstacles: [{ nodes: 3, text: reason.slice(2), label, advice: expect.stringMatching(advice) }],
    })
  })

  it('puts a shortage before what only narrows the choice, and leaves out the word on preemption', () => {
    const { obstacles } = parseSchedulerMessage(
      "0/9 nodes are available: 3 node(s) had taint {master: }, that the pod didn't tolerate, 6 Insufficient memory. preemption: 0/9 nodes are available: 9 No preemption victims found for incoming pod.",
    )!
    expect(obstacles.map(({ nodes, label }) => [nodes, label])).toEqual([
      [6, 'not enough memory'],
      [3, 'untolerated taints'],
    ])
  })

  it('reads an obstacle that lies with the pod', () => {
    expect(
      parseSchedulerMessage('0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.'),
    ).toMatchObject({
      obstacles: [{ nodes: undefined, label: 'its volume is not bound' }],
    })
  })
})

const MESSAGE =
  "0/4 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 3 Insufficient nvidia.com/gpu. preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling."
const [STUCK, LUCKY] = ['trainer-7c9d5b6f4-x2k8q', 'web-5f6d8c7b9-q7w2z']
const EVENTS = [
  {
    name: LUCKY,
    reason: 'Scheduled',
    type: 'Normal',
    message: `Successfully assigned ml/${LUCKY} to gpu-1`,
    minute: 3,
  },
  { name: STUCK, reason: 'FailedScheduling', type: 'Warning', message: MESSAGE, minute: 5 },
  {
    name: LUCKY,
    reason: 'FailedScheduling',
    type: 'Warning',
    message: '0/4 nodes are available: 4 Too many pods.',
    minute: 1,
  },
]
const date = (minute: number) => `2026-03-02T10:0${minute}:00Z`
const coreList = {
  apiVersion: 'v1',
  items: EVENTS.map(({ name, reason, type, message, minute }) => ({
    apiVersion: 'v1',
    count: 1,
    eventTime: null,
    involvedObject: { apiVersion: 'v1', kind: 'Pod', name, namespace: 'ml' },
    kind: 'Event',
    lastTimestamp: date(minute),
    message,
    metadata: { name: `${name}.17f`, namespace: 'ml' },
    reason,
    type,
  })),
  kind: 'List',
}
const newerList = {
  items: EVENTS.map(({ name, reason, type, message, minute }) => ({
    action: 'Scheduling',
    eventTime: date(minute),
    note: message,
    reason,
    regarding: { kind: 'Pod', name, namespace: 'ml' },
    type,
  })),
}
const rows = (row: (event: (typeof EVENTS)[number], age: string) => string) =>
  EVENTS.map((event) => row(event, `${6 - event.minute}m`)).join('\n')
const kubectlYaml = (value: unknown) => stringify(value, { indentSeq: false, singleQuote: true })

describe('events are followed per pod, in every form', () => {
  it.each([
    ['a table', rows((e, age) => `${age}   ${e.type}   ${e.reason}   pod/${e.name}   ${e.message}`)],
    [
      'a table of all namespaces',
      rows((e, age) => `ml   ${age}   ${e.type}   ${e.reason}   pod/${e.name}   ${e.message}`),
    ],
    [
      'a wide table',
      rows(
        (e, age) =>
          `${age}  ${e.type}  ${e.reason}  pod/${e.name}     default-scheduler  ${e.message}   9m   1   ${e.name}.17f`,
      ),
    ],
    [
      '`kubectl events`',
      rows((e, age) => `${age} (x1 over 9m)   ${e.type}   ${e.reason}   Pod/${e.name}   ${e.message}`),
    ],
    [
      '`kubectl describe`',
      rows(
        (e, age) =>
          `Name:         ${e.name}\nEvents:\n  ${e.type}  ${e.reason}  ${age}  default-scheduler  ${e.message}`,
      ),
    ],
    [
      'custom columns',
      rows((e) => `${date(e.minute)}   ${e.name}   ${e.reason}   ${e.message}`)
        .split('\n')
        .sort()
        .join('\n'),
    ],
    ['JSON', JSON.stringify(coreList, null, 4)],
    ['JSON on one line', JSON.stringify(coreList)],
    ['flattened JSON', JSON.stringify(coreList, null, 4).replace(/\s+/g, ' ')],
    ['JSON lines', coreList.items.map((item) => JSON.stringify(item)).join('\n')],
    ['YAML', kubectlYaml(coreList)],
    ['YAML documents', coreList.items.map(kubectlYaml).join('---\n')],
    ["YAML behind the runner's timestamps", kubectlYaml(coreList).replace(/^/gm, '2026-03-02T10:06:00.1234567Z ')],
    ['events.k8s.io JSON', JSON.stringify(newerList, null, 2)],
    ['events.k8s.io YAML', kubectlYaml(newerList)],
  ])('%s', async (_, log) => {
    const report = await diagnoseText(log)
    expect(report.findings.map(({ role, title }) => [role, title])).toEqual([
      ['cause', '`trainer` could not be scheduled: no free GPU (`nvidia.com/gpu`)'],
      ['recovered', '`web` had to wait for a node: nodes at their pod limit'],
    ])
    expect(report.findings[0].summary).toContain(
      "`0/4 nodes are available: 3 Insufficient nvidia.com/gpu, 1 node(s) didn't match Pod's node affinity/selector`",
    )
    expect(report.findings[0].advice).toMatch(/device plugin.*nodeSelector/)
  })
})

describe('a pod that reuses a name', () => {
  const pending = (age: string) =>
    `${age} Warning FailedScheduling pod/db-0 0/1 nodes are available: 1 Insufficient cpu.`
  const scheduled = (age: string) => `${age} Normal Scheduled pod/db-0 Successfully assigned ci/db-0 to n1`

  it('is not acquitted by its predecessor', async () => {
    expect(outline(await diagnoseText(`${pending('2m')}\n${scheduled('20m')}`))).toEqual([
      'cause k8s.failed-scheduling',
    ])
  })

  it('is acquitted within the same minute, whichever row is first', async () => {
    expect(outline(await diagnoseText(`${scheduled('20m')}\n${pending('20m')}`))).toEqual([
      'recovered k8s.failed-scheduling',
    ])
  })

  it('is not acquitted by a namesake in another namespace', async () => {
    expect(outline(await diagnoseText(`a ${pending('5m')}\nb ${scheduled('2m')}`))).toEqual([
      'cause k8s.failed-scheduling',
    ])
  })

  it("is followed into the job's other files", async () => {
    const report = await diagnoseFiles({ 'early.txt': pending('5s'), 'late.txt': scheduled('9m') })
    expect(outline(report)).toEqual(['recovered k8s.failed-scheduling'])
  })
})

const pending = (pod: string, reason = '2 Insufficient cpu', age = '5s') =>
  `${age} Warning FailedScheduling pod/${pod} 0/2 nodes are available: ${reason}.`

describe('the workload that the job waited for', () => {
  const events = [
    `shop ${pending('db-0', '2 Insufficient memory')}`,
    `shop ${pending('web-5f6d8c7b9-q7w2z')}`,
    `other ${pending('db-0', '2 Too many pods', '9m')}`,
  ].join('\n')
  const timedOut = 'error: timed out waiting for the condition'

  it.each([
    ['a command', 'kubectl rollout status sts/db -n shop', timedOut, '`db` could not be scheduled: not enough memory'],
    [
      'its namespace',
      'oc --namespace=other rollout status \\\n  sts db',
      timedOut,
      '`db` could not be scheduled: nodes at their pod limit',
    ],
    [
      'the newest namesake',
      'kubectl rollout status sts/db -n "$NS"',
      timedOut,
      '`db` could not be scheduled: not enough memory',
    ],
    [
      'a traced command',
      './up.sh',
      `+ kubectl wait pod -l app=web --for condition=Ready\n${timedOut}`,
      '`web` could not be scheduled: not enough CPU',
    ],
    [
      'the command that did not succeed',
      'kubectl rollout status deploy/web\nkubectl rollout status sts/db',
      `Waiting for deployment "web" rollout to finish: 0 of 1...\ndeployment "web" successfully rolled out\n${timedOut}`,
      '`db` could not be scheduled: not enough memory',
    ],
    [
      "Helm's release",
      'helm install web . --wait',
      'Error: context deadline exceeded',
      '`web` could not be scheduled: not enough CPU',
    ],
    [
      "a script's own words",
      './up.sh',
      'ERROR: web never became ready',
      '`web` could not be scheduled: not enough CPU',
    ],
  ])('is known by %s', async (_, run, output, title) => {
    const report = await diagnoseFiles({ 'job.log': actionsLog({ run, output, exitCode: 1 }), 'events.txt': events })
    expect(withRole(report, 'cause').map((each) => each.title)).toEqual([title])
  })

  it('may be several, each with a cause of its own', async () => {
    const output = `${timedOut} on deployments/web\n${timedOut} on deployments/api`
    const report = await diagnoseFiles({
      'job.log': actionsLog({ run: 'kubectl wait deploy --all --for condition=Available', output, exitCode: 1 }),
      'events.txt': `${events}\nshop 9s Warning Failed pod/api-6d5f7c9b8-x2x7q Error: ErrImagePull`,
    })
    expect(withRole(report, 'cause').map(({ cause }) => cause)).toEqual(['k8s.failed-scheduling', 'k8s.image-pull'])
  })

  it('is taken to be in the newest namespace when nothing names it', async () => {
    const job = actionsLog({ run: './up.sh', output: 'Gave up waiting for the pods', exitCode: 1 })
    const [verdict] = (await diagnoseFiles({ 'job.log': job, 'events.txt': events })).findings
    expect(verdict.title).toBe(
      '`db` could not be scheduled: not enough memory; `web` could not be scheduled: not enough CPU',
    )
  })

  it('is in the step that the verdict names, though a later step listed its events', async () => {
    const wait = { run: 'kubectl rollout status deploy/web', output: timedOut, exitCode: 1 }
    const report = await diagnoseText(actionsLog(wait, { run: 'kubectl get events -A', output: events }))
    expect(report.findings[0]).toMatchObject({ cause: 'k8s.failed-scheduling', step: `Run ${wait.run}` })
  })

  it("is not explained by a pod's log in another namespace", async () => {
    const report = await diagnoseFiles({
      'job.log': actionsLog({ run: 'kubectl -n shop rollout status deploy/api', output: timedOut, exitCode: 1 }),
      'events.txt': 'other 9m Normal Started pod/proxy-0 Started container proxy',
      'logs/other/proxy-0/proxy.log': 'fatal: tls: private key does not match public key\n',
    })
    expect(outline(report)).toEqual(['cause unknown', 'incidental tls.init-failure'])
  })
})

describe('the reason', () => {
  it('is the latest, whichever row is first', async () => {
    const rows = [pending('db-0', '2 Insufficient memory', '3s'), pending('db-0', '2 node(s) were unschedulable', '9s')]
    expect((await diagnoseText(rows.join('\n'))).findings).toMatchObject([
      { title: '`db` could not be scheduled: not enough memory', count: 2, evidence: [{ line: 1 }] },
    ])
  })

  it('counts once when it is listed twice', async () => {
    const table = `LAST SEEN TYPE REASON OBJECT MESSAGE\n${pending('db-0', undefined, '5s (x3 over 1m)')}\n`
    expect((await diagnoseFiles({ 'a.txt': table + table, 'b.txt': table })).findings).toMatchObject([{ count: 3 }])
  })

  it("is the node's, when it refused the pod", async () => {
    const row =
      "4s Warning OutOfcpu pod/db-0 Node didn't have enough resource: cpu, requested: 1500, used: 3000, capacity: 4000"
    expect((await diagnoseText(row)).findings[0].title).toBe(
      '`db` needs 1500m of CPU, and its node refused it with 1000m of 4000m free',
    )
  })

  it("sums a pod's containers, however long its listing", async () => {
    const env = Array.from({ length: 150 }, (_, index) => ({ name: `V${index}`, value: 'error: no such file' }))
    const container = (memory: string) => ({ env, imagePullPolicy: 'Always', resources: { requests: { memory } } })
    const message = '0/2 nodes are available: 2 Insufficient memory.'
    const pod = {
      kind: 'Pod',
      metadata: { name: 'db-0' },
      spec: { containers: [container('8Gi'), container('512Mi')], initContainers: [container('1Gi')] },
      status: { conditions: [{ lastTransitionTime: date(1), message, reason: 'Unschedulable', type: 'PodScheduled' }] },
    }
    expect((await diagnoseText(JSON.stringify(pod, null, 4))).findings.map(({ title }) => title)).toEqual([
      '`db` needs 8.5Gi of memory, and no node has that much free',
    ])
  })
})

describe('a pod that a wait timed out on', () => {
  const verdictOn = async (run: string, events: string) => {
    const log = actionsLog({ run, output: 'error: timed out waiting for the condition', exitCode: 1 })
    return (await diagnoseFiles({ 'job.log': log, 'events.txt': events })).findings[0]
  }
  const event = (namespace: string, reasons: string) =>
    `${namespace}   9s   Warning   FailedScheduling   pod/agent-x2k8q   0/3 nodes are available: ${reasons}.\n`

  it("is not told to change the affinity that ties a DaemonSet's pod to its node", async () => {
    const events = event('ci', "1 Insufficient cpu, 2 node(s) didn't satisfy plugin(s) [NodeAffinity]")
    expect((await verdictOn('kubectl rollout status ds/agent', events)).advice).toBe(
      "Lower the pod's `resources.requests.cpu`, run fewer workloads at once, or add nodes.",
    )
  })

  it('is in the namespace that is joined to its flag', async () => {
    const events = event('ops', '3 Insufficient cpu') + event('ci', '3 Insufficient memory')
    expect((await verdictOn('kubectl rollout status ds/agent -nci', events)).title).toBe(
      '`agent` could not be scheduled: not enough memory',
    )
  })
})

it('reads `cluster-info dump -o yaml`, whose lists give their kind after their items', async () => {
  const list = (kind: string, item: object) => stringify({ items: [item], kind, metadata: {} }, { indentSeq: false })
  const message = '0/1 nodes are available: 1 Insufficient memory.'
  const dump = [
    list('NodeList', { metadata: { name: 'worker' }, status: { allocatable: { memory: '16Gi' } } }),
    list('PodList', {
      metadata: { name: STUCK, namespace: 'ml' },
      spec: { containers: [{ resources: { requests: { memory: '24Gi' } } }] },
      status: { conditions: [{ message, reason: 'Unschedulable', status: 'False', type: 'PodScheduled' }] },
    }),
  ]
  expect((await diagnoseText(dump.join('---\n'))).findings[0].title).toBe(
    '`trainer` needs 24Gi of memory, and the node has 16Gi',
  )
})
