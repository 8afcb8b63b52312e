import { FULL_PAGES, type GitHubClient } from './client.js'

export interface ChangedFile {
  readonly path: string
  /** A renamed file is removed under one path and added under another. */
  readonly action: 'adds' | 'edits' | 'removes'
  /** GitHub gives none for a large change. */
  readonly patch: string | undefined
}

export interface Diff {
  readonly files: readonly ChangedFile[]
  /** No other file differs. */
  readonly isWhole: boolean
}

interface ListedFile {
  readonly filename: string
  readonly status: string
  readonly previous_filename?: string
  readonly patch?: string
}

const MAX_FILES_COMPARED = 300

/** What a commit has changed since it parted from another. */
export async function compareCommits(
  client: GitHubClient,
  from: string,
  to: string,
): Promise<Diff & { isAhead: boolean }> {
  const { data } = await client.call('contents: read', (octokit) =>
    // The page's size counts commits. The files all come with the first page.
    octokit.rest.repos.compareCommitsWithBasehead({ ...client.repository, basehead: `${from}...${to}`, per_page: 1 }),
  )
  const { files, status } = data
  return {
    files: files?.flatMap(changesIn) ?? [],
    isWhole: files ? files.length < MAX_FILES_COMPARED : status === 'identical',
    isAhead: status !== 'behind' && status !== 'diverged',
  }
}

/** One page of a pull request's files, from 1. It is whole if it is the last. */
export async function listPullFiles(client: GitHubClient, number: number, page: number): Promise<Diff> {
  const { data, headers } = await client.call('pull-requests: read', (octokit) =>
    octokit.rest.pulls.listFiles({ ...client.repository, ...FULL_PAGES, pull_number: number, page }),
  )
  return { files: data.flatMap(changesIn), isWhole: !headers.link?.includes('rel="next"') }
}

function changesIn({ filename: path, status, previous_filename: before, patch }: ListedFile): ChangedFile[] {
  if (status === 'renamed' && before !== undefined) {
    return [
      { path, action: 'adds', patch },
      { path: before, action: 'removes', patch: undefined },
    ]
  }
  const action = status === 'removed' ? 'removes' : status === 'added' || status === 'copied' ? 'adds' : 'edits'
  return [{ path, action, patch }]
}
