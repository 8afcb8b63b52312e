// Typical comments, written by the bundled action. scripts/picture-comments.js turns them into pictures.
import { zip } from '../archives.js'
import { fixture } from '../diagnose.js'
import { DNS_LOG, jobLog, PYTEST_LOG } from './logs.js'
import { withoutState } from './resources.js'
import { runAction } from './run-action.js'
import { StandIn } from './stand-in.js'
import { OTHER_SHA, type Job } from './world.js'

const DISK_LOG = jobLog(
  'tar: dist/app.tar: Cannot write: No space left on device',
  '##[error]Process completed with exit code 2.',
)

/** A job that failed in the step of its log that has the exit code. */
function failedJob(name: string, log: string, step: string): Pick<Job, 'name' | 'log' | 'steps'> {
  const times = log.match(/^\d{4}-\S+(?=\.\d+Z)/gm) ?? []
  const [startedAt, completedAt] = [`${times[0]}Z`, `${times.at(-1)}Z`]
  return { name, log, steps: [{ number: 4, name: step, conclusion: 'failure', startedAt, completedAt }] }
}

export const SCENES = {
  async 'one-cause'(github: StandIn) {
    github.addJob({ name: 'e2e', log: fixture('logs/rollout/job.log'), steps: [] })
    github.addArtifact({
      name: 'cluster-logs',
      content: await zip({ 'events.txt': fixture('logs/rollout/events.txt') }),
    })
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
