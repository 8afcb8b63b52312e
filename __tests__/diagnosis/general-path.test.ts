import { describe, expect, it } from '@jest/globals'
import { actionsLog, diagnoseFiles, diagnoseText, inputOf, outline, withRole } from '../support/diagnose.js'

const progress = (count: number) => Array.from({ length: count }, (_, item) => `processed item ${item}`)
const failedStep = (run: string, ...output: string[]) => actionsLog({ run, output: output.join('\n'), exitCode: 1 })

/** Each cause's id and the text of its key line. */
async function causesIn(log: string) {
  const lines = log.split('\n').map((line) => line.replace(/^\S+Z /, ''))
  return withRole(await diagnoseText(log), 'cause').map(({ cause, evidence }) => [cause, lines[evidence[0].line - 1]])
}

const REASON = 'error: the ledger has two entries for one day'

describe('a wrapper gives way to what it wraps, thousands of lines earlier', () => {
  it.each([
    [
      'gulp',
      [
        "[10:00:01] 'ledger' errored after 2 s",
        '[10:00:01] Error: Process exited with code: 5',
        '    at ChildProcess.done (gulpfile.js:5:2)',
      ],
    ],
    [
      'rake',
      ['rake aborted!', 'Command failed with status (1): [./ledger]', "/app/Rakefile:4:in `block in <top (required)>'"],
    ],
    [
      'Gradle',
      [
        'FAILURE: Build failed with an exception.',
        '',
        '* What went wrong:',
        "Execution failed for task ':ledger'.",
        "> Process 'command './ledger'' finished with non-zero exit value 1",
      ],
    ],
    [
      'CalledProcessError',
      [
        'Traceback (most recent call last):',
        '  File "ci.py", line 3, in <module>',
        '    run(["./ledger"], check=True)',
        "subprocess.CalledProcessError: Command '['./ledger']' returned non-zero exit status 1.",
      ],
    ],
    [
      'execSync',
      [
        'Error: Command failed: ./ledger',
        '    at execSync (node:child_process:9:1)',
        '    at main (ci.js:3:1) {',
        '  status: 1',
        '}',
        '',
        'Node.js v24.1.0',
      ],
    ],
    [
      'Dependabot',
      [
        'Failure running container 3fa',
        '##[error]Dependabot encountered an error performing the update',
        '',
        'Error: The updater encountered one or more errors.',
      ],
    ],
    ['pnpm', ['\u2009ELIFECYCLE\u2009 Command failed with exit code 1.']],
  ])('%s', async (_, wrapper) => {
    expect(await causesIn(failedStep('./ci', REASON, ...progress(3000), ...wrapper))).toEqual([['unknown', REASON]])
  })
})

it.each([
  ['*** FATAL START-UP ERROR ***', 'The ledger belongs to another shop'],
  ['Request failed due to following errors:', ' - the ledger belongs to another shop'],
  ["Execution failed for task ':ledger'.", '> The ledger belongs to another shop'],
])('leads with the reason under %s', async (banner, reason) => {
  expect(await causesIn(failedStep('./ci', banner, reason))).toEqual([['unknown', reason]])
})

