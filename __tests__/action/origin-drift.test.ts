import { beforeAll, describe, expect, it } from '@jest/globals'
import { realDrift } from '../support/drift.js'
import { jobLog, scriptLog } from '../support/github/logs.js'
import { explainOrigin, failing, onPush, PASS } from '../support/github/origins.js'
import { HEAD_SHA, OTHER_SHA, type ChangedFile } from '../support/github/world.js'

const MOVED = '`price-parser` went from 1.4.0 to 2.0.0 since this job last passed, and the error is raised inside it.'

let logs: Awaited<ReturnType<typeof realDrift>>
beforeAll(async () => {
  logs = await realDrift()
})

/** The job has passed three times on `main`, so the label is `new`. */
function afterPasses(log: string, changed: (string | ChangedFile)[], headSha = OTHER_SHA) {
  const github = failing(log, ...changed)
  github.files = ['package.json', 'check-prices.js', 'README.md']
  for (let run = 0; run < 3; run++) github.addPastRun([{ ...PASS, log: logs.passed }], { headSha })
  return github
}

describe('a package that the error is raised inside, and that has moved', () => {
  it('is the environment, outranks the label `new`, and is to be pinned', async () => {
    const { cause, comment, outputs } = await explainOrigin(afterPasses(logs.broken, ['README.md']))

    const reason = `${MOVED} This change does not touch \`package.json\`.`
    expect([cause.history?.label, outputs.origin, cause.origin?.reason]).toEqual(['new', 'environment', reason])
    expect(cause.advice).toBe('Pin `price-parser@1.4.0` until the job works with 2.0.0.')
    expect(comment).toContain(reason)
    expect(comment).toContain(cause.advice)
    expect(comment).not.toContain('New in this change')
  })

  it.each<[string, string | ChangedFile, string]>([
    ['its lock file', 'package-lock.json', 'change'],
    ['a file that the failure runs through', 'check-prices.js', 'change'],
    ['a script that installs it', { filename: 'ci/setup.sh', patch: '@@ -0,0 +1 @@\n+npm i price-parser@2' }, 'change'],
    ['a script whose patch is not known', 'ci/setup.sh', 'unknown'],
    ['how packages are installed', { filename: 'Makefile', patch: '@@ -1 +1 @@\n-npm ci\n+npm update' }, 'unknown'],
    ['what chooses the runtime', '.nvmrc', 'unknown'],
  ])('does not excuse a change to %s', async (_, file, kind) => {
    const { origin, comment } = await explainOrigin(afterPasses(logs.broken, [file]))

    expect([origin?.kind, origin?.reason]).toEqual([kind, expect.stringContaining(MOVED)])
    expect(comment).not.toContain('Pin ')
  })

  it("is the environment beside a change to another job's workflow", async () => {
    const file = { filename: '.github/workflows/release.yml', patch: '@@ -0,0 +1 @@\n+run: npm i price-parser@2' }

    expect((await explainOrigin(afterPasses(logs.broken, [file]))).origin?.kind).toBe('environment')
  })

  it('does not excuse a change whose files are not known', async () => {
    const github = afterPasses(logs.broken, ['README.md'])
    github.inject('pulls/list-files', { status: 502 })

    expect((await explainOrigin(github)).origin).toEqual({ kind: 'unknown', reason: MOVED })
  })

  it.each([
    ['ahead', 'environment'],
    ['diverged', 'unknown'],
  ])('in a push that is %s of the last pass gives %s', async (status, kind) => {
    const github = onPush(afterPasses(logs.broken, []), 'main')
    github.changesSince[OTHER_SHA] = { status, files: [{ filename: 'README.md' }] }

    expect((await explainOrigin(github)).origin?.kind).toBe(kind)
  })

  it('is no drift beside another leg of the matrix', async () => {
    const github = failing(logs.broken)
    github.jobs[0].name = 'test (next)'
    github.addJob({ name: 'test (stable)', conclusion: 'success', log: logs.passed })

    const { cause } = await explainOrigin(github)

    expect([cause.drift, cause.origin?.kind]).toEqual([undefined, 'unknown'])
  })
})

describe('a package that has moved, and that the error does not point at', () => {
  it('is only folded in the summary', async () => {
    const { origin, comment, summary } = await explainOrigin(afterPasses(logs.ownFault, ['README.md']))

    expect([origin?.kind, comment.includes('1.5.0')]).toEqual(['change', false])
    expect(summary).toMatch(/<details>.*moved[^]*`price-parser` from 1\.4\.0 to 1\.5\.0/)
  })

  it('is the environment of a nightly run on the commit that passed', async () => {
    const github = onPush(afterPasses(logs.ownFault, [], HEAD_SHA), 'main', 'schedule')

    const { origin } = await explainOrigin(github)

    expect(origin).toMatchObject({ kind: 'environment', reason: expect.stringContaining('this very commit') })
    expect(github.count('repos/compare-commits')).toBe(0)
  })

  it('still is on the second night', async () => {
    const github = onPush(failing(logs.ownFault), 'main', 'schedule')
    github.addPastRun([{ name: 'test', log: logs.ownFault }], { headSha: HEAD_SHA })
    github.addPastRun([{ ...PASS, log: logs.passed }], { headSha: HEAD_SHA })

    const { cause } = await explainOrigin(github)

    expect([cause.history?.label, cause.origin?.kind]).toEqual(['base-failing', 'environment'])
  })
})

it.each([
  ['README.md', 'environment', 'This change does not touch `ci/deps.txt`.'],
  ['ci/deps.txt', 'change', 'This change edits `ci/deps.txt`.'],
  ['docs/requirements.txt', 'unknown', 'which may have moved it.'],
])('knows from the log alone which file pip installs from, so that %s gives %s', async (changed, kind, says) => {
  const installing = (version: string): string =>
    jobLog('Collecting marshmallow (from -r ci/deps.txt (line 1))', `Successfully installed marshmallow-${version}`)
  const crash = scriptLog(
    ['python -m shop'],
    'Traceback (most recent call last):',
    '  File "/home/runner/work/shop/shop/shop/schema.py", line 5, in <module>',
    '  File "/venv/lib/python3.12/site-packages/marshmallow/fields.py", line 975, in __init__',
    "TypeError: Field.__init__() got an unexpected keyword argument 'missing'",
  )
  const github = failing(installing('4.0.0') + crash, changed)
  github.addPastRun([{ ...PASS, log: installing('3.26.1') }])
  github.inject('git/get-tree', { status: 404 })

  expect((await explainOrigin(github)).origin).toEqual({ kind, reason: expect.stringContaining(says) })
})

it('blames no change for a nightly run on the commit that passed, with nothing seen to move', async () => {
  const github = onPush(afterPasses(logs.ownFault.replaceAll('1.5.0', '1.4.0'), [], HEAD_SHA), 'main', 'schedule')

  const { cause, comment } = await explainOrigin(github)

  expect([cause.history?.label, cause.origin?.kind]).toEqual(['new', 'unknown'])
  expect(comment).toContain('The job has passed on this very commit ([run 499](')
})
