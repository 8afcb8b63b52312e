import type { GitHubClient } from './client.js'
import { GitHubError } from './github-error.js'
import type { Branch } from './runs.js'

/** The commit that a branch is at. Undefined when this repository has no such branch, as for a tag or a fork's. */
export async function findTip(client: GitHubClient, branch: Branch): Promise<string | undefined> {
  const { owner, repo } = client.repository
  if (branch.repository.toLowerCase() !== `${owner}/${repo}`.toLowerCase()) return undefined
  try {
    const { data } = await client.call('contents: read', (octokit) =>
      octokit.rest.repos.getBranch({ owner, repo, branch: branch.name }),
    )
    return data.commit.sha
  } catch (error) {
    if (error instanceof GitHubError && error.status === 404) return undefined
    throw error
  }
}
