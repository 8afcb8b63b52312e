import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import type { Report } from '../src/report/report.js'
import { zip } from './support/archives.js'
import { CLI_BUNDLE, folderWith } from './support/command-line.js'
import { actionsLog } from './support/diagnose.js'
import { runAction } from './support/github/run-action.js'
import { StandIn } from './support/github/stand-in.js'

const MIB = 1024 * 1024
const LIBRARY = new URL('../dist/library/index.js', import.meta.url).href
const CASES = fileURLToPath(new URL('../fixtures/cases', import.meta.url))
const DNS_LOG = actionsLog({ run: 'make', output: 'curl: (6) Could not resolve host: example.test', exitCode: 6 })
const LONG_LOG = `${'lorem ipsum '.repeat(100)}\n`.repeat(8000) + DNS_LOG

/** Node loads it into each thread. It notes what a worker does, and can make one fail. */
const WITNESS = `
  const { parentPort } = require('node:worker_threads')
  const note = (what) => require('node:fs').appendFileSync(__dirname + '/notes', what + ' ')
  if (parentPort) {
    note('started')
    if (process.env.FAULT === 'start') { note('settled'); throw new Error('no start') }
    const post = parentPort.postMessage.bind(parentPort)
    parentPort.postMessage = (reply) => {
      if (reply.kind === 'result' && process.env.FAULT === 'scan') throw new Error('out of luck')
      if (reply.kind === 'result') note('scanned')
      post(reply)
      if (reply.kind === 'ready') note('settled')
    }
  }`

function witness() {
  const folder = folderWith({ 'witness.cjs': WITNESS, notes: '' })
  return {
    NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'witness.cjs'))}`,
    count: (what: string) => readFileSync(join(folder, 'notes'), 'utf8').split(what).length - 1,
  }
}

/** Its `logs` are large enough for three workers, by pictures that take no time to skip. */
function largeFolder(files: Record<string, string>): string {
  const pictures = ['a', 'b', 'c'].map((name) => `logs/${name}.png`)
  const folder = folderWith(files)
  for (const picture of pictures) {
    writeFileSync(join(folder, picture), Buffer.from('\x89PNG', 'latin1'))
    truncateSync(join(folder, picture), 13 * MIB)
  }
  return folder
}

/** The baseline comes on standard input once so many `workers` have settled, and no scan begins before. */
async function node(cwd: string, args: string[], { workers = 0, FAULT = '' } = {}) {
  const { NODE_OPTIONS, count } = witness()
  const child = spawn(process.execPath, args, { cwd, env: { NODE_OPTIONS, FAULT } })
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  while (count('settled') < workers && child.exitCode === null) await setTimeout(10)
  child.stdin.end('error: the cache is cold\nSetting up jq (1.6-2) ...\n')
  const [stdout, stderr, [status]] = await ended
  return { output: { stdout, stderr, status }, started: count('started'), scanned: count('scanned') }
}

const faultmark = (cwd: string, args: string[], workers: number, FAULT = '') =>
  node(cwd, [CLI_BUNDLE, ...args, '--baseline=-', '--format=json', `--workers=${workers}`], { workers, FAULT })

describe('the report is the same for any number of workers', () => {
  async function sameReport(folder: string, args: string[], workers: number) {
    const all = [...args, '--config=config.yml', '--verbose']
    const [alone, helped] = await Promise.all([faultmark(folder, all, 0), faultmark(folder, all, workers)])
    expect(helped.output).toEqual(alone.output)
    expect([alone.started, helped.started]).toEqual([0, workers])
    return { report: JSON.parse(alone.output.stdout) as Report, scanned: helped.scanned }
  }

  test('with every kind of finding, broken archives and the caps reached', async () => {
    const folder = largeFolder({
      'logs/job.log': DNS_LOG,
      'config.yml': `limits: { findings: 100, fileBytes: ${7 * MIB} }`,
    })
    cpSync(CASES, join(folder, 'logs/cases'), { recursive: true })
    const archive = await zip({ 'long.log': LONG_LOG, 'cut.log.gz': gzipSync(DNS_LOG).subarray(0, -20) })
    writeFileSync(join(folder, 'more.zip'), archive)
    const { report, scanned } = await sameReport(folder, ['more.zip', 'logs'], 3)
    expect(scanned).toBeGreaterThan(20)
    for (const words of ['fileBytes limit', 'cut.log.gz', 'from its middle', 'the least severe'])
      expect(report.warnings.join()).toContain(words)
  }, 180_000)

  test("with a config's own rules and a baseline", async () => {
    const output = `error: the cache is cold
