import type { GitHubClient } from './client.js'

/** Lists the files of a commit in one request, with no checkout. GitHub stops the list at 100,000 entries. */
export async function listRepositoryFiles(client: GitHubClient, sha: string): Promise<string[]> {
  const { data } = await client.call('contents: read', (octokit) =>
    octokit.rest.git.getTree({ ...client.repository, tree_sha: sha, recursive: 'true' }),
  )
  return data.tree.filter((entry) => entry.type === 'blob').map((entry) => entry.path)
}