describe('what does not lead', () => {
  it('a decisive error that the step went on from', async () => {
    const log = failedStep('./release', 'npm error code ERESOLVE', '', 'Version bumped successfully', REASON)
    expect(await causesIn(log)).toEqual([['unknown', REASON]])
  })

  it('a connection that was retried until it had an answer', async () => {
    const refused = 'curl: (7) Failed to connect to 127.0.0.1 port 8080 after 0 ms'
    const report = await diagnoseText(
      failedStep('./probe', refused, refused, '{"stock":0}', 'expected some stock, got none'),
    )
    expect(outline(report)).toEqual(['cause unknown', 'recovered network.connection'])
  })

  it("a passed test's output in go test -json, amid that of a failing one", async () => {
    const event = (Test: string, Output: string) =>
      JSON.stringify({ Time: '2026-03-02T10:00:00Z', Action: 'output', Package: 'shop', Test, Output: `${Output}\n` })
    const log = failedStep(
      'go test -json ./...',
      ...[event('TestA', '=== RUN   TestA'), event('TestB', '=== RUN   TestB')],
      event('TestA', '    a_test.go:5: write cache: no space left on device'),
      event('TestB', '    b_test.go:9: got 80, want 90'),
      ...[event('TestA', '--- PASS: TestA (0.00s)'), event('TestB', '--- FAIL: TestB (0.00s)')],
    )
    const report = await diagnoseText(log)
    expect(outline(report)).toEqual(['cause test.failure', 'incidental resource.disk'])
    expect(report.findings[0]).toMatchObject({ tests: ['TestB'], location: { path: 'b_test.go', line: 9 } })
  })

  it.each([
    ['nothing', ''],
    ['only an error that it goes on from', 'error: no cache, continuing'],
  ])('a later step, even when the failed one printed %s', async (_, output) => {
    const log = actionsLog(
      { run: './ci', output, exitCode: 1 },
      { run: 'tar c logs', output: 'tar: No space left on device', exitCode: 2 },
    )
    expect(outline(await diagnoseText(log))).toEqual(['cause unknown', 'consequence resource.disk'])
  })

  it('a step that GitHub let fail', async () => {
    const log = actionsLog(
      { run: 'flake8', output: 'a.py:1:1: F401 unused', exitCode: 1 },
      { run: './ci', output: REASON, exitCode: 1 },
    )
    const at = (second: number) => Date.parse('2026-03-02T10:00:00Z') + second * 1000
    const steps = [
      { number: 2, name: 'Advice', failed: false, startedAt: at(0), completedAt: at(5) },
      { number: 3, name: 'Ledger', failed: true, startedAt: at(6), completedAt: at(11) },
    ]
    const report = await diagnoseFiles({}, { log: inputOf('job.log', log), steps, outcome: 'failed' })
    expect(report.findings).toMatchObject([{ role: 'cause', title: '`the ledger has two entries for one day`' }])
  })
})

describe('every failure of a step is a cause', () => {
  it('a package that does not compile, beside a failing test', async () => {
    const output = [
      '# shop/tax',
      'tax/a.go:3:1: undefined: rate',
      'ok  \tshop/ui\t0.1s',
      '--- FAIL: TestTotal (0.00s)',
      '    a_test.go:9: got 8',
      'FAIL\tshop/tax [build failed]',
    ]
    expect(await causesIn(failedStep('go test ./...', ...output))).toEqual([
      ['build.compile', output[1]],
      ['test.failure', output[4]],
    ])
  })

  it('two tasks of a task runner, and not one that passed', async () => {
    const output = [
      'web:build: src/a.ts(1,1): error TS2304: Cannot find name x.',
      'ui:build: error: the cache is cold',
      `api:build: ${REASON}`,
      'web:build: npm error code 2',
      'api:build: npm error code 1',
      'ui:build: built in 2 s',
    ]
    expect((await causesIn(failedStep('turbo build --continue', ...output))).map(([, line]) => line)).toEqual([
      output[0],
      output[2],
    ])
  })

  it('two hooks', async () => {
    const hook = (name: string, result: string, ...output: string[]) => [
      `${name}..........${result}`,
      `- hook id: ${name}`,
      '',
      ...output,
      '',
    ]
    const log = failedStep(
      'pre-commit run',
      ...hook('ledger', 'Failed', 'two entries for one day'),
      'other..........Passed',
      ...hook('flake8', 'Failed', 'a.py:1:1: F401 unused'),
    )
    const causes = withRole(await diagnoseText(log), 'cause')
    expect(causes.map(({ cause, evidence }) => [cause, evidence[0].step]).sort()).toEqual([
      ['build.lint', 'flake8'],
      ['build.lint', 'ledger'],
    ])
  })

  it('two targets of make -k, and not the outer make of one', async () => {
    const notice = (target: string, level = '') => `make${level}: *** [Makefile:2: ${target}] Error 1`
    const other = 'error: the stock count is negative'
    expect(await causesIn(failedStep('make -k', REASON, notice('a'), other, notice('b')))).toHaveLength(2)
    expect(await causesIn(failedStep('make', REASON, notice('a', '[1]'), other, notice('b')))).toEqual([
      ['unknown', REASON],
    ])
    const calm = failedStep('make -k', 'stock: 3 items short', notice('a'), 'prices: 2 out of date', notice('b'))
    expect((await causesIn(calm)).map(([, line]) => line).sort()).toEqual([
      'prices: 2 out of date',
      'stock: 3 items short',
    ])
  })

  it('the checks that a script lists as failed, and not one that it does not', async () => {
    const checks = ['== stock ==', '3 items short', '== links ==', '2 redirects', '== prices ==', '2 out of date']
    const log = failedStep('./check', ...checks, '', 'These checks failed:', ' - stock', ' - prices')
    expect((await causesIn(log)).map(([, line]) => line).sort()).toEqual(['2 out of date', '3 items short'])
  })
})

