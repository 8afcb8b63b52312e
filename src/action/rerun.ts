import { counted } from '../basics/prose.js'
import { findTip } from '../github/branches.js'
import type { GitHubClient } from '../github/client.js'
import { GitHubError } from '../github/github-error.js'
import { findPullRequest } from '../github/pull-requests.js'
import { fetchRun, rerunFailedJobs } from '../github/runs.js'
import { withWarnings } from '../report/clean.js'
import { unexplainedJobs } from '../report/jobs.js'
import { causesOf, isSurelyTransient, type Report } from '../report/report.js'
import type { Investigation } from '../investigation/investigate.js'
import { isListed } from '../investigation/scope.js'
import type { Step } from './step.js'

const NEEDS_A_LISTENER =
  'a run cannot re-run itself, so `rerun` works only on the run that triggered a `workflow_run` workflow'

/** Re-runs the failed jobs if `rerun` asks for it and every guard allows it. The report says what was done. */
export async function rerunIfSafe(client: GitHubClient, step: Step, found: Investigation): Promise<Investigation> {
  const { settings, environment, run } = step
  const { report } = found
  if (settings.rerun === 0 || report.outcome !== 'failed') return found
  const declined = (reason: string): Investigation => ({
    ...found,
    report: withWarnings(report, [`No automatic re-run: ${reason}.`]),
  })
  if (run.id !== environment.triggeringRun?.id) return declined(NEEDS_A_LISTENER)
  if (!isWhollyTransient(report)) return found

  try {
    const objection = knownObjection(step, found) ?? (await freshObjection(client, step))
    if (objection !== undefined) return declined(objection)
    await rerunFailedJobs(client, run.id)
    return { ...found, report: { ...report, rerun: { number: run.attempt, limit: settings.rerun } } }
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error
    return { ...declined(error.message), complete: false }
  }
}

function isWhollyTransient(report: Report): boolean {
  const causes = causesOf(report)
  return causes.length > 0 && causes.every(isSurelyTransient) && unexplainedJobs(report).length === 0
}

function knownObjection({ settings, run }: Step, { scope, report }: Investigation): string | undefined {
  // GitHub counts the attempts, so no log or artifact can raise the limit.
  if (run.attempt > settings.rerun) {
    return `this is attempt ${run.attempt}, and \`rerun\` allows ${counted(settings.rerun, 're-run')}`
  }
  if (run.conclusion === 'cancelled') return 'the run was cancelled'
  // A runner that is lost takes its log with it.
  const isGapExplained = causesOf(report).every(({ cause }) => cause === 'runner.lost')
  if (!scope.jobs.every(isListed) || (report.partial && !isGapExplained)) {
    return 'what could not be read may hold another cause'
  }
  return undefined
}

/** The event can be minutes old, or days if the listener itself is run again. */
async function freshObjection(client: GitHubClient, { run }: Step): Promise<string | undefined> {
  const now = await fetchRun(client, run.id)
  if (now.attempt !== run.attempt || now.conclusion === undefined) return 'another attempt is under way or over'
  // An old commit's re-run would cancel the new commit's run in its concurrency group, or deploy over it.
  const pull = run.event.startsWith('pull_request') ? await findPullRequest(client, run) : undefined
  if (pull?.hasNewerCommit !== undefined) return pull.hasNewerCommit ? 'the pull request has a newer commit' : undefined
  const tip = run.branch && (await findTip(client, run.branch))
  if (tip === undefined) return 'its commit is not known to be the tip of a branch'
  return tip === run.headSha ? undefined : 'the branch has a newer commit'
}
