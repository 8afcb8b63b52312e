import { describe, expect, test } from '@jest/globals'
import { analyse, fixture, inputOf, withRole } from '../../support/diagnose.js'

const FILES = ['cart.test.mjs', 'cart/total_test.go', 'order/total_test.go']

async function failuresIn(log: string): Promise<string[]> {
  const jobs = [{ id: 'job', name: 'job', inputs: [inputOf('job.log', log)] }]
  const { report } = await analyse({ jobs, listRepositoryFiles: async () => FILES })
  const causes = withRole(report, 'cause')
  return causes.flatMap(({ failures = [] }) => failures.map(({ name, message }) => `${name}: ${message}`))
}

/** Real output for many kinds of assertion. Each folder's record.sh has the tests. */
const recorded = (name: string) => failuresIn(fixture(`tests/assertions/${name}/job.log`))

test.each(['ava', 'bun', 'go', 'jest', 'node-spec', 'node-tap', 'pytest', 'vitest'])(
  'each test that failed under %s is listed once, with its own reason',
  async (name) => {
    expect(await recorded(name)).toEqual(fixture(`tests/assertions/${name}/failures.txt`).trimEnd().split('\n'))
  },
)

describe('a message', () => {
  const jestDiff = (...diff: string[]) =>
    [
      'FAIL a.test.js',
      '  ● signs',
      '',
      '    expect(received).toBe(expected)',
      '',
      '    - Expected  - 1',
      '    + Received  + 1',
      '',
      ...diff,
      '',
    ].join('\n')

  test('takes no line of a key out of a diff', async () => {
    const line = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj'

    expect(await failuresIn(jestDiff(`    - ${line}`, `    + ${line}x`))).toEqual([
      'signs: expect(received).toBe(expected)',
    ])
  })

  test('is not taken from the title of a Mocha suite whose name ends in a colon', async () => {
    const log = fixture('cases/runners/mocha/job.log').replace('1) cart\n', '1) cart:\n')

    expect(await failuresIn(log)).toEqual(['cart: adds up: AssertionError: expected 3 to equal 5'])
  })
})
