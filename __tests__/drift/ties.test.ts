import { describe, expect, test } from '@jest/globals'
import { analyse } from '../../src/analysis/analyse.js'
import { InputReader } from '../../src/analysis/input-reader.js'
import { driftSentence, pinAdvice } from '../../src/report/drift.js'
import { renderMarkdown } from '../../src/report/markdown.js'
import type { Drift } from '../../src/report/report.js'
import { actionsLog, diagnoseFiles, inputOf } from '../support/diagnose.js'

/** What a step printed when the job passed, and now. */
type Installs = readonly [before: string, now: string]

const pip = (name: string, from = '3.26.1', to = '4.0.0'): Installs => [
  `Successfully installed ${name}-${from}`,
  `Successfully installed ${name}-${to}`,
]
const both = (line: (version: string) => string, from = '1.2.0', to = '2.0.0'): Installs => [line(from), line(to)]
const npm = (name: string) => both((version) => `└── ${name}@${version}`)
const cargo = both((version) => `   Compiling time v${version}`, '0.3.30', '0.3.31')
const go = both((version) => `go: downloading github.com/Shop/money v${version}`, '1.2.0', '1.3.0')
const gem = (name: string) => both((version) => `Using ${name} ${version}\nBundle complete! 1 Gemfile dependency`)
const jar = (name: string) => both((version) => `+--- ${name}:${version}`)
const python = (from: string, to: string) => both((version) => `Successfully set up CPython (${version})`, from, to)

const LIB = '/opt/hostedtoolcache/Python/3.13.1/x64/lib/python3.13'
const SITE = `${LIB}/site-packages`
const OWN = '/home/runner/work/shop/shop'
const CRATE = '/home/runner/.cargo/registry/src/index-6f17d22bba15001f'

const traceback = (error: string, ...files: string[]) =>
  [
    'Traceback (most recent call last):',
    ...files.map((file) => `  File "${file}", line 3, in <module>\n    run()`),
    error,
  ].join('\n')
const stack = (error: string, ...files: string[]) =>
  [error, ...files.map((file) => `    at run (${OWN}/${file}:3:9)`), '', 'Node.js v22.1.0'].join('\n')
const pytest = (...tests: [error: string, innermost: string][]) =>
  [
    '=================================== FAILURES ===================================',
    ...tests.map(
      ([error, file], index) =>
        `______________ test_${index} ______________\ntests/test_a.py:2: in test_${index}\n    run()\n${file}:9: in run\n    go()\nE   ${error}`,
    ),
    `============================== ${tests.length} failed in 0.18s ===============================`,
  ].join('\n')
const panic = (version: string) =>
  `panic: bad amount\n\ngoroutine 1 [running]:\ngithub.com/Shop/money.New()\n\t/home/runner/go/pkg/mod/github.com/!shop/money@v${version}/money.go:9 +0x1d\nmain.main()\n\t${OWN}/main.go:7 +0x1d`
const java = (frame: string) =>
  `Exception in thread "main" java.lang.IllegalStateException: no codec\n\tat ${frame}.read(${frame.split('.').at(-1)}.java:9)\n\tat com.example.shop.Main.main(Main.java:7)`
const ruby = (name: string) =>
  `/usr/local/bundle/gems/${name}-2.0.0/lib/a.rb:9:in 'parse': no header (ArgumentError)\n\tfrom app/main.rb:3:in '<main>'`

function jobOf(id: string, [before, now]: Installs, output: string) {
  const failing = actionsLog({ run: 'make install', output: now }, { run: 'make check', output, exitCode: 1 })
  const baseline = [inputOf('pass.log', actionsLog({ run: 'make install', output: before }))]
  return { id, name: id, inputs: [inputOf('job.log', failing)], baseline }
}

async function driftOf(...jobs: Parameters<typeof analyse>[0]['jobs']) {
  const { report } = await analyse({ jobs })
  return report.findings[0]?.drift
}

const tiesOf = async (installs: Installs, output: string) =>
  (await driftOf(jobOf('job', installs, output)))?.map(({ tie }) => tie)

const IN_MARSHMALLOW = traceback('ValueError: no field', `${OWN}/app.py`, `${SITE}/marshmallow/schema.py`)