Setting up jq (1.7-1) ...
noise: No space left on device
curl: (6) Could not resolve host: example.test
widget 7 is bent`
    const folder = largeFolder({
      'logs/job.log': actionsLog({ run: 'make', output, exitCode: 1 }),
      'config.yml': `
        rules: [{ id: team.widget, cause: config.missing, pattern: 'widget (?<n>\\d+) is bent', title: 'Widget {n}' }]
        disable: [dns.resolver-failed]
        ignore: { lines: ['^noise'] }`,
    })
    const { report, scanned } = await sameReport(folder, ['logs'], 1)
    expect([scanned, report.warnings, report.findings[0]?.title]).toEqual([1, [], 'Widget 7'])
    expect(JSON.stringify(report)).toContain('1.6-2')
  })
})

describe('a worker', () => {
  const folder = largeFolder({ 'logs/job.log': DNS_LOG })

  test('that cannot start costs nothing', async () => {
    const [alone, unhelped] = await Promise.all([0, 1].map((workers) => faultmark(folder, ['logs'], workers, 'start')))
    expect(unhelped).toEqual({ output: alone?.output, started: 1, scanned: 0 })
    expect(JSON.parse(alone?.output.stdout ?? '').findings).toMatchObject([{ cause: 'network.dns' }])
  })

  test('that dies leaves a warning for its files, and the others are still read', async () => {
    const archive = join(folderWith(), 'all.zip')
    writeFileSync(archive, await zip({ a: DNS_LOG, b: LONG_LOG, c: DNS_LOG }))
    const { output } = await faultmark(folder, [archive, 'logs/a.png', 'logs/b.png'], 1, 'scan')
    const { partial, findings, warnings }: Report = JSON.parse(output.stdout)
    expect([output.status, partial, findings[0]?.cause]).toEqual([0, true, 'network.dns'])
    expect(warnings).toContain(
      `Could not read ${archive}/a: the worker thread that was scanning it stopped (out of luck).`,
    )
  })

  test('is not started for one log', async () => {
    expect(await node(folder, [CLI_BUNDLE, 'logs/job.log', '--baseline=-', '--workers=3'])).toMatchObject({
      output: { status: 0 },
      started: 0,
    })
  })

  test('is started by the library only when asked, and gives the same report', async () => {
    const script = (options: string) => {
      const code = `import { analyse } from '${LIBRARY}'
        console.log(JSON.stringify(await analyse(['logs'], { baseline: ['-'], ${options} })))`
      return [join(folderWith({ 'host.mjs': code }), 'host.mjs')]
    }
    const [unasked, asked] = await Promise.all([
      node(folder, script('')),
      node(folder, script('workers: 1'), { workers: 1 }),
    ])
    expect(unasked).toMatchObject({ output: { status: 0 }, started: 0 })
    expect(asked).toEqual({ output: unasked.output, started: 1, scanned: 1 })
  })

  const withCores = availableParallelism() > 1 ? test : test.skip
  withCores("is started by the action for jobs' long logs", async () => {
    const github = new StandIn()
    for (const name of ['a', 'b']) github.addJob({ name, log: LONG_LOG })
    const { NODE_OPTIONS, count } = witness()
    const { report } = await runAction(github, { env: { NODE_OPTIONS } })
    expect(report).toMatchObject({ partial: false, findings: [{ cause: 'network.dns', jobs: { length: 2 } }] })
    expect(count('started')).toBe(1)
  })
})