describe('an error that repeats before the step goes on', () => {
  it.each([
    ['curl: (7) Failed to connect to db port 5432: Connection refused', 'recovered network.connection'],
    ['./report.sh: line 9: bc: command not found', 'incidental config.missing'],
  ])('was retried only if another try could mend it: %s', async (error, expected) => {
    const log = failedStep('./ci', error, error, ...progress(500), 'write /tmp/out: no space left on device')
    expect(outline(await diagnoseText(log))).toEqual(['cause resource.disk', expected])
  })
})

describe('a step that does not say why', () => {
  it.each(['false', 'exit 1'])('points at its condition when all that it runs is %s', async (run) => {
    const [finding] = (await diagnoseText(failedStep(run))).findings
    expect(finding.title).toBe('The step fails on purpose')
    expect(finding.advice).toContain('`if:`')
  })

  it('is blamed on the last command that set -x traced', async () => {
    const report = await diagnoseText(
      failedStep('./ci', '+ echo starting', 'starting', '+ cmp -s a.bin b.bin', '+ rm -rf /tmp/a', '+ exit 1'),
    )
    expect(report.findings[0].title).toBe('`cmp -s a.bin b.bin` failed without saying why')
  })

  const diffOf = (path: string, lines: number) => [
    ...[`diff --git a/${path} b/${path}`, `--- a/${path}`, `+++ b/${path}`],
    ...Array.from({ length: lines / 4 }, (_, hunk) => [
      `@@ -${hunk * 9 + 7},2 +${hunk * 9 + 7},3 @@`,
      ' id: string',
      '+ error?: string',
      ' // connection refused',
    ]).flat(),
  ]

  it.each([4, 4000])('names the files of git diff --exit-code, with %d lines each', async (lines) => {
    const report = await diagnoseText(
      failedStep('./gen.sh\ngit diff --exit-code', ...diffOf('api/client.ts', lines), ...diffOf('api/types.ts', lines)),
    )
    expect(report.findings).toMatchObject([
      {
        cause: 'build.lint',
        title: '`api/client.ts` and `api/types.ts` differ from what `./gen.sh` generates',
        location: { path: 'api/client.ts', line: 8 },
      },
    ])
  })

  it('does not blame a diff that the step only showed', async () => {
    expect(await causesIn(failedStep('./ci', ...diffOf('a.ts', 4), ...progress(40), 'the ledger is off'))).toEqual([
      ['unknown', 'the ledger is off'],
    ])
  })
})

describe('with no CI markers', () => {
  it.each(['make: *** [all] Error 2', 'ninja: build stopped: subcommand failed.', 'BUILD FAILED in 3s'])(
    '%s shows a failure, whatever follows',
    async (notice) => {
      expect(await causesIn([REASON, notice, ...progress(400)].join('\n'))).toEqual([['unknown', REASON]])
    },
  )

  it('a notice that a success follows does not', async () => {
    expect(
      await causesIn([REASON, 'make: *** [all] Error 2', 'Retrying', 'BUILD SUCCESSFUL in 3s'].join('\n')),
    ).toEqual([])
  })
})

describe('with no rule, the cause comes from', () => {
  it.each([
    ['the program', 'npx cspell .', [], 'build.lint'],
    ["the command under npm's heading", 'npm test', ['> shop@1.0.0 pretest', '> knip', ''], 'build.lint'],
    ["the script's name", './ci/check-changelog.sh', [], 'check.policy'],
    [
      "the script's own message",
      'if ! ./count; then\necho "the ledger is off by $CENTS"\nexit 1\nfi',
      [],
      'check.policy',
    ],
    ['nothing', './ci', [], 'unknown'],
  ])('%s', async (_, run, output, cause) => {
    expect(await causesIn(failedStep(run, ...output, 'the ledger is off by 3'))).toEqual([
      [cause, 'the ledger is off by 3'],
    ])
  })
})

it('tells two peer conflicts apart by their packages', async () => {
  const conflict = async (peer: string, owner: string) => {
    const lines = [
      'code ERESOLVE',
      'ERESOLVE unable to resolve dependency tree',
      '',
      'While resolving: shop@1.0.0',
      `Found: ${peer}@1.0.0`,
      '',
      'Could not resolve dependency:',
      `peer ${peer}@"^2" from ${owner}@2.0.0`,
    ]
    return (await diagnoseText(failedStep('npm ci', ...lines.map((line) => `npm error ${line}`)))).findings[0]
      .fingerprint
  }
  const fingerprints = [
    await conflict('react', 'react-dom'),
    await conflict('react', 'next'),
    await conflict('vue', 'pinia'),
  ]
  expect(new Set(fingerprints).size).toBe(3)
  expect(await conflict('vue', 'pinia')).toBe(fingerprints[2])
})

