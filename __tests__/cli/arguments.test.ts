import { expect, test } from '@jest/globals'
import { parseCommand } from '../../src/cli/arguments.js'
import { wantsColour } from '../../src/cli/colour.js'

// What depends on a terminal, which a child process in a test does not have.

test('no path on a terminal stands for the current branch, and `-` still for standard input', () => {
  expect(parseCommand([], { stdinIsTerminal: true })).toMatchObject({ paths: [] })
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
