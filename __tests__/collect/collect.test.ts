import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { collectCluster } from '../../src/cluster/collect.js'
import { DEFAULT_LIMITS, type Limits } from '../../src/cluster/limits.js'
import { DEFAULT_CONFIG } from '../../src/config/config.js'
import { folderWith } from '../support/command-line.js'
import { body, TOKENS } from '../support/secrets.js'
import { CRASHING, fails, HANGS, kubectlThat, lists, pod, prints, READY } from './kubectl.js'

const FORBIDDEN = fails('Error from server (Forbidden): pods is forbidden: User "ci" cannot list resource "pods"')

async function collectFrom(answers: Record<string, string>, limits: Partial<Limits> = {}, namespaces: string[] = []) {
  const folder = folderWith()
  const { env, calls } = kubectlThat(answers)
  const { files, warnings } = await collectCluster({
    folder,
    namespaces,
    env,
    config: DEFAULT_CONFIG,
    limits: { ...DEFAULT_LIMITS, ...limits },
  })
  const read = (path: string) => readFileSync(join(folder, path), 'utf8')
  const names = (path: string) =>
    JSON.parse(read(path)).items.map(({ metadata }: ReturnType<typeof pod>) => metadata.name)
  return { files, warnings, read, names, calls: calls(), logs: files.filter((file) => file.startsWith('logs/')) }
}

test('saves the logs of containers that ran and are not healthy', async () => {
  const { logs, read, warnings } = await collectFrom({
    'get pods *': lists(
      pod('fine', READY),
      pod('done', { name: 'app', state: { terminated: { exitCode: 0 } } }),
      pod('unpulled', { name: 'app', state: { waiting: { reason: 'ImagePullBackOff' } } }),
      pod('failed', { name: 'app', state: { terminated: { exitCode: 1 } } }),
      pod('unready', { ...READY, ready: false }),
      pod('crashing', CRASHING),
      pod('../outside', CRASHING),
    ),
    'logs * --previous': prints('before\n'),
    'logs *': prints('now\n'),
  })

  expect(Object.fromEntries(logs.map((path) => [path, read(path)]))).toEqual({
    'logs/shop/crashing/app.log': 'now\n',
    'logs/shop/crashing/app.previous.log': 'before\n',
    'logs/shop/failed/app.log': 'now\n',
    'logs/shop/unready/app.log': 'now\n',
  })
  expect(warnings).toEqual([])
})

test("hides secrets in logs and messages, and a workload's own where it prints them bare", async () => {
  const env = [
    { name: 'DB_PASSWORD', value: 'winter2026' },
    { name: 'API_TOKEN', value: 'three-plain-words' },
    { name: 'CACHE_PASSWORD', value: 'shop-cache' },
    { name: 'WORD', value: body(20) },
  ]
  const coloured = TOKENS['GitHub token'].replace('_', '_\x1b[1m')
  const { read } = await collectFrom({
    'get pods *': lists(pod('web', CRASHING, { containers: [{ env, args: ['--port=80', '-v', 'serve'] }] })),
    'get deployments *': lists({
      metadata: { name: 'shop-cache' },
      spec: { env: [{ name: 'PIN_PW', value: 'autumn2025' }] },
    }),
    'get events *': lists({ metadata: { name: 'web.1' }, message: 'Probe failed: "password": "a\\"b c", winter2026' }),
    'logs *': prints(
      `tried winter2026 and ${body(20)} and ${coloured}\nthree-plain-words autumn2025 shop-cache\npassword=spring2024\nno spring2024\n`,
    ),
  })

  expect(read('logs/shop/web/app.log')).toBe(
    'tried [redacted] and [redacted] and [redacted]\n[redacted] [redacted] shop-cache\npassword=[redacted]\nno [redacted]\n',
  )
  expect(JSON.parse(read('events.json')).items[0].message).toBe('Probe failed: "password": "[redacted]", [redacted]')
  expect(JSON.parse(read('pods.json')).items[0].spec.containers[0].args).toEqual([
    '--port=[redacted]',
    '-v',
    '[redacted]',
  ])
})