describe('the last error leads, and not one that the step got past', () => {
  it.each([
    [
      'a retry that succeeded',
      ['curl: (22) The requested URL returned error: 503', 'attempt 1 failed, retrying', 'attempt 2 succeeded'],
    ],
    [
      'a download that later work used',
      ['curl: (6) Could not resolve host: dl.example.com', 'Extracting tool.tgz', 'Running tool verify'],
    ],
  ])('%s', async (_, before) => {
    expect(await causesIn(failedStep('./ship', ...before, REASON))).toEqual([['unknown', REASON]])
  })
})

it('passes over an error in a task that did not fail', async () => {
  const log = failedStep(
    'turbo run build',
    'docs:build: Error: getaddrinfo ENOTFOUND fonts.example.com',
    'docs:build: rendered 12 pages',
    'web:build: route /a is declared twice',
    'web:build:  ELIFECYCLE  Command failed with exit code 1.',
  )
  expect(await causesIn(log)).toEqual([['unknown', 'web:build: route /a is declared twice']])
})

it('passes over a trace that a passing unittest logged', async () => {
  const log = failedStep(
    'python3 -m unittest -v',
    'test_a (test_a.A.test_a) ... ERROR:root:handled',
    'Traceback (most recent call last):',
    '  File "/app/test_a.py", line 4, in test_a',
    '    save()',
    'OSError: [Errno 28] No space left on device',
    'ok',
    'test_b (test_a.A.test_b) ... FAIL',
    '',
    '='.repeat(70),
    'FAIL: test_b (test_a.A.test_b)',
    '-'.repeat(70),
    'AssertionError: 1 != 2',
    '',
    'FAILED (failures=1)',
  )
  expect(await causesIn(log)).toEqual([['test.failure', 'AssertionError: 1 != 2']])
})

it('points at the traced command that failed, and not at those of an exit trap', async () => {
  const traced = ['+ trap fin EXIT', '+ mkdir out', '+ test -f out/app.bin', '+ fin', '+ rmdir out']
  expect(await causesIn(failedStep('./pack', ...traced))).toEqual([['unknown', '+ test -f out/app.bin']])
})

it('gives each task that failed under `gradle --continue` a cause', async () => {
  const reasons = ['> Spec api.yml has two paths named /a', '> Entry a.txt is a duplicate']
  const reports = reasons.flatMap((reason, at) => [
    `${at + 1}: Task failed with an exception.`,
    '-----------',
    '* What went wrong:',
    `Execution failed for task ':task${at}'.`,
    reason,
    '',
    '* Try:',
    '> Run with --stacktrace',
    '='.repeat(78),
    '',
  ])
  const log = failedStep('./gradlew a --continue', 'FAILURE: Build completed with 2 failures.', '', ...reports)
  expect(await causesIn(log)).toEqual(reasons.map((reason) => ['unknown', reason]))
})

it("takes Nix's failed dependents for notices", async () => {
  const mismatch = "error: hash mismatch in fixed-output derivation '/nix/store/a-vendor.drv':"
  const dependent = (name: string) => `error: 1 dependencies of derivation '/nix/store/${name}.drv' failed to build`
  const log = failedStep('nix build', mismatch, dependent('b'), "building '/nix/store/c.drv'...", dependent('d'))
  expect((await causesIn(log)).map(([, line]) => line)).toEqual([mismatch])
})

it('keeps an error that gives its reason and then advice', async () => {
  const error = 'Error: the signing key has expired, see the logs'
  expect((await causesIn(failedStep('./sign', 'preparing', error))).map(([, line]) => line)).toEqual([error])
})

it.each([
  ['a worker that was stopped', 'Tests: 0 failed, 12 passed, 12 total\nworker exited with code 143\nall shut down\n'],
  ['a status that a test printed', '=== RUN TestX\nexit status 1\n--- PASS: TestX (0.0s)\nPASS\n'],
])('finds no cause in a file with no CI markers and %s', async (_, log) => {
  expect(await causesIn(log)).toEqual([])
})

it("takes a 404 to npm's upload for rejected credentials, and not for a missing package", async () => {
  const refusal = 'npm error 404 Not Found - PUT https://registry.example.com/cart - Not found'
  const log = failedStep(
    'npm publish',
    'npm error code E404',
    refusal,
    "npm error 404  'cart@1.0.0' is not in this registry.",
  )
  expect(await causesIn(log)).toEqual([['auth.unauthorized', refusal]])
})
