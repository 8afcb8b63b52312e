// For tests of whose failure it is.
import { jobLog } from './logs.js'
import { withoutState } from './resources.js'
import { runAction, type Placement } from './run-action.js'
import { StandIn } from './stand-in.js'
import type { ChangedFile } from './world.js'

export const PASS = { name: 'test', conclusion: 'success', log: jobLog('2 passed') }

/** A pull request that changes some files, and whose job `test` has failed. */
export function failing(log: string, ...changed: (string | ChangedFile)[]): StandIn {
  const github = new StandIn()
  github.addJob({ name: 'test', log })
  github.changedFiles = changed.map((file) => (typeof file === 'string' ? { filename: file } : file))
  return github
}

export function onPush(github: StandIn, branch: string, event = 'push'): StandIn {
  Object.assign(github.run, { event, branch })
  github.pulls = []
  return github
}

export async function explainOrigin(github: StandIn, placement?: Placement) {
  const result = await runAction(github, placement)
  const [cause] = result.report.findings
  return { ...result, cause, origin: cause.origin, comment: withoutState(result.markdown) }
}
