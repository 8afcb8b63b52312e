import { describe, expect, it } from '@jest/globals'
import { actionsLog, diagnoseText, outline } from '../support/diagnose.js'

const SURVIVED = 'error: x509: certificate signed by unknown authority'
const FATAL = 'curl: (6) Could not resolve host: files.example.com'
const AFTERWARDS = 'error: You must be logged in to the server (Unauthorized)'

const travisCommand = (command: string, output: string, status?: number) =>
  `travis_time:start:1a\r\x1b[0K$ ${command}\r\n${output}\r\ntravis_time:end:1a:start=1,finish=2,duration=1\r\x1b[0K\r\n` +
  (status === undefined ? '' : `The command "${command}" exited with ${status}.\r\n`)
const section = (name: string, body: string) =>
  `section_start:17:${name}\r\x1b[0K${name}\n${body}\nsection_end:17:${name}\r\x1b[0K`
const stage = (name: string, body: string) =>
  `[Pipeline] stage\n[Pipeline] { (${name})\n${body}\n[Pipeline] }\n[Pipeline] // stage\n`

/** In each, one step survives an error, the next fails or not, and a last one has an error of its own. */
const SYSTEMS: [string, string, (failed: boolean) => string][] = [
  [
    'Actions',
    'Run make fetch',
    (failed) =>
      actionsLog(
        { run: 'make tools', output: SURVIVED },
        { run: 'make fetch', output: FATAL, exitCode: failed ? 6 : 0 },
        { run: 'make dump', output: AFTERWARDS },
      ),
  ],
  [
    'Travis',
    'make fetch',
    (failed) =>
      travisCommand('make tools', SURVIVED) +
      travisCommand('make fetch', FATAL, failed ? 6 : 0) +
      travisCommand('make dump', AFTERWARDS) +
      `\nDone. Your build exited with ${Number(failed)}.\n`,
  ],
  [
    'GitLab',
    'make fetch',
    (failed) =>
      section('step_script', `$ make tools\n${SURVIVED}\n$ make fetch\n${FATAL}`) +
      section('after_script', `$ make dump\n${AFTERWARDS}`) +
      (failed ? 'ERROR: Job failed: exit code 6\n' : 'Job succeeded\n'),
  ],
  [
    'Jenkins',
    'Fetch',
    (failed) =>
      stage('Tools', SURVIVED) +
      stage('Fetch', FATAL) +
      stage('Deploy', 'Stage "Deploy" skipped due to earlier failure(s)') +
      stage('Declarative: Post Actions', AFTERWARDS) +
      (failed ? 'ERROR: script returned exit code 6\nFinished: FAILURE\n' : 'Finished: SUCCESS\n'),
  ],
  [
    'Tekton',
    'ci : fetch',
    (failed) =>
      `[ci : tools] ${SURVIVED}\n\n[ci : fetch] ${FATAL}\n\n[finally : dump] ${AFTERWARDS}\n\n` +
      (failed ? 'failed to get logs for task ci : container step-fetch has failed  : []\n' : '') +
      `Tasks Completed: 2 (Failed: ${Number(failed)}, Cancelled 0), Skipped: 0\n`,
  ],
  [
    'Prow',
    'e2e-fetch',
    (failed) =>
      [
        ...[
          ['e2e-tools', SURVIVED, 'succeeded'],
          ['e2e-fetch', FATAL, failed ? 'failed' : 'succeeded'],
          ['e2e-gather', AFTERWARDS, 'succeeded'],
        ].map(
          ([name, output, result]) =>
            `INFO[0001] Running step ${name}.\n${output}\nINFO[0002] Step ${name} ${result} after 9s.`,
        ),
        `INFO[0003] Reporting job state '${failed ? 'failed' : 'succeeded'}'`,
      ].join('\n'),
  ],
]

describe.each(SYSTEMS)('%s', (_, step, logOf) => {
  it('blames the step that failed', async () => {
    const report = await diagnoseText(logOf(true))
    expect(outline(report)).toEqual([
      'cause network.dns',
      'incidental tls.verification',
      'incidental auth.unauthorized',
    ])
    expect(report.findings[0].evidence[0].step).toBe(step)
  })

  it('finds no cause in a job that passed', async () => {
    const report = await diagnoseText(logOf(false))
    expect(report.outcome).toBe('passed')
    expect(report.findings.map(({ role }) => role)).toEqual(['incidental', 'incidental', 'incidental'])
  })
})

