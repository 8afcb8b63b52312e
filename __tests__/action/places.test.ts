import { describe, expect, it } from '@jest/globals'
import { actionsLog } from '../support/diagnose.js'
import { DNS_ERROR, DNS_LOG, jobLog, PYTEST_LOG } from '../support/github/logs.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { HEAD_SHA, MERGE_SHA, minute, OTHER_SHA, type Job } from '../support/github/world.js'

const WORKFLOW = '.github/workflows/ci.yml'
const TEST_FILE = 'tests/test_cart.py'
const placesIn = (github: StandIn) => github.checks[0].annotations.map((each) => `${each.path}:${each.start_line}`)
const failedStep = (name: string, startedAt = minute(0)) => [
  { number: 3, name, conclusion: 'failure', startedAt, completedAt: minute(10) },
]

describe('the workflow file', () => {
  const workflow = [
    'on: pull_request',
    'jobs:',
    '  types:',
    '    defaults: { run: { working-directory: packages/web } }',
    '    steps:',
    '      - run: make check',
    '  root:',
    '    steps:',
    '      - run: make check',
    '  e2e:',
    '    name: E2E on ${{ matrix.os }}',
    '    steps:',
    '      - uses: actions/checkout@v5',
    '      - name: Fetch the schema',
    '        run: make check',
    '  deploy:',
    '    uses: ./.github/workflows/deploy.yml',
    '  twice:',
    '    steps:',
    '      - { run: make check }',
    '      - { run: make check, working-directory: packages/web }',
  ].join('\n')

  async function placesOf(job: Partial<Job> & Pick<Job, 'name'>) {
    const github = new StandIn()
    github.files = ['src/index.ts', 'packages/web/src/index.ts']
    github.contents[HEAD_SHA] = { [WORKFLOW]: workflow }
    github.addJob(job)
    await runAction(github)
    return placesIn(github)
  }

  it.each([
    ['E2E on ubuntu', 14],
    ['deploy / push', 16],
  ])('takes the annotation of a failure in %s that has no place, on line %i', async (name, line) => {
    expect(await placesOf({ name, log: DNS_LOG, steps: failedStep('Fetch the schema') })).toEqual([
      `${WORKFLOW}:${line}`,
    ])
  })

  it.each([
    ['types (22)', 'packages/web/src/index.ts:4'],
    ['root', 'src/index.ts:4'],
    ['unlisted', `${WORKFLOW}:1`],
  ])('tells the namesakes apart by where %s ran', async (name, place) => {
    const log = jobLog(
      'src/index.ts(4,1): error TS2304: Cannot find name.',
      '##[error]Process completed with exit code 2.',
    )
    expect(await placesOf({ name, log, steps: failedStep('Run make check') })).toEqual([place])
  })

  it('tells two steps of one name apart by their order', async () => {
    const log = jobLog(
      'src/index.ts(4,1): error TS2304: Cannot find name.',
      '##[error]Process completed with exit code 2.',
    )
    const passed = {
      number: 2,
      name: 'Run make check',
      conclusion: 'success',
      startedAt: minute(-2),
      completedAt: minute(-1),
    }
    const steps = [passed, ...failedStep('Run make check')]
    expect(await placesOf({ name: 'twice', log, steps })).toEqual(['packages/web/src/index.ts:4'])
  })
})

describe('line 12 of the merge commit, where the base added three lines above it,', () => {
  const PATCH = '@@ -1,2 +1,5 @@\n import cart\n+import a\n+import b\n+import c\n '
  const own = Array.from({ length: 20 }, (_, line) => `line ${line}`)

  async function placesAfter(arrange: (github: StandIn) => void, { log = PYTEST_LOG, listener = false } = {}) {
    const github = new StandIn()
    github.files = [TEST_FILE]
    github.addJob({ name: 'test', log })
    arrange(github)
    await runAction(github, { listener })
    return { places: placesIn(github), comment: github.comments[0].body }
  }
  const patched = (github: StandIn) => (github.patches[MERGE_SHA] = { [TEST_FILE]: PATCH })

  it.each([false, true])('is line 9 of the head (from a listener: %s)', async (listener) => {
    const { places, comment } = await placesAfter(patched, { listener })
    expect(places).toEqual([`${TEST_FILE}:9`])
    expect(comment).toContain(`/blob/${HEAD_SHA}/${TEST_FILE}#L9)`)
  })

  it('is found by its text when GitHub gives no patch', async () => {
    const { places } = await placesAfter((github) => {
      github.patches[MERGE_SHA] = { [TEST_FILE]: undefined }
      github.contents[HEAD_SHA] = { [TEST_FILE]: own.join('\n') }
      github.contents[MERGE_SHA] = { [TEST_FILE]: ['a', 'b', 'c', ...own].join('\n') }
    })
    expect(places).toEqual([`${TEST_FILE}:9`])
  })

  it('is mapped from the merge that the log names, though GitHub has made another', async () => {
    const log = jobLog(`HEAD is now at b2b2b2b Merge ${HEAD_SHA} into ${'e'.repeat(40)}`, OTHER_SHA) + PYTEST_LOG
    const { places } = await placesAfter((github) => (github.patches[OTHER_SHA] = { [TEST_FILE]: PATCH }), { log })
    expect(places).toEqual([`${TEST_FILE}:9`])
  })

  it('stays when the job checked out the head itself', async () => {
    const { places } = await placesAfter(patched, { log: jobLog('HEAD is now at a1a1a1a Fix the cart') + PYTEST_LOG })
    expect(places).toEqual([`${TEST_FILE}:12`])
  })
})

it("counts a link's line from the header of a composite action, not of its child in the same second", async () => {
  const lines = [
    ...['##[group]Run ./.github/actions/setup', 'with:', '  cache: true', '##[endgroup]'],
    ...actionsLog({ run: 'npm ci', output: 'added 3 packages' }, { run: './fetch', output: DNS_ERROR, exitCode: 6 })
      .split('\n')
      .map((line) => line.replace(/^\S+ /, '')),
  ]
  const stamp = (index: number) => minute(1).replace('Z', `.${String(index).padStart(2, '0')}00000Z`)
  const github = new StandIn()
  const log = lines.map((line, index) => `${stamp(index)} ${line}\n`).join('')
  github.addJob({ name: 'build', log, steps: failedStep('Set up', minute(1)) })

  const { report } = await runAction(github)

  expect(report.findings[0].evidence[0].url).toMatch(new RegExp(`#step:3:${lines.indexOf(DNS_ERROR) + 1}$`))
})

it("annotates each of a linter's findings, and saves the comment's text", async () => {
  const github = new StandIn()
  github.files = ['a.py', 'b.py']
  const findings = ['a.py:1:1: F401 os imported but unused', 'b.py:7:5: F821 undefined name prise']
  github.addJob({ name: 'lint', log: jobLog(...findings, '##[error]Process completed with exit code 1.') })

  const { markdown } = await runAction(github)

  expect(placesIn(github)).toEqual(['a.py:1', 'b.py:7'])
  expect(markdown).toContain('| `F821 undefined name prise` |')
  expect(github.comments[0].body).toContain(markdown)
})
