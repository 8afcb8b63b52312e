// Keeps one comment or issue up to date in place, whatever replies are lost and whichever runs race.
import type { GitHubClient } from './client.js'
import { GitHubError, unlessRefused, type Permission } from './github-error.js'

/** A comment, or the description of an issue. */
export interface Post {
  readonly id: number
  readonly url: string
  readonly author: string | undefined
  readonly text: string
}

export interface Draft {
  readonly text: string
}

/** Where posts stand. Each request is made once, since `keepPost` starts again after a failure. */
export interface Board<P extends Post, D extends Draft> {
  readonly permission: Permission
  /** Gives the posts in batches, of which the first that holds a copy ends the search. */
  search(ownLogin: () => Promise<string>): AsyncIterable<readonly P[]>
  create(draft: D): Promise<P>
  update(post: P, draft: D): Promise<P>
  remove(duplicate: P, original: P): Promise<unknown>
}

/** Every text here is what stands below the marker. */
export interface KeptPost<P extends Post = Post, D extends Draft = Draft> {
  /** Its first line, by which it is found again. */
  readonly marker: string
  /** Whether a post with that marker is this one. */
  readonly isSame: (text: string) => boolean
  /** Gives what it is to become from its copies, oldest first, or undefined to leave things as they are. */
  readonly revise: (copies: readonly P[]) => Promise<D | undefined> | D | undefined
}

const MAX_POST_BYTES = 65_536
const BELOW_MARKER = '\n\n'
const WORKFLOW_TOKEN_LOGIN = 'github-actions[bot]'

/** The bytes that are left for a post's text. */
export function roomBelow(marker: string): number {
  return MAX_POST_BYTES - Buffer.byteLength(marker + BELOW_MARKER)
}

/** Creates or updates the post, and leaves one copy of it. Gives that, if it was written. */
export function keepPost<P extends Post, D extends Draft>(
  client: GitHubClient,
  board: Board<P, D>,
  { marker, isSame, revise }: KeptPost<P, D>,
): Promise<P | undefined> {
  let login: string | undefined
  const ownLogin = async (): Promise<string> => (login ??= await fetchLogin(client, board.permission))

  async function findCopies(): Promise<P[]> {
    for await (const posts of board.search(ownLogin)) {
      const marked = posts
        .filter(({ text }) => text.startsWith(marker))
        .map((post) => ({ ...post, text: post.text.slice(marker.length).trimStart() }))
        .filter(({ text }) => isSame(text))
      if (marked.length === 0) continue
      // Anyone can paste a marker.
      const own = await ownLogin()
      const copies = marked.filter(({ author }) => author === own)
      // A list that changes while it is read can show a post twice, which must not pass for its own duplicate.
      if (copies.length > 0) return [...new Map(copies.map((copy) => [copy.id, copy])).values()].sort(byAge)
    }
    return []
  }

  /** Every run keeps the oldest copy, so that two of them never remove each other's. */
  async function write(copies: readonly P[]): Promise<P | undefined> {
    const revised = await revise(copies)
    if (!revised) return undefined
    const draft = { ...revised, text: marker + BELOW_MARKER + revised.text }
    const [oldest, ...others] = copies
    if (!oldest) return create(draft)
    const post = await board.update(oldest, draft)
    for (const other of others) {
      // One that cannot be removed must at least not say anything else. The next run tries again.
      if (!(await unlessRefused(board.remove(other, oldest)))) await unlessRefused(board.update(other, draft))
    }
    return post
  }

  async function create(draft: D): Promise<P> {
    const post = await board.create(draft)
    login = post.author ?? login
    // Another run may have found no post either. Whichever looks last sees both.
    const merged = await unlessRefused(findCopies().then((copies) => (copies.length > 1 ? write(copies) : undefined)))
    return merged ?? post
  }

  // A POST whose reply was lost may have gone through, so every attempt starts by looking for the post.
  return client.retrier.run(async () => write(await findCopies()))
}

function byAge(a: Post, b: Post): number {
  return a.id - b.id
}

/** GraphQL knows the owner of every kind of token, while REST's `/user` refuses an app's. */
async function fetchLogin(client: GitHubClient, permission: Permission): Promise<string> {
  try {
    const { viewer } = await client.callOnce(permission, (octokit) =>
      octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }'),
    )
    return viewer.login
  } catch (error) {
    if (error instanceof GitHubError && error.transient) throw error
    return WORKFLOW_TOKEN_LOGIN
  }
}

/** What the API says alike of a comment and of an issue. */
export interface PostDescription {
  readonly id: number
  readonly html_url: string
  readonly user: { readonly login: string } | null
  readonly body?: string | null
}

export function describedPost({ id, html_url, user, body }: PostDescription): Post {
  return { id, url: html_url, author: user?.login, text: body ?? '' }
}
