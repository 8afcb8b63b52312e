import { describe, expect, test } from '@jest/globals'
import { AWKWARD, Project } from './project.js'

const FAILING = ['adds', 'total > 0 › x', ...AWKWARD]
const MANIFEST = '{ "name": "shop" }\n'

/** Each failing test has passing ones that begin or end with its name, and maybe a namesake in another suite. */
function testFile(imports: string, failing: string[], hasNamesakes = true): string {
  return `${imports}
const check = (id, passes) => () => {
  process.getBuiltinModule('fs').appendFileSync(process.env.RAN, id + '\\n')
  if (!passes) throw new Error('wrong total')
}
for (const name of ${JSON.stringify(FAILING)}) {
  describe('cart', () => {
    it(name, check(name, !${JSON.stringify(failing)}.includes(name)))
    it(name + ' up', check('longer', true))
    it('re' + name, check('longer', true))
  })
  if (${hasNamesakes}) describe('big cart', () => it(name, check('namesake', true)))
}
`
}

describe.each([
  ['Jest', 'npx jest', 'js', '', true],
  ['Vitest', 'npx vitest run', 'mjs', "import { describe, it } from 'vitest'", true],
  // The filter of Node 20 knows nothing of suites.
  ...['tap', 'spec'].map((reporter) => [
    `node:test with ${reporter}`,
    `node --test --test-reporter=${reporter}`,
    'mjs',
    "import { describe, it } from 'node:test'",
    parseInt(process.versions.node) >= 22,
  ]),
] as [string, string, string, string, boolean][])('%s', (_, script, extension, imports, hasNamesakes) => {
  test('runs just the failed tests of a package in a subfolder, whatever their names', () => {
    const project = new Project({
      'package.json': MANIFEST,
      'web app/package.json': MANIFEST,
      [`web app/src/cart.test.${extension}`]: testFile(imports, FAILING, hasNamesakes),
      // Only Vitest says where it runs, and so which of two files that end alike it means.
      [`web app/old/${script.includes('vitest') ? 'src/' : ''}cart.test.${extension}`]: testFile(imports, []),
    })

    const { reproduce } = project.offeredFor(script, 'web app')

    expect(project.run(reproduce)).toMatchObject({ status: 1, ran: FAILING.toSorted() })
  })
})

test('no command is offered when it is in doubt which package ran', () => {
  const files = (name: string) => ({
    [`${name}/package.json`]: MANIFEST,
    [`${name}/src/cart.test.js`]: testFile('', ['adds']),
  })

  expect(new Project({ ...files('api'), ...files('web') }).offeredFor('npx jest', 'web')).toEqual({})
})

test('node:test runs a subtest through its parent', () => {
  const project = new Project({
    'cart.test.mjs': `import { test } from 'node:test'
import { appendFileSync } from 'node:fs'
const note = (name) => appendFileSync(process.env.RAN, name + '\\n')
test('cart', (t) => t.test('adds', () => { note('adds'); throw new Error('wrong total') }))
test('order', () => note('order'))`,
  })

  expect(project.run(project.offeredFor('node --test').reproduce)).toMatchObject({ status: 1, ran: ['adds'] })
})

test.each([
  ['Jest', 'npx jest', 'cart.test.js', ''],
  ['Vitest', 'npx vitest run', 'cart.test.mjs', "import { expect, it } from 'vitest'"],
])("%s's fix updates the snapshot that differs", (_, script, file, imports) => {
  const project = new Project({
    'package.json': MANIFEST,
    [file]: `${imports}\nit('prints', () => {\n  expect(3).toMatchInlineSnapshot(\`5\`)\n})\n`,
  })

  expect(project.run(project.offeredFor(script).fix).status).toBe(0)
  expect(project.read(file)).toContain('toMatchInlineSnapshot(`3`)')
})

test("Prettier's fix takes no file for an option", () => {
  const project = new Project({
    'web/package.json': MANIFEST,
    'web/--version.js': 'a  =  1\n',
    'web/@b.js': 'b  =  2\n',
  })

  project.run(project.offeredFor('npx prettier --check .', 'web').fix)

  expect([project.read('web/--version.js'), project.read('web/@b.js')]).toEqual(['a = 1;\n', 'b = 2;\n'])
})

describe('ESLint', () => {
  const lint = (source: string) =>
    new Project({
      'package.json': MANIFEST,
      'eslint.config.mjs': "export default [{ rules: { 'prefer-const': 'error', 'no-undef': 'error' } }]\n",
      'cart.js': source,
    })

  test('is offered with --fix for what it can fix', () => {
    const project = lint('export let total = 1\n')

    expect(project.run(project.offeredFor('npx eslint .').fix).status).toBe(0)
    expect(project.read('cart.js')).toBe('export const total = 1\n')
  })

  test('is not offered for what it cannot', () => {
    expect(lint('total()\n').offeredFor('npx eslint .')).toEqual({})
  })
})
