import { FULL_PAGES, type GitHubClient } from './client.js'
import { describedPost, type Board, type Draft, type Post, type PostDescription } from './kept-post.js'

export interface Issue extends Post {
  readonly number: number
  /** One that is `dismissed` was closed as not planned, or as a duplicate. */
  readonly state: 'open' | 'closed' | 'dismissed'
}

export interface IssueDraft extends Draft {
  readonly state: Issue['state']
}

interface IssueDescription extends PostDescription {
  readonly number: number
  readonly state: string
  readonly state_reason?: string | null
}

// Reading needs less, but the permission to name is the one that lets the whole job be done.
const PERMISSION = 'issues: write'
const MAX_PAGES = { open: 10, closed: 1 }
const STATE_FIELDS = {
  open: { state: 'open' },
  closed: { state: 'closed', state_reason: 'completed' },
  dismissed: { state: 'closed', state_reason: 'not_planned' },
} as const

/** The repository's issues. `title` is for a new one only, so that a person can reword it. */
export function issuesOf(client: GitHubClient, title: string): Board<Issue, IssueDraft> {
  const update = async ({ number, state: before }: Issue, { text, state }: IssueDraft): Promise<Issue> => {
    const changes = { body: text, ...(state !== before && STATE_FIELDS[state]) }
    const { data } = await client.callOnce(PERMISSION, ({ rest }) =>
      rest.issues.update({ ...client.repository, issue_number: number, ...changes }),
    )
    return describedIssue(data)
  }
  return {
    permission: PERMISSION,
    async *search(ownLogin) {
      const creator = await ownLogin()
      yield await listIssues(client, creator, 'open')
      // One at a time, since closed issues are history and not duplicates.
      for (const issue of await listIssues(client, creator, 'closed')) yield [issue]
    },
    async create({ text }) {
      const { data } = await client.callOnce(PERMISSION, ({ rest }) =>
        rest.issues.create({ ...client.repository, title, body: text }),
      )
      return describedIssue(data)
    },
    update,
    // The token cannot delete an issue, but one without its marker is never found again.
    remove: (duplicate, { number }) => update(duplicate, { text: `Duplicate of #${number}`, state: 'dismissed' }),
  }
}

/** The last updated come first, so an issue that is in use stays within the bound. */
async function listIssues(client: GitHubClient, creator: string, state: 'open' | 'closed'): Promise<Issue[]> {
  const query = { ...client.repository, ...FULL_PAGES, creator, state, sort: 'updated', direction: 'desc' } as const
  let pages = 0
  const listed = await client.callOnce(PERMISSION, (octokit) =>
    octokit.paginate(octokit.rest.issues.listForRepo, query, ({ data }, stop) => {
      if (++pages === MAX_PAGES[state]) stop()
      return data
    }),
  )
  return listed.filter(({ pull_request }) => !pull_request).map(describedIssue)
}

function describedIssue(issue: IssueDescription): Issue {
  const isDismissed = issue.state_reason === 'not_planned' || issue.state_reason === 'duplicate'
  const state = issue.state === 'open' ? 'open' : isDismissed ? 'dismissed' : 'closed'
  return { ...describedPost(issue), number: issue.number, state }
}