test.each<[string, Installs, string]>([
  ['a Python package', pip('marshmallow'), IN_MARSHMALLOW],
  ['one with another name to import', pip('PyYAML'), traceback('KeyError: 1', `${OWN}/a.py`, `${SITE}/yaml/loader.py`)],
  ['one of a namespace', pip('azure-core'), traceback('KeyError: 1', `${OWN}/a.py`, `${SITE}/azure/core/a.py`)],
  [
    'one on Windows',
    pip('six'),
    traceback('KeyError: 1', 'D:\\a\\shop\\shop\\a.py', 'C:\\Python\\Lib\\site-packages\\six.py'),
  ],
  [
    'one that called the standard library',
    pip('rich'),
    traceback('KeyError: 1', `${OWN}/a.py`, `${SITE}/rich/a.py`, `${LIB}/enum.py`),
  ],
  ['a program that breaks', pip('mkdocs'), traceback("AttributeError: no 'x'", `${SITE}/mkdocs/a.py`)],
  [
    'a patch that breaks',
    pip('rich', '1.2.0', '1.2.1'),
    traceback("NameError: no 'x'", `${OWN}/a.py`, `${SITE}/rich/a.py`),
  ],
  ['each failed test', pip('rich'), pytest(['KeyError: 1', `${SITE}/rich/a.py`], ['KeyError: 2', `${SITE}/rich/b.py`])],
  [
    'a nested npm package',
    npm('@shop/money'),
    stack('Error: no', 'node_modules/a/node_modules/@shop/money/a.js', 'app.js'),
  ],
  ['a crate', cargo, `error[E0282]: type annotations needed\n  --> ${CRATE}/time-0.3.31/src/lib.rs:83:9`],
  ['a Go module', go, panic('1.3.0')],
  ['a gem', gem('rack'), ruby('rack')],
  ['a jar', jar('com.fasterxml.jackson.core:jackson-databind'), java('com.fasterxml.jackson.databind.ObjectMapper')],
])('an error is raised inside %s', async (_, installs, output) => {
  expect(await tiesOf(installs, output)).toEqual(['raised-inside'])
})

test.each<[string, Installs, string]>([
  [
    'what lacks a name',
    pip('Werkzeug'),
    traceback(
      `ImportError: cannot import name 'url_quote' from 'werkzeug.urls' (${SITE}/werkzeug/urls.py)`,
      `${OWN}/a.py`,
    ),
  ],
  [
    'what lacks an attribute',
    pip('numpy'),
    traceback("AttributeError: module 'numpy' has no attribute 'int0'", `${OWN}/a.py`),
  ],
  [
    'what lacks a module',
    pip('setuptools'),
    traceback("ModuleNotFoundError: No module named 'pkg_resources'", `${OWN}/a.py`),
  ],
  [
    'a package and its version',
    pip('urllib3'),
    traceback('RuntimeError: urllib3 4.0.0 is not supported', `${OWN}/a.py`),
  ],
  [
    'what lacks an export',
    npm('glob'),
    stack("SyntaxError: The requested module 'glob' does not provide an export named 'default'", 'a.js'),
  ],
  [
    'what is now an ES module',
    npm('chalk'),
    stack(
      `Error [ERR_REQUIRE_ESM]: require() of ES Module ${OWN}/node_modules/chalk/index.js from a.js not supported.`,
      'a.js',
    ),
  ],
  ['a crate that lacks an item', cargo, 'error[E0432]: unresolved import `time::Instant`\n --> src/main.rs:1:5'],
  [
    'a language of a new series',
    python('3.12.8', '3.13.1'),
    "ERROR: Package 'shop' requires a different Python: 3.13.1 not in '<3.13,>=3.9'",
  ],
])('an error names %s', async (_, installs, output) => {
  expect(await tiesOf(installs, output)).toEqual(['named'])
})

