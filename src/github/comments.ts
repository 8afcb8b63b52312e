import { FULL_PAGES, type GitHubClient } from './client.js'
import { describedPost, type Board, type Draft, type Post } from './kept-post.js'

/** The comments on a pull request or an issue. Reading needs less than `permission`, but that is the one to name. */
export function commentsOn(
  client: GitHubClient,
  number: number,
  permission: 'pull-requests: write' | 'issues: write',
): Board<Post, Draft> {
  const thread = { ...client.repository, issue_number: number }
  return {
    permission,
    async *search() {
      const comments = await client.callOnce(permission, (octokit) =>
        octokit.paginate(octokit.rest.issues.listComments, { ...thread, ...FULL_PAGES }),
      )
      yield comments.map(describedPost)
    },
    async create({ text }) {
      const { data } = await client.callOnce(permission, ({ rest }) =>
        rest.issues.createComment({ ...thread, body: text }),
      )
      return describedPost(data)
    },
    async update({ id }, { text }) {
      const { data } = await client.callOnce(permission, ({ rest }) =>
        rest.issues.updateComment({ ...client.repository, comment_id: id, body: text }),
      )
      return describedPost(data)
    },
    remove: ({ id }) =>
      client.callOnce(permission, ({ rest }) => rest.issues.deleteComment({ ...client.repository, comment_id: id })),
  }
}
