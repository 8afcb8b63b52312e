import { code } from '../../diagnosis/prose.js'
import type { GitHubClient } from '../../github/client.js'
import { keepComment, roomBelow, type KeptComment } from '../../github/comments.js'
import { findPullRequest } from '../../github/pull-requests.js'
import type { WorkflowRun } from '../../github/runs.js'
import type { Investigation } from '../../investigation/investigate.js'
import type { Scope } from '../../investigation/scope.js'
import { renderMarkdown, renderResolved } from '../../report/markdown.js'
import { link, prose } from '../../report/markdown/syntax.js'
import type { Report } from '../../report/report.js'
import type { Step } from '../step.js'
import { stateIn, stateLine, statesOf, type CommentState } from './comment-state.js'
import { greenSubjects, subjectOf, type Subject } from './keys.js'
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
  for (const subject of toResolve) {
    const comment = commentOn(subject, pull.number, scope)
    const revise = async (texts: readonly string[]): Promise<string | undefined> =>
      texts.length === 0 ? undefined : afterPass(await statesOf(texts, step.run, client), subject, step.run, report)
    resolvedUrl = (await keepComment(client, { ...comment, revise })) ?? resolvedUrl
  }
  if (report.outcome !== 'failed') return { url: resolvedUrl }

  const subject = subjectOf(step, scope)
  const comment = commentOn(subject, pull.number, scope)
  const revise = async (texts: readonly string[]): Promise<string> => {
    const states = await statesOf(texts, step.run, client)
    const failing = failingOtherwise(states, step.run).set(step.run.event, step.run.id)
    const state = stateLine({ call: subject.call, commit: step.run.headSha, failing })
    return commentText(step, investigation, roomBelow(comment.marker) - state.length) + state
  }
  return { url: await keepComment(client, { ...comment, revise }) }
}

/** What the comment says of this run, without the lines by which it is found again. */
export function commentText(step: Step, investigation: Investigation, maxBytes = roomBelow('')): string {
  const notes = [...setupNotes(step, investigation), ...starterRuleNotes(investigation)]
  return renderMarkdown(investigation.report, { maxBytes, notes })
}

function commentOn({ key, call, jobName }: Subject, pullNumber: number, scope: Scope): Omit<KeptComment, 'revise'> {
  const otherCalls = [...scope.jobs, ...scope.bystanders]
    .map(({ name }) => name)
    .filter((name) => call !== undefined && name !== jobName && name.endsWith(jobName?.slice(call.length) ?? ''))
  const isSame = (text: string): boolean => {
    const said = stateIn(text)?.call
    // An earlier release's comment does not say which call it is about, but it names the job.
    return said === undefined ? !otherCalls.some((name) => text.includes(code(name))) : said === call
  }
  // Invisible once rendered. A key cannot end the HTML comment, because `>` is encoded in it.
  return { pullNumber, marker: `<!-- ${key} -->`, isSame }
}

/** A push and a pull request build different trees and may run different jobs, so neither's pass speaks for the other. */
function afterPass(
  states: readonly CommentState[],
  subject: Subject,
  run: WorkflowRun,
  report: Report,
): string | undefined {
  const failing = failingOtherwise(states, run)
  const state = stateLine({ call: subject.call, commit: run.headSha, failing })
  const [event, runId] = [...failing].at(-1) ?? []
  if (event === undefined) return renderResolved(report, subject.jobName) + state
  if (!states.some((each) => each.failing.has(run.event))) return undefined

  const failed = link(`the run for ${code(event)}`, run.url.replace(/\d+$/, String(runId)))
  return `**This commit still fails** in ${failed}, although the one for ${prose(code(run.event))} now passes.\n${state}`
}

/** The runs that the comment knows to fail on the same commit under other events. */
function failingOtherwise(states: readonly CommentState[], { headSha, event }: WorkflowRun): Map<string, number> {
  const runs = states.flatMap(({ commit, failing }) => (commit === headSha ? [...failing] : []))
  return new Map(runs.filter(([other]) => other !== event))
}
