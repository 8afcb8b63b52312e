import type { GitHubClient } from './client.js'
import { GitHubError, unlessNotFound } from './github-error.js'

/** Lists the files of a commit in one request, with no checkout. GitHub stops the list at 100,000 entries. */
export async function listRepositoryFiles(client: GitHubClient, sha: string): Promise<string[]> {
  const { data } = await client.call('contents: read', (octokit) =>
    octokit.rest.git.getTree({ ...client.repository, tree_sha: sha, recursive: 'true' }),
  )
  return data.tree.filter((entry) => entry.type === 'blob').map((entry) => entry.path)
}

/** A file of a commit, or without one of the default branch. Undefined when there is no such file. */
export async function fetchRepositoryFile(
  client: GitHubClient,
  path: string,
  sha?: string,
): Promise<Buffer | undefined> {
  const reply = await unlessNotFound(
    client.call('contents: read', (octokit) => octokit.rest.repos.getContent({ ...client.repository, path, ref: sha })),
  )
  if (!reply) return undefined
  const { data } = reply
  if (Array.isArray(data) || data.type !== 'file') throw new GitHubError('it is not a file')
  // Past 1 MB, GitHub leaves the content out.
  if (data.encoding !== 'base64') throw new GitHubError('it is too large')
  return Buffer.from(data.content, 'base64')
}
