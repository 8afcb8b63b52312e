import { describe, expect, it } from '@jest/globals'
import { fixture } from '../support/diagnose.js'
import { jobLog, OUTAGE_LOG, PYTEST_LOG, scriptLog } from '../support/github/logs.js'
import { explainOrigin, failing, onPush, PASS } from '../support/github/origins.js'
import { HEAD_SHA, OTHER_SHA, type ChangedFile } from '../support/github/world.js'

const TRACE_LOG = scriptLog(
  ['python -m shop'],
  'Traceback (most recent call last):',
  '  File "/home/runner/work/shop/shop/shop/api.py", line 7, in checkout',
  '    return total(cart)',
  '  File "/home/runner/work/shop/shop/shop/cart.py", line 3, in total',
  '    return sum(cart) / len(cart)',
  'ZeroDivisionError: division by zero',
)
const DOCKER_LOG = scriptLog(
  ['docker build api'],
  '#6 [2/3] RUN make install',
  '#6 0.215 /bin/sh: 1: make: not found',
  '#6 ERROR: process "/bin/sh -c make install" did not complete successfully: exit code: 127',
  'ERROR: failed to solve: process "/bin/sh -c make install" did not complete successfully: exit code: 127',
)
const STALE_LOCK = 'npm error Missing: ms@2.1.3 from lock file'
const NO_PNPM = '/home/runner/work/_temp/1.sh: line 1: pnpm: command not found'
const WORKFLOW = '.github/workflows/ci.yml'
const WORKFLOW_TEXT = `jobs:
  test:
    steps:
      - uses: actions/checkout@v4
      - name: Run tests
        run: make check
      - uses: actions/upload-artifact@v4
  other:
    steps:
      - run: make docs
`
const lineOf = (line: number): ChangedFile => ({
  filename: WORKFLOW,
  patch: `@@ -${line} +${line} @@\n-before\n+after`,
})
const FILES = [
  ...['shop/api.py', 'shop/cart.py', 'tests/test_cart.py', 'package.json', 'package-lock.json', WORKFLOW],
  ...['api/Dockerfile', 'web/Dockerfile', 'charts/search/Chart.yaml', 'charts/billing/Chart.yaml'],
  ...['Dockerfile', 'deploy/web.yaml', 'deploy/checkout.yaml', 'web/package-lock.json', 'api/package-lock.json'],
]

function withChange(log: string, ...changed: (string | ChangedFile)[]) {
  const github = failing(log, ...changed)
  github.files = FILES
  github.contents[HEAD_SHA] = { [WORKFLOW]: WORKFLOW_TEXT }
  return github
}

