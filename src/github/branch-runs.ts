import { posix } from 'node:path'
import { isOwnBranch } from './branches.js'
import type { GitHubClient } from './client.js'
import { describedRun, type WorkflowRun } from './runs.js'

/** Other events run under the branch's name too, but may build a fork's code or whatever they are told to. */
const OWN_EVENTS = ['push', 'schedule']
const VERDICTS = ['success', 'failure', 'timed_out']
const PAGE_SIZE = 50

/** The latest runs in which a workflow passed or failed on a branch of this very repository, newest first. */
export async function listBranchRuns(
  client: GitHubClient,
  workflowPath: string,
  branch: string,
): Promise<WorkflowRun[]> {
  const { data } = await client.call('actions: read', (octokit) =>
    octokit.rest.actions.listWorkflowRuns({
      ...client.repository,
      workflow_id: posix.basename(workflowPath),
      branch,
      status: 'completed',
      per_page: PAGE_SIZE,
    }),
  )

  // The filter goes by the branch's name alone, which a fork can share, and the order is not promised.
  return data.workflow_runs
    .toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at) || b.id - a.id)
    .map(describedRun)
    .filter((run) => run.branch?.name === branch && isOwnBranch(client, run.branch))
    .filter((run) => OWN_EVENTS.includes(run.event) && VERDICTS.includes(run.conclusion ?? ''))
}
