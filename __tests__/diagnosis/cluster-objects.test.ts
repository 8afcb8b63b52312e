import { describe, expect, it } from '@jest/globals'
import { stringify } from 'yaml'
import { diagnoseFiles, diagnoseText, outline } from '../support/diagnose.js'

const yaml = (value: object) => stringify(value, { indentSeq: false })
const list = (...items: object[]) => ({ apiVersion: 'v1', items, kind: 'List' })
const pod = (name: string, spec: object, message?: string) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: {
    creationTimestamp: '2026-03-02T10:00:00Z',
    name,
    namespace: 'ci',
    ownerReferences: [{ apiVersion: 'apps/v1', kind: 'StatefulSet', name: 'owner' }],
  },
  spec: { containers: [{ name: 'main' }], ...spec },
  status: { conditions: message ? [{ message, reason: 'Unschedulable', status: 'False', type: 'PodScheduled' }] : [] },
})

describe('a node affinity', () => {
  const node = (name: string, labels: object, taints: object[] = []) => ({
    kind: 'Node',
    metadata: { labels, name },
    spec: { taints },
    status: { allocatable: { memory: '16Gi' } },
  })
  const nodes = yaml(
    list(
      node('plain', { pool: 'general', cores: '4' }),
      node('big', { pool: 'gpu', cores: '32', gpu: 'a100' }, [{ effect: 'NoSchedule', key: 'dedicated', value: 'ml' }]),
    ),
  )
  const message =
    "0/2 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 1 node(s) had untolerated taint(s)."
  const TAINT = '`db` does not tolerate the taint `dedicated=ml:NoSchedule`'
  const NO_MATCH = '`db` could not be scheduled: no node matches its selector or affinity'
  const term = (key: string, operator: string, ...values: string[]) => ({
    matchExpressions: [{ key, operator, values }],
  })

  it.each([
    [[term('pool', 'In', 'tpu', 'gpu')], TAINT],
    [[term('pool', 'NotIn', 'general')], TAINT],
    [[term('gpu', 'Exists')], TAINT],
    [[term('cores', 'Gt', '8')], TAINT],
    [[{ matchFields: [{ key: 'metadata.name', operator: 'In', values: ['big'] }] }], TAINT],
    [[term('pool', 'In', 'tpu'), term('gpu', 'Exists')], TAINT],
    [[term('pool', 'In', 'tpu')], NO_MATCH],
    [[term('pool', 'DoesNotExist')], NO_MATCH],
    [[term('cores', 'Lt', '2')], NO_MATCH],
  ])('of %j is compared with the nodes', async (nodeSelectorTerms, title) => {
    const affinity = { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } }
    const { findings } = await diagnoseFiles({
      'pod.yaml': yaml(pod('db-0', { affinity }, message)),
      'nodes.yaml': nodes,
    })
    expect(findings[0].title).toBe(title)
    expect(findings[0].advice.includes('toleration')).toBe(title === TAINT)
  })

  it('may pick the tainted node when the pod is not shown', async () => {
    const events = `5s Warning FailedScheduling pod/db-0 ${message}`
    const { findings } = await diagnoseFiles({ 'events.txt': events, 'nodes.yaml': nodes })
    expect(findings[0].advice).toMatch(/affinity.*toleration/)
  })
})

describe('pods as JSON with no line breaks', () => {
  const spec = { containers: [{ resources: { requests: { memory: '24Gi' } } }] }
  const stuck = pod('db-0', spec, '0/2 nodes are available: 2 Insufficient memory.')
  const others = Array.from({ length: 200 }, (_, index) => pod(`web-${index}`, {}))

  it.each([
    ['alone', JSON.stringify(stuck)],
    ['one a line', [others[0], stuck].map((each) => JSON.stringify(each)).join('\n')],
    ['in a short list', JSON.stringify(list(others[0], stuck))],
    ['in a list that is longer than a record', JSON.stringify(list(...others, stuck, ...others))],
    [
      "in the API's own list, which gives their kind once",
      JSON.stringify({
        kind: 'PodList',
        items: [...others, stuck].map(({ metadata, spec, status }) => ({ metadata, spec, status })),
      }),
    ],
  ])('are read %s', async (_, log) => {
    expect((await diagnoseText(log)).findings.map(({ title }) => title)).toEqual([
      '`db` needs 24Gi of memory, and no node has that much free',
    ])
  })

  it('do not hide the error that quotes one', async () => {
    const log = `Error: write /tmp/out: no space left on device, while saving ${JSON.stringify(others[0])}`
    expect(outline(await diagnoseText(log))).toEqual(['cause resource.disk'])
  })
})

it('sees a pod get past its trouble, however many objects came before it', async () => {
  const report = await diagnoseText(
    [
      ...Array.from({ length: 20_001 }, (_, index) => `9m Normal Started pod/p${index} Container started`),
      '5m Warning FailedScheduling pod/db-0 0/1 nodes are available: 1 Insufficient cpu.',
      '4m Normal Scheduled pod/db-0 Successfully assigned ci/db-0 to n1',
    ].join('\n'),
  )
  expect(outline(report)).toEqual(['recovered k8s.failed-scheduling'])
  expect(report.warnings).toEqual([expect.stringContaining('too many Kubernetes objects')])
})