describe.each<[string, string, string | ChangedFile, string, string | ChangedFile]>([
  [
    'a failed test',
    PYTEST_LOG,
    'tests/test_cart.py',
    'This change edits `tests/test_cart.py`, which has the failed test.',
    'tests/test_tax.py',
  ],
  [
    'a stale lock file',
    fixture('cases/recorded/npm-lock-drift/job.log'),
    'package.json',
    'This change edits `package.json` but not `package-lock.json`.',
    'requirements.txt',
  ],
  [
    'an image that does not build',
    DOCKER_LOG,
    'api/Dockerfile',
    'This change edits `api/Dockerfile`, whose image the job builds.',
    'web/Dockerfile',
  ],
  [
    'a pod that finds no node',
    jobLog(...fixture('logs/rollout/events.txt').split('\n'), '##[error]Process completed with exit code 1.'),
    'charts/search/values.yaml',
    'This change edits `charts/search/values.yaml`, in the chart that the job uses.',
    'charts/billing/values.yaml',
  ],
  [
    'a step of the workflow',
    scriptLog(['make check'], 'make: check-all: No such file or directory'),
    lineOf(6),
    'This change edits the failed step, in `.github/workflows/ci.yml`.',
    lineOf(10),
  ],
  [
    "one project's lock file",
    scriptLog(['cd web && npm ci'], STALE_LOCK),
    'web/package.json',
    'This change edits `web/package.json` but not `web/package-lock.json`.',
    'api/package.json',
  ],
  [
    "a workspace's lock file",
    scriptLog(['npm ci'], STALE_LOCK),
    'packages/cart/package.json',
    'This change edits `packages/cart/package.json` but not `package-lock.json`.',
    'web/package.json',
  ],
  [
    'a lock file whose error has a place',
    scriptLog(['poetry install'], 'pyproject.toml changed significantly since poetry.lock was last generated.'),
    'pyproject.toml',
    'This change edits `pyproject.toml` but not `poetry.lock`.',
    'package.json',
  ],
  [
    'the image at the root',
    DOCKER_LOG.replaceAll('build api', 'build .'),
    'Dockerfile',
    'This change edits `Dockerfile`, whose image the job builds.',
    { filename: 'Dockerfile.dev', patch: '@@ -0,0 +1 @@\n+RUN apt-get install make' },
  ],
  [
    'a plain manifest of a cluster',
    fixture('cases/cluster/cpu-rollout-events/job.log'),
    'deploy/checkout.yaml',
    'This change edits `deploy/checkout.yaml`, which the job deploys.',
    'deploy/web.yaml',
  ],
  [
    "a compiler's settings",
    scriptLog(['cd web && npx tsc'], "src/a.ts(4,7): error TS2322: Type 'string' is not assignable to type 'number'."),
    'web/tsconfig.json',
    'This change edits `web/tsconfig.json`, which configures the tool that failed.',
    'api/tsconfig.json',
  ],
  [
    'a step above one that was replaced',
    PYTEST_LOG,
    lineOf(6),
    'This change edits the failed step, in `.github/workflows/ci.yml`.',
    lineOf(7),
  ],
  [
    'a workflow with no patch',
    scriptLog(['pnpm test'], NO_PNPM),
    WORKFLOW,
    'This change edits `.github/workflows/ci.yml`, which sets this job up.',
    { filename: '.github/workflows/release.yml', patch: '@@ -0,0 +1 @@\n+      - run: pnpm publish' },
  ],
  [
    "an action of the repository's own",
    jobLog('##[group]Run ./.github/actions/setup', '##[endgroup]') + scriptLog(['pnpm install'], NO_PNPM),
    '.github/actions/setup/action.yml',
    'This change edits `.github/actions/setup/action.yml`, which sets this job up.',
    '.github/actions/release/action.yml',
  ],
  [
    'a missing module, with no patch',
    scriptLog(['python -m shop'], "ModuleNotFoundError: No module named 'httpx'"),
    'requirements.txt',
    'This change edits `requirements.txt`, and a module is missing.',
    'docs/requirements.txt',
  ],
  [
    'a package that raises, with no baseline',
    TRACE_LOG.replace('/home/runner/work/shop/shop/shop/cart.py', '/venv/lib/python3.12/site-packages/yaml/nodes.py'),
    { filename: 'requirements.txt', patch: '@@ -1 +1 @@\n-PyYAML==5.4\n+PyYAML==6.0' },
    'This change edits `requirements.txt`, on a line with `pyyaml`.',
    { filename: 'requirements.txt', patch: '@@ -0,0 +1 @@\n+flask' },
  ],
  [
    'a module that is gone',
    scriptLog(['python -m shop'], "/usr/bin/python: ModuleNotFoundError: No module named 'httpx'"),
    { filename: 'requirements.txt', patch: '@@ -1,2 +1 @@\n flask\n-httpx==0.28.1' },
    'This change edits `requirements.txt`, on a line with `httpx`.',
    { filename: 'requirements.txt', patch: '@@ -1,2 +1 @@\n httpx\n-httpx-sse' },
  ],
  [
    'a script that was moved',
    scriptLog(
      ['./scripts/check.sh'],
      '/home/runner/work/_temp/1.sh: line 1: ./scripts/check.sh: No such file or directory',
    ),
    { filename: 'tools/check.sh', status: 'renamed', previous_filename: 'scripts/check.sh' },
    'This change removes `scripts/check.sh`, which the error names.',
    'docs/check.sh',
  ],
])('%s', (_, log, file, reason, otherFile) => {
  it('comes from the change that touches its file', async () => {
    const { origin, comment, outputs } = await explainOrigin(withChange(log, 'README.md', file))

    expect([origin, outputs.origin]).toEqual([{ kind: 'change', reason }, 'change'])
    expect(comment).toContain(reason)
  })

  it('is of unknown origin with another change, and the comment says nothing', async () => {
    const { origin, comment, outputs } = await explainOrigin(withChange(log, otherFile))

    expect([origin?.kind, outputs.origin]).toEqual(['unknown', 'unknown'])
    expect(comment).not.toMatch(/this change|whose/i)
  })
})

