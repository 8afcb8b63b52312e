// A workflow that runs on `main` with no pull request, and keeps an issue.
import { runAction, type ActionResult, type Placement } from './run-action.js'
import { StandIn } from './stand-in.js'
import type { Run } from './world.js'

export const ISSUE_MARKER = '<!-- faultmark name=faultmark workflow=.github%2Fworkflows%2Fci.yml branch=main -->'

export function nightly(): StandIn {
  const github = new StandIn()
  Object.assign(github.run, { event: 'schedule', branch: 'main' })
  github.permissions.issues = 'write'
  return github
}

export function runWithIssue(github: StandIn, placement: Placement = {}): Promise<ActionResult> {
  return runAction(github, { ...placement, inputs: { issue: 'true', history: 'false', ...placement.inputs } })
}

/** A new run, whose job `e2e` fails with this log or passes without one. */
export function night(github: StandIn, log?: string, run: Partial<Run> = {}, placement?: Placement) {
  const conclusion = log === undefined ? 'success' : 'failure'
  github.startRun({ conclusion, ...run })
  github.addJob({ name: 'e2e', conclusion, log })
  return runWithIssue(github, placement)
}