describe('Actions', () => {
  it('takes no script for output', async () => {
    const log = actionsLog({ run: `set -e\necho "${SURVIVED}" > expected.txt\nfalse`, exitCode: 1 })
    expect((await diagnoseText(log)).findings).toMatchObject([
      { cause: 'unknown', title: 'The step failed without saying why' },
    ])
  })

  it("takes no program's group for a step", async () => {
    const output = `##[group]Run migrations\n${FATAL}\n##[endgroup]\n##[group]Run seeds\nskipped\n##[endgroup]`
    const [verdict] = (await diagnoseText(actionsLog({ run: 'make db', output, exitCode: 1 }))).findings
    expect([verdict.cause, verdict.evidence[0].step]).toEqual(['network.dns', 'Run make db'])
  })

  it("takes no problem matcher's error for a failed step", async () => {
    const log = actionsLog({ run: 'make lint || true', output: '##[error]unused import' })
    expect((await diagnoseText(log)).outcome).toBe('passed')
  })

  it('blames the first failed step, and lists a later one as its consequence', async () => {
    const log = actionsLog(
      { run: 'make fetch', output: FATAL, exitCode: 6 },
      { run: 'make report', output: 'error: nothing to report on', exitCode: 1 },
    )
    expect(outline(await diagnoseText(log))).toEqual(['cause network.dns', 'consequence unknown'])
  })
})

it('blames the BuildKit stage that failed, amid the output of others', async () => {
  const log = `#5 [web 2/3] RUN ./fetch.sh
#6 [api 2/3] RUN ./tools.sh
#5 1.204 ${FATAL}
#6 1.311 ${SURVIVED}
#6 DONE 1.4s
#5 ERROR: process "/bin/sh -c ./fetch.sh" did not complete successfully: exit code: 6
ERROR: failed to solve: process "/bin/sh -c ./fetch.sh" did not complete successfully: exit code: 6`
  const report = await diagnoseText(log)
  expect(outline(report)).toEqual(['cause network.dns', 'incidental tls.verification'])
  expect(report.findings[0].evidence[0]).toMatchObject({ line: 3, step: 'RUN ./fetch.sh' })
})

it('blames the Compose container that exited first, not those that were stopped', async () => {
  const log = `tests-1  | ${FATAL}
proxy-1  | ${SURVIVED}
tests-1 exited with code 6
Aborting on container exit...
proxy-1 exited with code 137`
  expect(outline(await diagnoseText(log))).toEqual(['cause network.dns', 'incidental tls.verification'])
})

describe("an action's step", () => {
  const action = (name: string, ...output: string[]) => [
    `##[group]Run ${name}`,
    'with:',
    '  a: 1',
    '##[endgroup]',
    ...output,
  ]
  const report = (...lines: string[]) => diagnoseText([...lines, 'Cleaning up orphan processes'].join('\n'))
  const CONTAINER = '##[command]/usr/bin/docker run --name a1 --rm shop/upload'
  const DENIED = 'ssh: connect to host files.example.com port 22: Connection timed out'

  it('may have failed without a word when its container ends on an error', async () => {
    expect(outline(await report(...action('shop/upload@v1', CONTAINER, DENIED)))).toEqual(['cause network.connection'])
    expect(await report(...action('shop/upload@v1', CONTAINER, DENIED, 'Uploaded successfully'))).toMatchObject({
      outcome: 'passed',
    })
    expect(await report(...action('shop/upload@v1', DENIED))).toMatchObject({ outcome: 'passed' })
  })

  it('gives way to a later failure when it flagged an error and then succeeded', async () => {
    const setUp = action('actions/setup-go@v5', '##[error]tar: a: Cannot open: File exists', 'Successfully set up Go')
    const { findings } = await report(...setUp, ...action('shop/upload@v1', `##[error]${DENIED}`))
    expect(findings).toMatchObject([{ role: 'cause', cause: 'network.connection' }])
  })
})

it('blames the Azure Pipelines task that failed, past its debugging lines', async () => {
  const task = (name: string, ...output: string[]) => [
    `##[section]Starting: ${name}`,
    ...output,
    `##[section]Finishing: ${name}`,
  ]
  const fetch = task('Fetch', 'curl: (6) Could not resolve host: mirror.example.com')
  const ledger = task(
    'Ledger',
    'the ledger is off',
    '##[debug]Error: exit code 1 received',
    "##[error]Bash exited with code '1'.",
  )
  const report = await diagnoseText([...fetch, ...ledger, ...task('Finalize Job')].join('\n'))
  expect(outline(report)).toEqual(['cause unknown'])
  expect(report.findings[0].evidence[0]).toMatchObject({ line: 5, step: 'Ledger' })
  expect(await diagnoseText([...fetch, ...task('Finalize Job')].join('\n'))).toMatchObject({ outcome: 'passed' })
})

it('blames the script of an RPM build that failed', async () => {
  const log = [
    'Executing(%build): /bin/sh -e /var/tmp/rpm-tmp.a',
    'probe.c:1:1: error: unknown type name',
    'Executing(%check): /bin/sh -e /var/tmp/rpm-tmp.b',
    'the ledger is off',
    'error: Bad exit status from /var/tmp/rpm-tmp.b (%check)',
    'ERROR: Command failed:',
  ]
  expect((await diagnoseText(log.join('\n'))).findings).toMatchObject([
    { cause: 'test.failure', evidence: [{ line: 4, step: '%check' }] },
  ])
})
