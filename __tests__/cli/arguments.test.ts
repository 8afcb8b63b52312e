import { expect, test } from '@jest/globals'
import { parseCommand, UsageError } from '../../src/cli/arguments.js'
import { wantsColour } from '../../src/cli/colour.js'

// What depends on a terminal, which a child process in a test does not have.

test('no path on a terminal is bad usage, but `-` is not', () => {
  expect(() => parseCommand([], { stdinIsTerminal: true })).toThrow(UsageError)
  expect(parseCommand(['-'], { stdinIsTerminal: true })).toMatchObject({ paths: ['-'] })
})

test.each([
  [{}, true],
  [{ NO_COLOR: '1' }, false],
  [{ NO_COLOR: '' }, true],
  [{ TERM: 'dumb' }, false],
  [{ FORCE_COLOR: '0' }, false],
])('with %j, colour on a terminal is %s', (env, expected) => {
  expect(wantsColour(env, true)).toBe(expected)
})
