import type { GitHubClient } from './client.js'
import { unlessNotFound } from './github-error.js'
import type { Branch } from './runs.js'

export function isOwnBranch({ repository: { owner, repo } }: GitHubClient, branch: Branch): boolean {
  return branch.repository.toLowerCase() === `${owner}/${repo}`.toLowerCase()
}

/** The commit that a branch is at. Undefined when this repository has no such branch, as for a tag or a fork's. */
export async function findTip(client: GitHubClient, branch: Branch): Promise<string | undefined> {
  if (!isOwnBranch(client, branch)) return undefined
  const reply = await unlessNotFound(
    client.call('contents: read', (octokit) =>
      octokit.rest.repos.getBranch({ ...client.repository, branch: branch.name }),
    ),
  )
  return reply?.data.commit.sha
}
