import { describe, expect, it } from '@jest/globals'
import { renderMarkdown } from '../../src/report/markdown.js'
import { redact } from '../../src/report/redact.js'
import { BUILT_IN_RULES } from '../../src/rules/catalogue/index.js'
import { parseGfm, textOf } from '../report/gfm.js'
import { actionsLog, diagnoseText, fixture, withRole } from '../support/diagnose.js'

const verdictOf = async (run: string, ...output: string[]) =>
  (await diagnoseText(actionsLog({ run, output: output.join('\n'), exitCode: 1 }))).findings[0]

it.each([
  [
    'beside what a rule makes of them',
    ['tar: app.tar: Cannot write: No space left on device'],
    'The disk is full: `tar: app.tar: Cannot write: No space left on device`',
  ],
  [
    'alone, if the rule would repeat them',
    ['Error: connect ECONNREFUSED 10.0.0.4:5432'],
    '`connect ECONNREFUSED 10.0.0.4:5432`',
  ],
  ['without a time or a label', ['2026-03-02 10:00:01,120 ERROR: the ledger is locked'], '`the ledger is locked`'],
  [
    "without the checkout's path",
    ['error: /home/runner/work/shop/shop/data/a.csv has no header'],
    '`data/a.csv has no header`',
  ],
  [
    'of the fields that matter in a JSON line',
    ['{"level":"error","ts":1772445601,"msg":"import stopped","error":"row 4 has no id"}'],
    '`import stopped: row 4 has no id`',
  ],
  [
    'with the details under them',
    ['error: the ledger was refused', '  entry 4 has no date'],
    '`the ledger was refused entry 4 has no date`',
  ],
])("has the log's own words %s", async (_, output, title) => {
  expect((await verdictOf('./run', ...output)).title).toBe(title)
})

it('keeps both ends of a long chain of errors', async () => {
  const { title } = await verdictOf(
    './run',
    `error: syncing the ledger: ${'while reading a page: '.repeat(12)}row 4 has no id`,
  )
  expect(title).toMatch(/^`syncing the ledger: .*….*row 4 has no id`$/)
  expect(title.length).toBeLessThanOrEqual(160)
})

it('names both versions of a peer conflict', async () => {
  const { title } = await verdictOf(
    'npm ci',
    ...['npm error code ERESOLVE', 'npm error Found: react@18.3.1', 'npm error Could not resolve dependency:'],
    'npm error peer react@"^19.0.0" from react-dom@19.0.0',
  )
  expect(title).toBe('`react-dom@19.0.0` needs `react@^19.0.0`, but `react@18.3.1` is installed')
})

it('names the file that a hook would change', async () => {
  const hook = ['black....................Failed', '- hook id: black', '- files were modified by this hook', '']
  expect(await verdictOf('pre-commit run -a', ...hook, 'reformatted shop/api.py', '', 'All done!')).toMatchObject({
    title: '`black` would reformat `shop/api.py`',
    location: { path: 'shop/api.py' },
  })
})

it("is never taken for a secret's name when a quote follows it", () => {
  const titles = BUILT_IN_RULES.flatMap(({ titles }) => titles.map((title) => `${title}: \`Denied: x509\``))
  expect(titles.filter((title) => redact(title) !== title)).toEqual([])
})

it('speaks of artifacts only when an artifact exists already', async () => {
  const npm = await verdictOf(
    'npm publish',
    'npm error You cannot publish over the previously published versions: 2.0.1.',
  )
  const upload = await verdictOf(
    './upload',
    'Error: (409) Conflict: an artifact with this name already exists on the workflow run',
  )
  expect([npm.rule, npm.advice]).toEqual([upload.rule, 'Raise the version, or skip the upload when it exists.'])
  expect(upload.advice).toContain('its own name')
})

it('gives advice for the tool that ran, and for no other', async () => {
  const go = await verdictOf('go build', 'main.go:3:8: missing go.sum entry for module providing package a.test/b')
  const npm = await verdictOf('npm ci', 'npm error Missing: left-pad@1.3.0 from lock file')
  expect(go.advice).toContain('go mod tidy')
  expect([npm.rule, npm.advice.includes('go mod')]).toEqual([go.rule, false])
})

