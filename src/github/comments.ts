import { FULL_PAGES, type GitHubClient } from './client.js'
import { GitHubError } from './github-error.js'

export interface MarkedComment {
  readonly pullNumber: number
  /** The first line of the comment, by which it is found again. */
  readonly marker: string
  readonly text: string
}

const MAX_COMMENT_BYTES = 65_536
const WORKFLOW_TOKEN_LOGIN = 'github-actions[bot]'

/** The bytes that are left for a comment's text. */
export function roomBelow(marker: string): number {
  return MAX_COMMENT_BYTES - Buffer.byteLength(bodyOf({ marker, text: '' }))
}

/** Writes over the comment with this marker, or creates it. Gives its URL. */
export function writeComment(client: GitHubClient, comment: MarkedComment): Promise<string> {
  // A POST whose reply was lost may have gone through, so every attempt starts by looking for the comment.
  return client.retrier.run(async () => (await overwrite(client, comment)) ?? create(client, comment))
}

/** Writes over the comment with this marker, if there is one. Gives its URL. */
export function writeCommentIfPresent(client: GitHubClient, comment: MarkedComment): Promise<string | undefined> {
  return client.retrier.run(() => overwrite(client, comment))
}

async function create(client: GitHubClient, comment: MarkedComment): Promise<string> {
  const { data } = await client.callOnce('pull-requests: write', (octokit) =>
    octokit.rest.issues.createComment({
      ...client.repository,
      issue_number: comment.pullNumber,
      body: bodyOf(comment),
    }),
  )
  return data.html_url
}

async function overwrite(client: GitHubClient, comment: MarkedComment): Promise<string | undefined> {
  const id = await findOwnComment(client, comment)
  if (id === undefined) return undefined
  const { data } = await client.callOnce('pull-requests: write', (octokit) =>
    octokit.rest.issues.updateComment({ ...client.repository, comment_id: id, body: bodyOf(comment) }),
  )
  return data.html_url
}

async function findOwnComment(client: GitHubClient, comment: MarkedComment): Promise<number | undefined> {
  // Reading needs less, but the permission to name is the one that lets the whole job be done.
  const comments = await client.callOnce('pull-requests: write', (octokit) =>
    octokit.paginate(octokit.rest.issues.listComments, {
      ...client.repository,
      ...FULL_PAGES,
      issue_number: comment.pullNumber,
    }),
  )
  const marked = comments.filter(({ body }) => body?.startsWith(comment.marker))
  if (marked.length === 0) return undefined
  // Anyone can paste a marker.
  const login = await ownLogin(client)
  return marked.find(({ user }) => user?.login === login)?.id
}

/** GraphQL knows the owner of every kind of token, while REST's `/user` refuses an app's. */
async function ownLogin(client: GitHubClient): Promise<string> {
  try {
    const { viewer } = await client.callOnce('pull-requests: write', (octokit) =>
      octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }'),
    )
    return viewer.login
  } catch (error) {
    if (error instanceof GitHubError && error.transient) throw error
    return WORKFLOW_TOKEN_LOGIN
  }
}

function bodyOf({ marker, text }: Pick<MarkedComment, 'marker' | 'text'>): string {
  return `${marker}\n\n${text}`
}
