// Typical comments, written by the bundled action. scripts/picture-comments.js turns them into pictures.
import { zip } from '../archives.js'
import { fixture } from '../diagnose.js'
import { DNS_LOG, jobLog, PYTEST_LOG } from './logs.js'
import { withoutState } from './resources.js'
import { runAction } from './run-action.js'
import { StandIn } from './stand-in.js'
import { minute, OTHER_SHA, type Job } from './world.js'

const DISK_LOG = jobLog(
  'tar: dist/app.tar: Cannot write: No space left on device',
  '##[error]Process completed with exit code 2.',
)

/** A job that failed in the step of its log that has the exit code. */
function failedJob(name: string, log: string, step: string): Pick<Job, 'name' | 'log' | 'steps'> {
  const stamped = log.replace(/^(?:\d{4}-\S+Z )?(?=.|\n)/gm, `${minute(1)} `)
  return {
    name,
    log: stamped,
    steps: [{ number: 4, name: step, conclusion: 'failure', startedAt: minute(1), completedAt: minute(2) }],
  }
}

/** The job of a case of the regression suite, whose project joins the repository. */
function addCase(github: StandIn, name: string, folder: string, step: string): Job {
  github.files.push(...JSON.parse(fixture(`cases/${folder}/label.json`)).repositoryFiles)
  return github.addJob(failedJob(name, fixture(`cases/${folder}/job.log`), step))
}

export const SCENES = {
  async 'one-cause'(github: StandIn) {
    github.addJob({ name: 'e2e', log: fixture('logs/rollout/job.log'), steps: [] })
    github.addArtifact({
      name: 'cluster-logs',
      content: await zip({ 'events.txt': fixture('logs/rollout/events.txt') }),
    })
  },
  async 'failed-test'(github: StandIn) {
    addCase(github, 'test (3.12)', 'recorded/pytest-plain', 'Unit tests')
    for (let run = 0; run < 5; run++) github.addPastRun([{ name: 'test (3.12)', conclusion: 'success' }])
  },
  async 'forty-tests'(github: StandIn) {
    addCase(github, 'test', 'runners/pytest-forty', 'Unit tests')
  },
  async 'six-causes'(github: StandIn) {
    const legs = ['x64', 'arm'].map((cpu) => failedJob(`e2e (${cpu})`, DNS_LOG, 'Deploy'))
    for (const leg of legs) github.addJob(leg)
    const race = addCase(github, 'race', 'recorded/go-race', 'Race tests')
    const own = [
      addCase(github, 'types', 'recorded/tsc-workdir', 'Check types'),
      addCase(github, 'lint', 'recorded/eslint-many', 'Lint'),
      addCase(github, 'format', 'recorded/ruff-format', 'Check the format'),
      addCase(github, 'test', 'recorded/pytest-plain', 'Unit tests'),
    ]
    github.files = [...new Set(github.files)]
    github.changedFiles = ['apps/web/src/index.ts', 'src/a.js', 'shop/api.py', 'tests/test_cart.py'].map(
      (filename) => ({ filename }),
    )
    const passing = own.map(({ name }) => ({ name, conclusion: 'success' }))
    for (const raceFails of [false, true, false, true, false]) {
      github.addPastRun([
        ...passing,
        ...legs,
        raceFails ? { name: 'race', log: race.log } : { name: 'race', conclusion: 'success' },
      ])
    }
  },
  async matrix(github: StandIn) {
    github.files = ['tests/test_cart.py']
    const names = ['ubuntu', 'macos', 'windows'].flatMap((os) =>
      ['3.10', '3.11', '3.12', '3.13', '3.14'].flatMap((python) =>
        ['sqlite', 'postgres'].map((db) => `test (${os}, ${python}, ${db})`),
      ),
    )
    names.forEach((name, index) =>
      github.addJob(failedJob(name, index < 24 ? PYTEST_LOG : index < 29 ? DNS_LOG : DISK_LOG, 'Run make check')),
    )
  },
  async unknown(github: StandIn) {
    github.addJob(failedJob('simulate', fixture('logs/licence.log'), 'Run make simulate'))
  },
  async resolved(github: StandIn) {
    await SCENES.unknown(github)
    await runAction(github)
    github.startRun({ headSha: OTHER_SHA })
    github.addJob({ name: 'simulate', conclusion: 'success' })
  },
}

export async function commentIn(scene: keyof typeof SCENES): Promise<string> {
  const github = new StandIn()
  await SCENES[scene](github)
  await runAction(github)
  return withoutState(github.comments[0].body)
}