test('within its size limits, keeps some of each unhealthy workload before anything else', async () => {
  const replicas = Array.from({ length: 20 }, (_, index) => pod(`web-${index}`, CRASHING))
  const { names, logs, read, warnings } = await collectFrom(
    {
      'get pods *': lists(pod('db-0', CRASHING), ...replicas, pod('fine-0', READY)),
      'logs *': prints('first line\nsecond line\nlast line\n'),
    },
    { fileBytes: 3000, containers: 2, logBytes: 15 },
  )

  expect(names('pods.json')).toEqual(['db-0', 'web-18', 'web-19'])
  expect(read('pods.json').length).toBeLessThan(3000)
  expect(new Set(logs.map((path) => path.split('/')[2]))).toEqual(new Set(['db-0', 'web-19']))
  expect(read(logs[0])).toBe('last line\n')
  expect(warnings).toEqual([
    expect.stringMatching(/size limit: 19 items of pods.json and the logs of 19 more containers/),
  ])
})

test('a long line loses its end, and the log nothing else', async () => {
  const { read, logs } = await collectFrom(
    { 'get pods *': lists(pod('web', CRASHING)), 'logs *': prints(`first\ngot ${body(200)}\n`) },
    { logBytes: 100, lineLength: 20 },
  )

  expect(read(logs[0])).toBe('first\ngot …\n')
})

test.each([
  ['many', prints('x'.repeat(2000)), { answerBytes: 1000 }],
  ['slow', HANGS, { commandSeconds: 2 }],
])('asks for the worst when all are too %s to read', async (_, answer, limits) => {
  const { names, warnings } = await collectFrom(
    { 'get pods *status.phase*': lists(pod('web', READY)), 'get pods *': answer },
    limits,
  )

  expect(names('pods.json')).toEqual(['web'])
  expect(warnings).toEqual([expect.stringContaining('some pods')])
})

test("falls back on the context's namespace, and notes what is missing in words that are no error", async () => {
  const { names, read } = await collectFrom({ 'get pods --output=json': lists(pod('web', READY)), '*': FORBIDDEN })

  expect(names('pods.json')).toEqual(['web'])
  expect(read('not-collected.txt')).toMatch(
    /^Not collected, because this account may not read them: .*other namespaces/,
  )
})

test('reads the namespaces that are named, and passes over what is not a name', async () => {
  const answers = { 'get pods --namespace=shop *': lists(pod('web', READY)), 'get pods *': FORBIDDEN }
  const { names, warnings, calls } = await collectFrom(answers, {}, ['closed', 'shop', '--all'])

  expect(names('pods.json')).toEqual(['web'])
  expect(warnings).toEqual([`"--all" is not a namespace's name.`, expect.stringContaining('pods in closed')])
  expect(calls.join()).not.toContain('--all')
})

test.each([
  ['hangs', HANGS, { commandSeconds: 1 }, 'did not answer in time: events'],
  ['outlasts the whole limit', HANGS, { totalSeconds: 3 }, 'did not answer in time: events'],
  ['is not a list', prints('<html>'), {}, 'no usable answer: events'],
  ['fails', fails(`error: proxy refused token=${body(20)}`), {}, 'It said: error: proxy refused token=[redacted]'],
])('an answer that %s loses nothing else', async (_, answer, limits, words) => {
  const { files, warnings } = await collectFrom({ 'get events *': answer }, limits)

  expect(warnings).toEqual([expect.stringContaining(words)])
  expect(files).toEqual(expect.arrayContaining(['pods.json', 'nodes.json']))
})

test('a server that never answers is given up on after the first four requests', async () => {
  expect(await collectFrom({ '*': HANGS }, { commandSeconds: 1 })).toMatchObject({
    files: [],
    warnings: ['Not collected, because the cluster did not answer in time: everything.'],
    calls: new Array(4).fill(expect.any(String)),
  })
})