test.each<[string, Installs, string]>([
  [
    "the project's code, called by the package",
    pip('click'),
    traceback('KeyError: 1', `${SITE}/click/core.py`, `${OWN}/a.py`),
  ],
  ['a package with a longer name', pip('marsh'), IN_MARSHMALLOW],
  [
    'another part of a namespace',
    pip('azure-core'),
    traceback('KeyError: 1', `${OWN}/a.py`, `${SITE}/azure/identity/a.py`),
  ],
  ['a patch that refuses its input', pip('marshmallow', '4.0.0', '4.0.1'), IN_MARSHMALLOW],
  ['a program that refuses its input', pip('mkdocs'), traceback('ValueError: bad page', `${SITE}/mkdocs/a.py`)],
  ["the test runner's frames", pip('pytest'), pytest(['TypeError: no', `${SITE}/pytest/a.py`])],
  [
    'an assertion inside the package',
    pip('pandas'),
    pytest(['AssertionError: frames differ', `${SITE}/pandas/util.py`]),
  ],
  ["a package's helper for tests", pip('numpy'), pytest(['ValueError: differ', `${SITE}/numpy/testing/utils.py`])],
  [
    'a second test with a fault of its own',
    pip('rich'),
    pytest(['KeyError: 1', `${SITE}/rich/a.py`], ['KeyError: 2', 'shop/a.py']),
  ],
  [
    'an outage',
    pip('urllib3'),
    traceback('ConnectionRefusedError: [Errno 111] Connection refused', `${OWN}/a.py`, `${SITE}/urllib3/a.py`),
  ],
  ['an ordinary word', pip('requests'), traceback("ValueError: too many 'requests' in 4.0.0 seconds", `${OWN}/a.py`)],
  [
    'a package that is not there at all',
    pip('rich'),
    traceback("ModuleNotFoundError: No module named 'rich'", `${OWN}/a.py`),
  ],
  [
    "a namesake among the project's files",
    pip('cart'),
    traceback(`ImportError: cannot import name 'x' from 'cart' (${OWN}/cart.py)`, `${OWN}/a.py`),
  ],
  [
    'a demand for a newer version still',
    pip('rich'),
    traceback('RuntimeError: need >=5, found rich 4.0.0', `${OWN}/a.py`),
  ],
  ["a linter's findings", pip('ruff'), 'ruff 4.0.0\nshop/a.py:1:8: F401 [*] `os` imported but unused\nFound 1 error.'],
  [
    "the interpreter's path",
    python('3.12.8', '3.13.1'),
    traceback(`OSError: python cannot read ${LIB}/a`, `${OWN}/a.py`, `${LIB}/os.py`),
  ],
  [
    'a language of the same series',
    python('3.13.0', '3.13.1'),
    "ERROR: Package 'shop' requires a different Python: 3.13.1 not in '<3.13,>=3.9'",
  ],
  ["Jest's frames", npm('jest-circus'), stack('TypeError: no', 'node_modules/jest-circus/a.js', 'a.test.js')],
  [
    "a compiler's frames",
    npm('@babel/parser'),
    stack('SyntaxError: Unexpected token', 'node_modules/@babel/parser/a.js', 'build.js'),
  ],
  ['another version of the module', go, panic('0.9.0')],
  ["RSpec's frames", gem('rspec-core'), ruby('rspec-core')],
  ["JUnit's frames", jar('org.junit.jupiter:junit-jupiter-api'), java('org.junit.jupiter.api.AssertionUtils')],
  [
    'another jar of the group',
    jar('com.fasterxml.jackson.core:jackson-core'),
    java('com.fasterxml.jackson.databind.ObjectMapper'),
  ],
])('drift is not tied by %s', async (_, installs, output) => {
  expect(await tiesOf(installs, output)).toEqual([undefined])
})

test.each([
  ['comes first, if its major version is new', '5.0.0', ['express', 'router']],
  ['is not tied, if it is only a minor release', '4.1.0', ['router']],
])('the package that called the one that raised %s', async (_, version, tied) => {
  const installs = ['├── router@1.0.0\n└── express@4.0.0', `├── router@2.0.0\n└── express@${version}`] as const
  const throwSite = `${OWN}/node_modules/router/a.js:3\n  throw error\n  ^\n\n`
  const output =
    throwSite + stack('Error: bad route', 'node_modules/router/a.js', 'node_modules/express/a.js', 'app.js')

  const drift = await driftOf(jobOf('job', installs, output))

  expect(drift?.filter(({ tie }) => tie).map(({ name }) => name)).toEqual(tied)
})

describe('an action that resolved to another commit', () => {
  const download = (digit: string) => `Download action repository 'acme/deploy@v1' (SHA:${digit.repeat(40)})\n`
  const driftAfter = async (action: string, output: string) => {
    const log = `${download('b')}##[group]Run ${action}\nwith:\n  a: b\n##[endgroup]\n${output}\nCleaning up orphan processes\n`
    return (await diagnoseFiles({ 'job.log': log }, { baseline: [inputOf('pass.log', download('a'))] })).findings[0]
      ?.drift
  }
  const moved = { kind: 'action', name: 'acme/deploy', from: 'a'.repeat(40), to: 'b'.repeat(40) }
  const BREAKS = "##[error]Cannot read properties of undefined (reading 'id')"

  test('is tied when its own step breaks', async () => {
    expect(await driftAfter('acme/deploy/pages@v1', BREAKS)).toEqual([{ ...moved, tie: 'raised-inside' }])
  })

  test.each([
    ['another action breaks', 'acme/deploy-docs@v1', BREAKS],
    ['a secret is missing', 'acme/deploy@v1', '##[error]Input required and not supplied: token'],
    [
      'it compiles bad code',
      'acme/deploy@v1',
      "src/a.ts(1,7): error TS2322: Type 'string' is wrong.\n##[error]Build failed",
    ],
    ["the project's script crashes in it", 'acme/deploy@v1', stack('TypeError: no', 'deploy.js')],
  ])('is not tied when %s', async (_, action, output) => {
    expect(await driftAfter(action, output)).toEqual([moved])
  })
})

