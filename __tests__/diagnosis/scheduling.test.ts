import { describe, expect, it } from '@jest/globals'
import { stringify } from 'yaml'
import { parseSchedulerMessage } from '../../src/rules/scheduler-message.js'
import { diagnoseFiles, diagnoseText, outline } from '../support/diagnose.js'

describe("the scheduler's message", () => {
  it.each([
    ['3 Insufficient cpu', 'not enough CPU', /requests\.cpu/],
    ['3 Insufficient memory', 'not enough memory', /requests\.memory/],
    ['3 Insufficient nvidia.com/gpu', 'no free GPU', /device plugin/],
    ['3 Too many pods', 'nodes at their pod limit', /maxPods/],
    ['3 node(s) had untolerated taint {dedicated: infra}', 'untolerated taints', /toleration/],
    ['3 node(s) had untolerated taint {node.kubernetes.io/not-ready: }', 'nodes tainted as not ready', /Wait/],
    ["3 node(s) didn't match Pod's node affinity/selector", 'no node matches its selector or affinity', /nodeSelector/],
    ["3 node(s) didn't match pod anti-affinity rules", 'pod affinity or spread rules', /preference/],
    ['3 node(s) had volume node affinity conflict', 'its volume is in another zone', /WaitForFirstConsumer/],
    ['3 node(s) were unschedulable', 'nodes are cordoned', /Uncordon/],
    ['3 node(s) disliked the weather', 'no node fits', /describe pod/],
  ])('reads "%s"', (reason, label, advice) => {
    expect(parseSchedulerMessage(`0/3 nodes are available: ${reason}.`)).toEqual({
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
      ['cause', 'A pod of `trainer` could not be scheduled: no free GPU'],
      ['recovered', 'A pod of `web` had to wait for a node: nodes at their pod limit'],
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
