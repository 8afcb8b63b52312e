import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { sh } from '../../src/commands/shell.js'
import { CASES, reportOn } from '../support/cases.js'
import { run } from '../support/command-line.js'
import { actionsLog, analyse, fixture, inputOf } from '../support/diagnose.js'

async function commandsIn(log: string, files?: string[]): Promise<string[]> {
  const jobs = [{ id: 'job', name: 'job', inputs: [inputOf('job.log', log)] }]
  const { report } = await analyse({ jobs, listRepositoryFiles: async () => files })
  return report.findings.flatMap(({ commands = [] }) => commands.map(({ command }) => command))
}

const failed = (script: string, ...lines: string[]) =>
  actionsLog({ run: script, output: lines.join('\n'), exitCode: 1 })
const recording = (name: string) => fixture(`cases/${name}/job.log`)
const pytest = (...ids: string[]) =>
  failed(
    'pytest',
    '=== short test summary info ===',
    ...ids.map((id) => `FAILED ${id} - assert 1 == 2`),
    '=== 1 failed in 0.1s ===',
  )

// prettier-ignore
test.each([
  ['runners/ava', 'npx ava test/cart.js:10 test/cart.js:14'],
  ['runners/bun', "bun test ./test/cart.test.js --test-name-pattern='^cart( >)? adds up$'"],
  ['runners/gotestsum', "go test ./cart -run '^TestCart$/^total$'"],
  ['runners/gradle', 'gradle :test --tests CartTest.addsUp'],
  ['runners/jasmine', "npx jasmine spec/cart.spec.js --filter='^cart adds up$'"],
  ['runners/minitest', "ruby -Ilib -Itest test/cart_test.rb -n '/^(CartTest#test_adds_up|CartTest#test_no_cart)$/'"],
  ['runners/mocha', "npx mocha test/cart.js --grep '^cart adds up$'"],
  ['runners/nextest', "cargo nextest run --package shop -E 'binary_id(=shop) & (test(=adds_up))'"],
  ['runners/node-test', "node --test --test-name-pattern='^cart adds up$' test/cart.js"],
  ['runners/phpunit', String.raw`phpunit --filter '/^Shop\\CartTest::testAddsUp$/' tests/CartTest.php`],
  ['runners/playwright', 'npx playwright test tests/cart.spec.js:9 --project=api'],
  ['runners/rspec', 'rspec spec/cart_spec.rb:13 spec/cart_spec.rb:9'],
  ['runners/surefire', "mvn test -Dtest='shop.CartTest#addsUp'"],
  ['runners/unittest', 'python -m unittest tests.test_cart.CartTest.test_no_cart tests.test_cart.CartTest.test_adds_up'],
  ['recorded/go-race', "go test -race ./internal/cart -run '^TestHit$'"],
  ['recorded/jest-esm', 'npx jest --runTestsByPath src/cart.test.js'],
  ['recorded/go-modsum', 'go mod tidy'],
  ['recorded/npm-lock-drift', 'npm install'],
  ['recorded/pnpm-lock-drift', 'pnpm install --no-frozen-lockfile'],
  ['recorded/precommit-two', 'pre-commit run --all-files'],
  ['recorded/uv-locked', 'uv lock'],
  ['tools/black', 'black shop/cart.py'],
  ['tools/dotnet-format', 'dotnet format'],
  ['tools/phpcs', 'phpcbf --standard=PSR12 src/cart.php'],
  ['tools/ruff-format-diff', 'ruff format'],
  // These tools cannot fix what they found, and tape is not node:test.
  ['recorded/biome-ci', undefined],
  ['recorded/ruff-check', undefined],
  ['tools/rubocop', undefined],
  ['runners/tape', undefined],
])('%s is offered %s', async (name, command) => {
  const { findings } = await reportOn(CASES.find((each) => each.name === name)!)

  expect(findings.flatMap(({ commands = [] }) => commands.map((each) => each.command))).toEqual([command ?? []].flat())
})