describe('over several jobs', () => {
  const tied = jobOf('a', pip('six-1.0 marshmallow'), IN_MARSHMALLOW)
  const moved = { kind: 'python', name: 'marshmallow', from: '3.26.1', to: '4.0.0' }

  test('a tie holds if it does in all that have a baseline', async () => {
    const drift = await driftOf(tied, { ...tied, id: 'b' }, { ...tied, id: 'c', baseline: [] })

    expect(drift).toEqual([{ ...moved, tie: 'raised-inside' }])
  })

  test('it is dropped if one fails alike with the version that passed', async () => {
    expect(await driftOf(tied, jobOf('b', pip('marshmallow', '4.0.0'), IN_MARSHMALLOW))).toEqual([moved])
  })
})

test('another leg of the matrix is no measure of what has moved', async () => {
  const { baseline, ...job } = jobOf('job', pip('marshmallow'), IN_MARSHMALLOW)
  const reader = new InputReader()
  reader.compare(job.inputs, baseline, { isSameJob: false })

  const [cause] = (await analyse({ jobs: [job] }, reader)).report.findings

  expect(cause).toMatchObject({ role: 'cause' })
  expect(cause).not.toHaveProperty('drift')
})

test('the list is capped with the tie first, and redacted', async () => {
  const secret = `ghp_${'a1B2'.repeat(9)}`
  const others = (version: string) => Array.from({ length: 60 }, (_, at) => `p${at}-${version}`).join(' ')
  const installs = both(
    (version) => `Successfully installed x-${version}+${secret} ${others(version)} marshmallow-${version}`,
  )

  const drift = await driftOf(jobOf('job', installs, IN_MARSHMALLOW))

  expect(drift).toHaveLength(50)
  expect(drift?.slice(0, 2).map(({ name }) => name)).toEqual(['marshmallow', 'x'])
  expect(JSON.stringify(drift)).not.toContain(secret)
})

test('drift that is not tied stays out of a comment', async () => {
  const { report } = await analyse({ jobs: [jobOf('job', pip('six'), IN_MARSHMALLOW)] })

  expect(renderMarkdown(report, { maxBytes: 60_000 })).not.toContain('six')
  expect(renderMarkdown(report, { maxBytes: 60_000, listsDrift: true })).toContain('- `six` from 3.26.1 to 4.0.0')
})

describe('a saved report', () => {
  const job = jobOf('job', pip('marshmallow'), IN_MARSHMALLOW)
  const savedFrom = async (request: typeof job) =>
    inputOf('faultmark-report.json', JSON.stringify((await analyse({ jobs: [request] })).report))

  test('keeps its drift', async () => {
    const drift = await driftOf({ ...job, inputs: [await savedFrom(job)], baseline: [] })

    expect(drift).toMatchObject([{ name: 'marshmallow', tie: 'raised-inside' }])
  })

  test("that had no baseline gets the drift of its job's log", async () => {
    const drift = await driftOf({ ...job, inputs: [...job.inputs, await savedFrom({ ...job, baseline: [] })] })

    expect(drift).toMatchObject([{ name: 'marshmallow', tie: 'raised-inside' }])
  })
})

test.each<[Drift['kind'], string, string, string, string]>([
  ['python', 'rich', '1.0', '2.0', 'Pin `rich==1.0` until the job works with 2.0.'],
  ['npm', '@a/b', '1.0.0', '2.0.0', '`@a/b@1.0.0`'],
  ['cargo', 'time', '0.3.30', '0.3.31', '`time = "=0.3.30"`'],
  ['jvm', 'org.a:b', '1.0', '2.0', '`org.a:b:1.0`'],
  ['ruby', 'rack', '1.0', '2.0', '`gem "rack", "1.0"`'],
  ['apt', 'git', '1:2.4-1', '1:2.5-1', '`git=1:2.4-1`'],
  ['tool', 'node', '22.1.0', '24.0.0', 'Pin `node` to 22.1.0 '],
  [
    'action',
    'a/b',
    'a'.repeat(40),
    'b'.repeat(40),
    `Pin \`a/b@${'a'.repeat(40)}\` until the job works with \`bbbbbbb\`.`,
  ],
  ['runner-image', 'image', 'ubuntu-22.04 1.0', 'ubuntu-24.04 1.0', '`runs-on: ubuntu-22.04`'],
  ['runner-image', 'image', 'ubuntu-24.04 1.0', 'ubuntu-24.04 2.0', 'cannot be pinned'],
])('the pin for %s %s', (kind, name, from, to, pin) => {
  expect(pinAdvice({ kind, name, from, to })).toContain(pin)
})

test('a version that is no plain number stays text', () => {
  expect(driftSentence({ name: 'a`b', from: '1.0', to: '[x](y)' })).toBe(
    "`a'b` went from 1.0 to `[x](y)` since this job last passed.",
  )
})
