import { describe, expect, it } from '@jest/globals'
import { actionsLog, diagnoseText } from '../support/diagnose.js'

async function fingerprintOf(output: string, before = '') {
  const log = actionsLog({ run: 'make deps', output: before }, { run: './ci.sh', output, exitCode: 1 })
  return (await diagnoseText(log)).findings[0].fingerprint
}

const test = (name: string, message: string) => `FAILED tests/test_cart.py::${name} - ${message}\n1 failed in 0.1s`
const compile = (place: string, message: string) => `src/${place}: error TS2304: ${message}`
const pending = (pod: string, reason: string) =>
  `9s Warning FailedScheduling pod/${pod} 0/3 nodes are available: ${reason}.`
const teardown = (name: string, attempts: number) =>
  Array(attempts)
    .fill(
      `+ helm uninstall ${name}\nError: Kubernetes cluster unreachable: Unauthorized\nerror: You must be logged in to the server (Unauthorized)`,
    )
    .join('\n')

describe('one failure keeps its fingerprint', () => {
  it.each([
    [
      'with other ports',
      'dial tcp 127.0.0.1:41234: connect: connection refused',
      'dial tcp 127.0.0.1:39001: connect: connection refused',
    ],
    [
      'with other ids in a host name',
      'curl: (6) Could not resolve host: api.pr-81.a43e7b9.example.com',
      'curl: (6) Could not resolve host: api.pr-107.0c11f2d.example.com',
    ],
    [
      'at another line',
      compile('cart.ts(3,7)', "Cannot find name 'total'."),
      compile('cart.ts(41,2)', "Cannot find name 'total'."),
    ],
    ['with other numbers in a test', test('test_total', 'assert 0.31 < 0.3'), test('test_total', 'assert 0.47 < 0.3')],
    [
      'with other pod suffixes and node counts',
      pending('api-6d5f7c9b8-x2x7q', '3 Insufficient cpu'),
      pending('api-7b9d4c6f8-p5s6t', '2 Insufficient cpu'),
    ],
    ['with other resources and attempts', teardown('shop-pr-7', 3), teardown('shop-pr-19', 8)],
    [
      'at another time',
      '2026-03-02 10:00:01 ERROR worker 4411 lost its lease',
      '2026-04-19 23:10:55 ERROR worker 87 lost its lease',
    ],
  ])('%s', async (_, one, other) => {
    expect(await fingerprintOf(one)).toBe(await fingerprintOf(other, 'more\nlines\nbefore'))
  })
})

describe('two failures have two fingerprints', () => {
  it.each([
    ['for two tests', test('test_total_v1', 'assert 3 == 4'), test('test_total_v2', 'assert 3 == 4')],
    [
      'for one test that fails in another way',
      test('test_total', 'assert 3 == 4'),
      test('test_total', "KeyError: 'price'"),
    ],
    [
      'for two hosts',
      'curl: (6) Could not resolve host: files.example.com',
      'curl: (6) Could not resolve host: api.example.com',
    ],
    [
      'for two names',
      compile('cart.ts(3,7)', "Cannot find name 'total'."),
      compile('cart.ts(3,7)', "Cannot find name 'tax'."),
    ],
    [
      'for two files',
      compile('cart.ts(3,7)', "Cannot find name 'x'."),
      compile('till.ts(3,7)', "Cannot find name 'x'."),
    ],
    [
      'for an error more',
      compile('cart.ts(3,7)', "Cannot find name 'x'."),
      `${compile('cart.ts(3,7)', "Cannot find name 'x'.")}\n${compile('till.ts(9,1)', "Cannot find name 'y'.")}`,
    ],
    [
      'for two workloads',
      pending('api-6d5f7c9b8-x2x7q', '3 Insufficient cpu'),
      pending('web-6d5f7c9b8-x2x7q', '3 Insufficient cpu'),
    ],
    ['for two shortages', pending('api-0', '3 Insufficient cpu'), pending('api-0', '3 Insufficient memory')],
    [
      'for one crash in two places',
      ...['load', 'save'].map(
        (name) => `Traceback (most recent call last):\n  File "app/${name}.py", line 3, in main\nKeyError: 'id'`,
      ),
    ],
    [
      'for two errors that one rule names in the same words',
      'cp: error writing big.iso: No space left on device',
      'npm error nospc ENOSPC: no space left on device, write',
    ],
  ])('%s', async (_, one, other) => {
    expect(await fingerprintOf(one)).not.toBe(await fingerprintOf(other))
  })
})