test.each([
  ['runners/jest', ['web/test/cart.test.js', 'pnpm-lock.yaml'], '(cd web && pnpm exec jest '],
  ['runners/rspec', ['spec/cart_spec.rb', 'Gemfile'], 'bundle exec rspec '],
  ['runners/phpunit', ['tests/CartTest.php', 'composer.json'], 'vendor/bin/phpunit '],
  ['runners/gradle', ['app/gradlew', 'app/src/test/java/shop/CartTest.java'], '(cd app && ./gradlew :test '],
  [
    'runners/surefire',
    ['mvnw', 'pom.xml', 'core/pom.xml', 'core/src/test/java/shop/CartTest.java'],
    './mvnw test --projects core ',
  ],
  ['recorded/npm-lock-drift', ['web/package-lock.json'], '(cd web && npm install)'],
])('%s follows a repository with %j', async (name, files, start) => {
  expect(await commandsIn(recording(name), files)).toEqual([expect.stringContaining(start)])
})

test('dotnet test is given the project of the test', async () => {
  const log = fixture('tests/dotnet.log')

  expect(await commandsIn(log, ['tests/CartTests.cs', 'tests/tests.csproj'])).toEqual([
    "dotnet test tests --filter 'FullyQualifiedName=Shop.CartTests.AddsUp'",
  ])
})

describe('no command is offered', () => {
  test.each([
    ['a path that leaves the repository', pytest('../other/test_a.py::test_a')],
    ['an absolute path', pytest('/etc/test_a.py::test_a')],
    ['a wildcard', pytest('*/test_a.py::test_a')],
    ['a name with an invisible character', pytest('test_a.py::test_a[\u202Ex]')],
    ['a name that the runner masked', pytest('test_a.py::test_a[***]')],
    ['a name that is too long', pytest(`test_a.py::test_a[${'x '.repeat(600)}]`)],
    [
      'a secret that escaping would disguise',
      recording('runners/jest').replaceAll('adds up', 'logs in to postgres://shop:hunter2(x)@db'),
    ],
    ['build tags', recording('runners/go-verbose').replaceAll('go test', 'go test -tags slow')],
    ['a Gradle task that is no test', recording('runners/gradle').replaceAll('> Task :test\n', '> Task :publish\n')],
    ['a Cargo target with further options', recording('runners/cargo').replace('`--lib`', '`--lib --config x`')],
    [
      'a Go package that stands for many',
      recording('runners/go-verbose').replace('FAIL\texample.com/shop/cart', 'FAIL\tall'),
    ],
  ])('for %s', async (_, log) => {
    expect(await commandsIn(log)).toEqual([])
  })

  test('for one of several lock files', async () => {
    expect(
      await commandsIn(recording('recorded/npm-lock-drift'), ['a/package-lock.json', 'b/package-lock.json']),
    ).toEqual([])
  })
})

test('a path is never an option or an @file', async () => {
  expect(await commandsIn(pytest('-p.py::test_a', '@a.py::test_a'))).toEqual([
    "pytest ./-p.py::test_a './@a.py::test_a'",
  ])
})

test('a name that only speaks of secrets keeps its command', async () => {
  const ids = ['tests/test_password.py::test_token', 'tests/auth/secret.py::TestApiKey::test_login']

  expect(await commandsIn(pytest(...ids))).toEqual([`pytest ${ids.join(' ')}`])
})

test('of very many tests, a command runs the first', async () => {
  const [command = ''] = await commandsIn(pytest(...Array.from({ length: 150 }, (_, n) => `test_a.py::test_${n}`)))

  expect(command).toMatch(/^pytest test_a.py::test_0 test_a.py::test_1 .* test_a.py::test_1\d\d$/)
  expect(command.length).toBeLessThanOrEqual(4000)
})

test('a shell reads each value back as the one word that it was', () => {
  const unit = fc.constantFrom(...'\'"`$\\ !#&()*;<>?[]{}|~=:aé'.split(''))
  const values = fc
    .sample(fc.string({ unit, minLength: 1 }), { numRuns: 500, seed: 1 })
    .filter((each) => !each.includes('***'))

  const { stdout } = run('sh', ['-c', sh`printf '%s\\n' ${values}`!.text], {})

  expect(stdout).toBe(values.map((value) => `${value}\n`).join(''))
})

test("the step's config is passed on if the repository has it, and else there is no command", async () => {
  const log = recording('recorded/jest-esm').replaceAll(/(npx jest|npm test)/g, 'npx jest -c jest.e2e.json')
  const files = ['package.json', 'src/cart.test.js']
  expect(await commandsIn(log, [...files, 'jest.e2e.json'])).toEqual([
    'npx jest --config jest.e2e.json --runTestsByPath src/cart.test.js',
  ])
  expect(await commandsIn(log, files)).toEqual([])
})
