import type { InputReader } from '../analysis/input-reader.js'
import { artifactFilter } from '../investigation/artifact-filter.js'
import { GitHubClient } from '../github/client.js'
import { GitHubError } from '../github/github-error.js'
import { fetchRun, type WorkflowRun } from '../github/runs.js'
import { investigate, type Investigation } from '../investigation/investigate.js'
import { localInputs } from '../sources/local.js'
import type { RunAddress } from './run-address.js'

/** Explains a run on GitHub as the action would with no inputs but `paths`. It only reads. */
export async function investigateRun(
  address: RunAddress,
  paths: readonly string[],
  reader: InputReader,
): Promise<Investigation> {
  const { connection } = address
  const client = new GitHubClient(connection)
  const run = await runAt(address, client)
  const local = await localInputs(paths)
  if (address.attempt !== undefined && address.attempt !== run.attempt) {
    local.problems.push({ message: `Attempt ${run.attempt} was read, as it is the latest.`, leftUnread: false })
  }
  return investigate(
    client,
    { connection, run, artifacts: artifactFilter([]), jobLogs: true, local, history: true },
    reader,
  )
}

async function runAt({ runId }: RunAddress, client: GitHubClient): Promise<WorkflowRun> {
  try {
    return await fetchRun(client, runId)
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error
    const reason = error.status === 404 ? 'it does not exist, or the token may not see the repository' : error.message
    throw new Error(`run ${runId} could not be read: ${reason}`, { cause: error })
  }
}