it("shows the project's frames in place of the runtime's", async () => {
  const { evidence } = await verdictOf(
    'node a.js',
    'TypeError: total is not a function',
    ...Array.from({ length: 14 }, (_, n) => `    at next (/home/runner/work/shop/shop/node_modules/a/b.js:${n + 1}:1)`),
    '    at pay (/home/runner/work/shop/shop/src/pay.js:4:1)',
    '    at Module._compile (node:internal/modules/cjs/loader:1:1)',
  )
  expect(evidence[0].text).toBe(
    'TypeError: total is not a function\n    at pay (/home/runner/work/shop/shop/src/pay.js:4:1)',
  )
})

it('lists the findings of a tool that no reader knows', async () => {
  const { failures } = await verdictOf('./check', 'ERROR a.acme:3 has no owner', 'ERROR b/c.acme:9 is empty')
  expect(failures?.map(({ location }) => location)).toEqual([
    { path: 'a.acme', line: 3 },
    { path: 'b/c.acme', line: 9 },
  ])
})

it.each([
  [
    'ld',
    [
      "/usr/bin/ld: main.c:4:(.text+0x9): undefined reference to `f'",
      "/usr/bin/ld: main.c:5:(.text+0xe): undefined reference to `g'",
    ],
  ],
  ['raw workflow commands', ['::error file=a.json,line=4::no name', '::error file=b.json,line=5::no port']],
  [
    'two make targets',
    [4, 5].flatMap((line) => [
      `m${line}.c:${line}:1: error: ‘x’ undeclared`,
      `m${line}.c:${line}:1: note: each undeclared identifier is reported only once`,
      `make: *** [<builtin>: m${line}.o] Error 1`,
    ]),
  ],
])('lists the errors of %s as one cause, each at its line', async (_, output) => {
  const causes = withRole(
    await diagnoseText(actionsLog({ run: './build', output: output.join('\n'), exitCode: 1 })),
    'cause',
  )
  expect(causes.map(({ failures }) => failures?.map(({ location }) => location?.line))).toEqual([[4, 5]])
})

it('keeps apart the tests that lack different things', async () => {
  const failed = ["KeyError: 'DB_URL'", "ModuleNotFoundError: No module named 'redis'"].flatMap((error, n) => [
    ...[`_____ test_${n} _____`, '', `E   ${error}`, '', `test_a.py:${n + 1}: Error`],
  ])
  const output = ['===== test session starts =====', '===== FAILURES =====', ...failed, '===== 2 failed in 0.1s =====']
  const causes = withRole(
    await diagnoseText(actionsLog({ run: 'pytest', output: output.join('\n'), exitCode: 1 })),
    'cause',
  )
  expect(causes.map(({ tests }) => tests?.length)).toEqual([1, 1])
})

it('lists a file with a space that Prettier would change', async () => {
  const { failures } = await verdictOf(
    'prettier --check .',
    '[warn] my file.js',
    '[warn] Code style issues found in the above file.',
  )
  expect(failures).toMatchObject([{ location: { path: 'my file.js' } }])
})

describe('a step with no name', () => {
  it.each([
    ['npm test', 'Run npm test'],
    ['cd infra\ntofu plan', 'Run tofu plan'],
    ['set -eu\nfor i in 1 2 3; do\ncurl -f "$URL"\nsleep 1\ndone', 'Run curl -f "$URL"'],
    ['npm ci\nledger check --strict\nnpm run e2e', 'Run ledger check --strict'],
    ['export A=1\nmake docs\nmake site', 'Run make docs and make site'],
    ['export A=1\nmake -C web site\nmake site', 'Run make'],
  ])('%j is called %s', async (script, step) => {
    expect(await verdictOf(script, 'ledger: error: two entries for one day')).toMatchObject({
      step,
      evidence: [{ step }],
    })
  })
})

it.each(['recorded/cargo-borrow', 'recorded/tsc-workdir', 'tools/gcc-template', 'tools/webpack'])(
  'the comment on the compile error of %s has under 700 visible characters',
  async (name) => {
    const report = await diagnoseText(fixture(`cases/${name}/job.log`))
    expect(report.findings[0].cause).toBe('build.compile')
    expect(textOf(parseGfm(renderMarkdown(report, { maxBytes: 65_535 }))).length).toBeLessThan(700)
  },
)
