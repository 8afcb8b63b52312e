import { distinct } from '../../basics/lists.js'
import type { GitHubClient } from '../../github/client.js'
import { commentsOn } from '../../github/comments.js'
import { keepPost, type Draft, type Post } from '../../github/kept-post.js'
import { findPullRequest } from '../../github/pull-requests.js'
import type { Investigation } from '../../investigation/investigate.js'
import type { Step } from '../step.js'
import { decidedTopics } from './keys.js'
import { noPostFromALeg } from './notes.js'
import { recall } from './recall.js'
import { afterFailure, afterPass, identityOf, type PostResult } from './revision.js'

const OUTDATED = 'The pull request has a newer commit than this run, so its comment was left alone.'

/** A failure writes the comment, green resolves it if it is there, and anything else leaves it alone. */
export async function publishComment(
  client: GitHubClient,
  step: Step,
  investigation: Investigation,
): Promise<PostResult> {
  if (!step.settings.comment) return {}
  if (investigation.scope.kind === 'matrix-leg') return { remark: noPostFromALeg('comment') }
  const decided = decidedTopics(step, investigation)
  if (decided.length === 0) return {}

  const pull = await findPullRequest(client, step.run)
  if (!pull) return {}
  if (pull.hasNewerCommit) return { remark: OUTDATED }

  const board = commentsOn(client, pull.number, 'pull-requests: write')
  let url: string | undefined
  for (const { topic, hasFailed } of decided) {
    const news = { step, investigation, topic }
    const revise = async (copies: readonly Post[]): Promise<Draft | undefined> => {
      const memories = distinct(await Promise.all(copies.map(({ text }) => recall(text, step.run, client))))
      if (hasFailed) return { text: afterFailure(memories, news) }
      return copies.length > 0 ? afterPass(memories, news) : undefined
    }
    url = (await keepPost(client, board, { ...identityOf(news), revise }))?.url ?? url
  }
  return { url }
}
