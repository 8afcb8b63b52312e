import { FULL_PAGES, type GitHubClient } from './client.js'
import { GitHubError } from './github-error.js'

/** A comment that is kept up to date in place. */
export interface KeptComment {
  readonly pullNumber: number
  /** Its first line, by which it is found again. */
  readonly marker: string
  /** Whether a comment with that marker is this one, going by the text below the marker. */
  readonly isSame: (text: string) => boolean
  /** Gives its new text from the texts that it has now, oldest first, or undefined to leave things as they are. */
  readonly revise: (texts: readonly string[]) => Promise<string | undefined>
}

interface Copy {
  readonly id: number
  readonly text: string
}

const MAX_COMMENT_BYTES = 65_536
const WORKFLOW_TOKEN_LOGIN = 'github-actions[bot]'
// Reading needs less, but the permission to name is the one that lets the whole job be done.
const PERMISSION = 'pull-requests: write'

/** The bytes that are left for a comment's text. */
export function roomBelow(marker: string): number {
  return MAX_COMMENT_BYTES - Buffer.byteLength(bodyOf(marker, ''))
}

/** Creates or updates the comment, and leaves one copy of it. Gives its URL, if it was written. */
export function keepComment(client: GitHubClient, comment: KeptComment): Promise<string | undefined> {
  // A POST whose reply was lost may have gone through, so every attempt starts by looking for the comment.
  return client.retrier.run(async () => {
    const copies = await findCopies(client, comment)
    return copies.length > 0 ? merge(client, comment, copies) : create(client, comment)
  })
}

async function create(client: GitHubClient, comment: KeptComment): Promise<string | undefined> {
  const text = await comment.revise([])
  if (text === undefined) return undefined
  const { data } = await client.callOnce(PERMISSION, (octokit) =>
    octokit.rest.issues.createComment({
      ...client.repository,
      issue_number: comment.pullNumber,
      body: bodyOf(comment.marker, text),
    }),
  )
  // Another run may have found no comment either. Whichever looks last sees both.
  const merged = await ifPossible(async () => {
    const copies = await findCopies(client, comment, data.user?.login)
    return copies.length > 1 ? merge(client, comment, copies) : undefined
  })
  return merged ?? data.html_url
}

/** Every run keeps the oldest copy, so that two of them never delete each other's. */
async function merge(client: GitHubClient, comment: KeptComment, copies: readonly Copy[]): Promise<string | undefined> {
  const [oldest, ...others] = copies
  const text = await comment.revise(copies.map((copy) => copy.text))
  if (!oldest || text === undefined) return undefined
  const body = bodyOf(comment.marker, text)
  const url = await update(client, oldest, body)
  for (const other of others) {
    // One that cannot be deleted must at least not say anything else.
    if (!(await ifPossible(() => remove(client, other)))) await ifPossible(() => update(client, other, body))
  }
  return url
}

async function update(client: GitHubClient, { id }: Copy, body: string): Promise<string> {
  const { data } = await client.callOnce(PERMISSION, (octokit) =>
    octokit.rest.issues.updateComment({ ...client.repository, comment_id: id, body }),
  )
  return data.html_url
}

async function remove(client: GitHubClient, { id }: Copy): Promise<true> {
  await client.callOnce(PERMISSION, (octokit) =>
    octokit.rest.issues.deleteComment({ ...client.repository, comment_id: id }),
  )
  return true
}

/** For tidying up, which the next run tries again. */
async function ifPossible<T>(requests: () => Promise<T>): Promise<T | undefined> {
  try {
    return await requests()
  } catch (error) {
    if (error instanceof GitHubError) return undefined
    throw error
  }
}

async function findCopies(client: GitHubClient, comment: KeptComment, knownLogin?: string): Promise<Copy[]> {
  const { pullNumber, marker, isSame } = comment
  const comments = await client.callOnce(PERMISSION, (octokit) =>
    octokit.paginate(octokit.rest.issues.listComments, {
      ...client.repository,
      ...FULL_PAGES,
      issue_number: pullNumber,
    }),
  )
  const marked = comments
    .flatMap(({ id, user, body }) => (body?.startsWith(marker) ? { id, user, text: body.slice(marker.length) } : []))
    .filter(({ text }) => isSame(text))
  if (marked.length === 0) return []
  // Anyone can paste a marker.
  const login = knownLogin ?? (await ownLogin(client))
  return marked.filter(({ user }) => user?.login === login).sort((a, b) => a.id - b.id)
}

/** GraphQL knows the owner of every kind of token, while REST's `/user` refuses an app's. */
async function ownLogin(client: GitHubClient): Promise<string> {
  try {
    const { viewer } = await client.callOnce(PERMISSION, (octokit) =>
      octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }'),
    )
    return viewer.login
  } catch (error) {
    if (error instanceof GitHubError && error.transient) throw error
    return WORKFLOW_TOKEN_LOGIN
  }
}

function bodyOf(marker: string, text: string): string {
  return `${marker}\n\n${text}`
}
