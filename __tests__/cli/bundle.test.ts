import { spawn, spawnSync, type SpawnSyncOptions } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'

const BUNDLE = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url))
const failedLog = (error: string) => `${error}\n##[error]Process completed with exit code 6.\n`
const DNS_LOG = failedLog('curl: (6) Could not resolve host: example.test')
const TOKEN = 'ghp' + '_' + 'Zq8x'.repeat(9)

let cwd: string

beforeAll(() => {
  cwd = mkdtempSync(join(tmpdir(), 'faultmark-cli-'))
  mkdirSync(join(cwd, 'logs'))
  const files = {
    'dns.log': DNS_LOG,
    '-dashed.log': DNS_LOG,
    'logs/dns.log.gz': gzipSync(DNS_LOG),
    'quiet.log': 'Compiling\nDone\n',
    'empty.log': '',
    'corrupt.zip': 'PK\x03\x04 and no more',
    'hostile.log': failedLog(`curl: (6) Could not resolve host: example.test ${TOKEN} \x1b[2J ##[add-mask]x`),
  }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content)
})

afterAll(() => rmSync(cwd, { recursive: true }))

function faultmark(args: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUNDLE, ...args], { cwd, env: {}, ...options })
  return { status, stdout: String(stdout), stderr: String(stderr) }
}

describe('reading', () => {
  test.each([[['dns.log']], [['logs']], [['quiet.log', 'dns.log']], [['--', '-dashed.log']], [['-']], [[]]])(
    '%j is one job with a cause',
    (paths) => {
      const { status, stdout, stderr } = faultmark(['--format', 'json', ...paths], { input: DNS_LOG })
      expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
      expect(JSON.parse(stdout)).toMatchObject({
        outcome: 'failed',
        jobs: [{ id: 'local' }],
        findings: [{ cause: 'network.dns', role: 'cause' }],
      })
    },
  )

  test.each(['missing.log', 'corrupt.zip'])('%s is a warning, and the rest is still analysed', (path) => {
    const { status, stdout, stderr } = faultmark([path, 'dns.log', '--format=json'])
    expect(status).toBe(0)
    expect(stderr).toContain(path)
    expect(JSON.parse(stdout)).toMatchObject({ partial: true, findings: [{ cause: 'network.dns' }] })
  })

  test.each(['missing.log', 'corrupt.zip', 'empty.log'])('%s alone gives no report', (path) => {
    expect(faultmark([path])).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(path) })
  })
})

describe('writing', () => {
  test('the default is text', () => {
    expect(faultmark(['dns.log']).stdout).toMatch(/^`curl: \(6\) Could not resolve host.*\nnetwork\.dns/)
  })

  test('Markdown has the evidence in a code block', () => {
    expect(faultmark(['dns.log', '--format', 'markdown']).stdout).toMatch(/^\*\*`curl[^]*```text\n[^`]*curl: \(6\)/)
  })

  test.each(['text', 'markdown', 'json'])('%s holds no secret, escape sequence or workflow command', (format) => {
    const { stdout, stderr } = faultmark(['hostile.log', 'a\n::error::\x1b[2J', '--format', format])
    expect(stdout).toContain('[redacted]')
    expect(stdout + stderr).not.toMatch(/Zq8x|##\[|^\s*::|(?!\n)\p{Cc}/mu)
  })

  test.each([
    [{}, false],
    [{ FORCE_COLOR: '1' }, true],
    [{ FORCE_COLOR: '1', NO_COLOR: '1' }, false],
  ])('with %j, colour in a pipe is %s', (env, expected) => {
    expect(faultmark(['dns.log'], { env }).stdout.includes('\x1b[')).toBe(expected)
  })

  test('a reader that has left is no error', async () => {
    const child = spawn(process.execPath, [BUNDLE], { env: {} })
    child.stdout.destroy()
    child.stdin.end(DNS_LOG)
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')])
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  })

  test('output that cannot be written is an error', () => {
    const readOnly = openSync(join(cwd, 'empty.log'), 'r')
    const { status, stderr } = faultmark(['dns.log'], { stdio: ['ignore', readOnly, 'pipe'] })
    closeSync(readOnly)
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('cannot write the output') })
  })
})

test.each([
  ['cause', ['dns.log'], 1],
  ['cause', ['quiet.log'], 0],
  ['error', ['dns.log'], 0],
  ['error', ['dns.log', 'missing.log'], 1],
  ['never', ['dns.log', 'missing.log'], 0],
  ['error', ['missing.log'], 2],
])('--fail-on %s with %j exits with %i', (when, paths, status) => {
  expect(faultmark(['--fail-on', when, ...paths]).status).toBe(status)
})

describe('usage', () => {
  test('--help', () => {
    expect(faultmark(['--help'])).toEqual({ status: 0, stdout: expect.stringMatching(/^Usage: /), stderr: '' })
  })

  test('--version', () => {
    const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'))
    expect(faultmark(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' })
  })

  test.each([
    [['--colour'], 'unknown option --colour'],
    [['--format', 'xml'], '--format takes one of text, markdown, json, not "xml"'],
    [['--fail-on'], '--fail-on takes one of never, cause, error'],
  ])('%j names its mistake', (args, message) => {
    expect(faultmark(['dns.log', ...args])).toEqual({
      status: 2,
      stdout: '',
      stderr: `faultmark: ${message}\nSee faultmark --help.\n`,
    })
  })
})
