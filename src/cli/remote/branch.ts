import type { Analysis } from '../../analysis/analyse.js'
import { code, counted, shortSha } from '../../basics/prose.js'
import { hasFailed, isSameCheck, listRecentRuns, type WorkflowRun } from '../../github/runs.js'
import { CLEANER } from '../../report/clean.js'
import { printProblem } from '../output.js'
import type { HostedRepository } from './address.js'
import type { CheckedOut } from './checked-out.js'
import { explainPullRequest } from './pull-request.js'
import type { RemoteRepository } from './repository.js'
import { resultOf, withNotes } from './wording.js'

/** Explains the latest failed run of the branch that is checked out. */
export async function explainBranch(
  { branch, pushedTo, parents, pullNumber, headSha }: CheckedOut,
  open: (hosted: HostedRepository) => Promise<RemoteRepository>,
): Promise<Analysis> {
  if (pullNumber !== undefined) return explainPullRequest(await open(pushedTo), pullNumber)

  const runs: (WorkflowRun & { remote: RemoteRepository })[] = []
  for (const hosted of [pushedTo, ...parents]) {
    const remote = await open(hosted)
    const fork = hosted === pushedTo ? undefined : nameOf(pushedTo)
    const listed = await remote.fetch(nameOf(hosted), (client) => listRecentRuns(client, branch, fork))
    runs.push(...listed.map((run) => ({ ...run, remote })))
  }
  // One GitHub numbers the runs of all its repositories in order.
  runs.sort((a, b) => b.id - a.id)
  const run = runs.find(hasFailed)
  if (!run) throw new Error(CLEANER.line(noFailure(runs, `the branch ${branch} of ${nameOf(pushedTo)}`)))

  printProblem(CLEANER.line(`the latest failed run of ${branch} is ${run.url}`))
  return withNotes(await run.remote.explain({ run }), reasonsToDoubt(run, runs, headSha))
}

function noFailure(runs: readonly WorkflowRun[], branch: string): string {
  if (runs.length === 0) return `${branch} has no runs; has it been pushed?`
  const going = runs.filter(({ conclusion }) => conclusion === undefined).length
  const among = `${branch} has no failure in its last ${counted(runs.length, 'run')}`
  return going === 0 ? among : `${among}, with ${going} still going`
}

/** Why the failure may be a thing of the past. */
function reasonsToDoubt(run: WorkflowRun, runs: readonly WorkflowRun[], headSha: string | undefined): string[] {
  const later = runs.filter((other) => other.id > run.id && isSameCheck(run, other))
  const next = later.find(({ conclusion }) => conclusion === 'success') ?? later.find(({ conclusion }) => !conclusion)
  return [
    ...(next ? [`A later run of ${code(run.workflow)} ${resultOf(next)}: ${next.url}`] : []),
    ...(headSha === undefined || headSha === run.headSha
      ? []
      : [`This run is of commit ${shortSha(run.headSha)}, and your checkout is at ${shortSha(headSha)}.`]),
  ]
}

function nameOf({ repository: { owner, repo } }: HostedRepository): string {
  return `${owner}/${repo}`
}
