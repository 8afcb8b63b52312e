// A pull request's job runs on a merge with its base, but annotations and links go on its head commit.
import type { Renumbering } from '../analysis/request.js'
import type { GitHubClient } from '../github/client.js'
import { compareCommits, type Diff } from '../github/diffs.js'
import { unlessRefused } from '../github/github-error.js'
import type { PullRequest } from '../github/pull-requests.js'
import { fetchRepositoryFile } from '../github/repository-files.js'
import type { WorkflowRun } from '../github/runs.js'
import { byPatch, byText, type LineMap } from './line-maps.js'

/** Each comparison takes a request, and each file that none has a patch for takes two. */
const MAX = { comparisons: 2, files: 3 }

/** Renumbers the lines of the files that the base has changed. What GitHub refuses leaves them as they are. */
export function headLinesOf(
  run: WorkflowRun,
  pull: PullRequest | undefined,
  client: GitHubClient,
): Renumbering | undefined {
  if (run.event !== 'pull_request') return undefined

  const comparisonWith = firstFew(MAX.comparisons, (merge): Promise<Diff | undefined> =>
    unlessRefused(compareCommits(client, run.headSha, merge)),
  )
  const mapByText = firstFew(MAX.files, async (merge, path): Promise<LineMap | undefined> => {
    const merged = await unlessRefused(fetchRepositoryFile(client, path, merge))
    const own = merged && (await unlessRefused(fetchRepositoryFile(client, path, run.headSha)))
    return merged && own && byText(own.toString(), merged.toString())
  })

  return async ({ path, line }, checkout) => {
    // GitHub makes the merge anew when the base moves, so the one that the log names comes first.
    const merge = checkout ? checkout.merge : (run.mergeSha ?? pull?.mergeSha)
    if (merge === undefined || merge === run.headSha) return line
    const comparison = await comparisonWith(merge, '')
    const file = comparison?.files.find((each) => each.path === path)
    if (file?.patch !== undefined) return byPatch(file.patch)(line)
    if (comparison?.isWhole && !file) return line
    return (await mapByText(merge, path))?.(line) ?? line
  }
}

/** Asks once for each of the first few commits and paths, and knows nothing of the rest. */
function firstFew<Answer>(
  max: number,
  ask: (commit: string, path: string) => Promise<Answer | undefined>,
): (commit: string, path: string) => Promise<Answer | undefined> {
  const answers = new Map<string, Promise<Answer | undefined>>()
  return async (commit, path) => {
    const key = `${commit}:${path}`
    if (!answers.has(key) && answers.size < max) answers.set(key, ask(commit, path))
    return answers.get(key)
  }
}
