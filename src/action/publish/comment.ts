import type { GitHubClient } from '../../github/client.js'
import { roomBelow, writeComment, writeCommentIfPresent } from '../../github/comments.js'
import { findPullRequest } from '../../github/pull-requests.js'
import { renderMarkdown, renderResolved } from '../../report/markdown.js'
import type { Investigation } from '../../investigation/investigate.js'
import type { Step } from '../step.js'
import { greenSubjects, subjectOf } from './keys.js'
import { setupNotes, starterRuleNotes } from './notes.js'

export interface CommentResult {
  readonly url?: string
  /** Why there is no comment where the reader may expect one. */
  readonly remark?: string
}

const NO_COMMENT_FROM_A_LEG =
  'A matrix leg writes no comment, because the legs would overwrite each other. For one comment that merges what ' +
  'they all found, upload the file in the `report-path` output as an artifact with `faultmark` in its name, and ' +
  'add a last job that `needs` this one and runs faultmark with `if: ${{ !cancelled() }}`.'
const OUTDATED = 'The pull request has a newer commit than this run, so its comment was left alone.'

/** A failure writes the comment, green resolves it if it is there, and anything else leaves it alone. */
export async function publishComment(
  client: GitHubClient,
  step: Step,
  investigation: Investigation,
): Promise<CommentResult> {
  const { scope, report } = investigation
  if (!step.settings.comment) return {}
  if (scope.kind === 'matrix-leg') return { remark: NO_COMMENT_FROM_A_LEG }
  const toResolve = greenSubjects(step, investigation)
  if (report.outcome !== 'failed' && toResolve.length === 0) return {}

  const pull = await findPullRequest(client, step.run)
  if (!pull) return {}
  if (pull.hasNewerCommit) return { remark: OUTDATED }

  let resolvedUrl: string | undefined
  for (const { key, jobName } of toResolve) {
    const resolved = { pullNumber: pull.number, marker: markerOf(key), text: renderResolved(report, jobName) }
    resolvedUrl = (await writeCommentIfPresent(client, resolved)) ?? resolvedUrl
  }
  if (report.outcome !== 'failed') return { url: resolvedUrl }

  const marker = markerOf(subjectOf(step, scope).key)
  const notes = [...setupNotes(step, investigation), ...starterRuleNotes(investigation)]
  const text = renderMarkdown(report, { maxBytes: roomBelow(marker), notes })
  return { url: await writeComment(client, { pullNumber: pull.number, marker, text }) }
}

/** Invisible once rendered. A key cannot end the HTML comment, because `>` is encoded in it. */
function markerOf(key: string): string {
  return `<!-- ${key} -->`
}
