import { expect, it } from '@jest/globals'
import fc from 'fast-check'
import { MAY_NAME_TASK, TASK_PREFIXES } from '../../src/records/prefixes.js'
import { recordsOf } from '../support/records.js'

const EXAMPLES = TASK_PREFIXES.flatMap(({ examples, mustRepeat = false }) =>
  examples.map(([line, task]) => ({ line, task, mustRepeat })),
)

it.each(EXAMPLES)('takes the task off $line', async ({ line, task }) => {
  expect(await recordsOf(`${line}\nother\n${line}\n`)).toMatchObject([
    { text: 'text', task },
    { text: 'other', task: '' },
    { text: 'text', task },
  ])
})

it.each(EXAMPLES.filter(({ mustRepeat }) => mustRepeat))(
  'leaves $line as it is when it stands alone',
  async ({ line }) => {
    expect(await recordsOf(`before\n${line}\nafter\n`)).toMatchObject([{}, { text: line, task: '' }, {}])
  },
)

it.each([
  'src/a.py:main: text',
  'error: text',
  'go: downloading x',
  'name | size | age',
  '[info] text',
  'stderr | a.test.ts > adds',
  'npm error: text',
])('sees no task in %s, however often it comes', async (line) =>
  expect(await recordsOf(`${line}\n${line}\n`)).toMatchObject([{ text: line }, { text: line }]),
)

it('lets every prefix through the quick test that comes first', () => {
  const piece = fc.constantFrom(...['web', 'build', 'db-1', '12', '@', '/', '.', ':', ': ', ' ', ' | ', '[', '] ', '#'])
  const lines = fc.sample(fc.array(piece, { maxLength: 7, size: 'max' }), { seed: 1, numRuns: 30_000 })
  const prefixed = lines
    .map((pieces) => pieces.join(''))
    .filter((line) => TASK_PREFIXES.some(({ pattern }) => pattern.test(line)))
  expect(prefixed.length).toBeGreaterThan(300)
  expect(prefixed.filter((line) => !MAY_NAME_TASK.test(line))).toEqual([])
})

it('reads a JSON test event as its output, with its package as the task', async () => {
  const event = (fields: object) => JSON.stringify({ Time: '2026-03-02T10:00:00Z', Package: 'shop/cart', ...fields })
  const log = [
    event({ Action: 'run', Test: 'TestA' }),
    event({ Action: 'output', Test: 'TestA', Output: '    a_test.go:9: got <nil>\n' }),
  ]
  expect(await recordsOf(`start\n${log.join('\n')}\n`)).toMatchObject([
    {},
    { line: 3, text: '    a_test.go:9: got <nil>', task: 'shop/cart' },
  ])
})
