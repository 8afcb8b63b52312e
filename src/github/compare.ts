import type { GitHubClient } from './client.js'

export interface Comparison {
  /** By path. GitHub gives none for a file whose change is large. */
  readonly patches: ReadonlyMap<string, string | undefined>
  /** It lists every changed file. */
  readonly isWhole: boolean
}

const MOST_FILES_LISTED = 300

/** What changed from one commit to a descendant of it. */
export async function compareCommits(client: GitHubClient, from: string, to: string): Promise<Comparison> {
  const { data } = await client.call('contents: read', (octokit) =>
    // The page's size counts commits. The files all come with the first page.
    octokit.rest.repos.compareCommitsWithBasehead({ ...client.repository, basehead: `${from}...${to}`, per_page: 1 }),
  )
  const { files = [] } = data
  return {
    patches: new Map(files.map(({ filename, patch }) => [filename, patch])),
    isWhole: files.length < MOST_FILES_LISTED,
  }
}