describe('a changed file', () => {
  it.each([
    ['shop/api.py', { path: 'shop/api.py', line: 7 }, 'change'],
    ['shop/tax.py', { path: 'shop/cart.py', line: 3 }, 'unknown'],
  ])('%s has the trace annotated at %j', async (changed, location, kind) => {
    const github = withChange(TRACE_LOG, changed)

    const { cause, origin } = await explainOrigin(github)

    expect([cause.location, github.checks[0].annotations[0].path, origin?.kind]).toEqual([
      location,
      location.path,
      kind,
    ])
  })

  it.each([
    [['b/tests/test_cart.py'], 'b/tests/test_cart.py'],
    [['a/tests/test_cart.py', 'b/tests/test_cart.py'], undefined],
  ])('among %j settles an ambiguous path as %s', async (changed, path) => {
    const github = failing(PYTEST_LOG, ...changed)
    github.files = ['a/tests/test_cart.py', 'b/tests/test_cart.py']

    expect((await explainOrigin(github)).cause.location?.path).toBe(path)
  })

  it('is not blamed for an outage, which is not called new either', async () => {
    const github = withChange(OUTAGE_LOG, 'package.json', lineOf(6))
    for (let run = 0; run < 3; run++) github.addPastRun([PASS])

    const { cause, comment } = await explainOrigin(github)

    expect([cause.history?.label, cause.origin?.kind]).toEqual(['new', 'unknown'])
    expect(comment).toContain('This looks transient: re-run it.')
  })

  it('is not blamed for a new advisory', async () => {
    const github = withChange(scriptLog(['npm audit'], '# npm audit report', '1 high severity vulnerability'), 'a.js')
    for (let run = 0; run < 3; run++) github.addPastRun([PASS])

    const { cause } = await explainOrigin(github)

    expect([cause.cause, cause.history?.label, cause.origin?.kind]).toEqual(['dependency.audit', 'new', 'unknown'])
  })

  it('that meets an outage is not simply to be re-run', async () => {
    const outage = 'requests.exceptions.HTTPError: 503 Server Error: Service Unavailable for url: https://example.com/'

    const { comment } = await explainOrigin(withChange(TRACE_LOG.replace(/ZeroDiv.*/, outage), 'shop/api.py'))

    expect(comment).toContain('which the failure runs through. It also looks transient, so a re-run may pass.')
  })

  it("is found in a container's path when the repository's files cannot be listed", async () => {
    const github = withChange(TRACE_LOG.replaceAll('/home/runner/work/shop/shop', '/app'), 'shop/api.py')
    github.inject('git/get-tree', { status: 404 })

    expect((await explainOrigin(github)).origin?.kind).toBe('change')
  })

  it('with a very long name leaves room for the reason', async () => {
    const github = withChange(scriptLog(['npm ci'], STALE_LOCK), `${'deep/'.repeat(400)}package.json`)

    expect((await explainOrigin(github)).origin?.reason).toMatch(/….*package\.json` but not `package-lock\.json`\.$/)
  })

  it('has a name that stays text, without the secret in it', async () => {
    const secret = `ghp_${'a1B2'.repeat(9)}`
    const github = withChange(fixture('cases/recorded/npm-lock-drift/job.log'), `\`@team <b>\n${secret}/package.json`)

    const { origin, comment } = await explainOrigin(github)

    expect(origin?.reason).toContain("`'@team <b> [redacted]/package.json`")
    expect(comment).not.toContain(secret)
  })
})

describe("a pull request's files", () => {
  const others = (count: number): string[] => Array.from({ length: count }, (_, index) => `docs/${index}.md`)

  it.each([
    [350, 'change', 4],
    [2000, 'unknown', 10],
  ])('after %i others give the origin %s, in %i requests', async (count, kind, requests) => {
    const github = withChange(PYTEST_LOG, ...others(count), 'tests/test_cart.py')

    const { origin } = await explainOrigin(github)

    expect([origin?.kind, github.count('pulls/list-files')]).toEqual([kind, requests])
  })

  it('cost only the origin when they cannot be listed', async () => {
    const github = withChange(PYTEST_LOG, 'tests/test_cart.py')
    github.inject('pulls/list-files', { status: 502 })

    const { origin, report, exitCode, summary } = await explainOrigin(github, { inputs: { 'fail-on': 'error' } })

    expect([origin?.kind, report.warnings, report.partial, exitCode]).toEqual(['unknown', [], false, 0])
    expect(summary).toContain('Not all the changed files could be listed: GitHub answered 502')
  })

  it("are not taken for an older commit's", async () => {
    const github = withChange(PYTEST_LOG, 'tests/test_cart.py')
    github.pulls[0].headSha = OTHER_SHA
    github.changesSince.main = { files: [{ filename: 'README.md' }] }

    expect((await explainOrigin(github)).origin?.kind).toBe('unknown')
  })
})

describe('a push', () => {
  const [OLDER, LATER] = ['c3'.repeat(20), 'e5'.repeat(20)]

  it.each([
    [OLDER, 'change'],
    [LATER, 'unknown'],
  ])('is judged by what changed since the job last passed, at %s', async (passedAt, kind) => {
    const github = onPush(withChange(PYTEST_LOG), 'main')
    github.addPastRun([{ name: 'test', conclusion: 'skipped' }], { headSha: OTHER_SHA })
    github.addPastRun([PASS], { headSha: passedAt })
    github.changesSince = { [OLDER]: { files: [{ filename: 'tests/test_cart.py' }] }, [LATER]: { files: [] } }

    expect((await explainOrigin(github)).origin?.kind).toBe(kind)
  })

  it('to a branch that was failing already is not told to wait for it', async () => {
    const github = onPush(withChange(PYTEST_LOG), 'main')
    github.addPastRun([{ name: 'test', log: PYTEST_LOG }])

    const { origin, comment } = await explainOrigin(github)

    expect(origin).toMatchObject({ kind: 'base', reason: expect.stringMatching(/^Already failing before this run/) })
    expect(comment).not.toMatch(/base branch|wait/i)
  })

  it("to a branch with no pull request goes by that branch's last pass", async () => {
    const github = onPush(withChange(PYTEST_LOG), 'release')
    github.addPastRun([PASS], { headSha: LATER })
    github.addPastRun([PASS], { headSha: OLDER, branch: 'release' })
    github.changesSince = { [OLDER]: { files: [{ filename: 'tests/test_cart.py' }] }, [LATER]: { files: [] } }

    expect((await explainOrigin(github)).origin?.kind).toBe('change')
  })
})
