import { distinct } from '../../basics/lists.js'
import { code } from '../../basics/prose.js'
import type { GitHubClient } from '../../github/client.js'
import { commentsOn } from '../../github/comments.js'
import { issuesOf, type Issue, type IssueDraft } from '../../github/issues.js'
import { keepPost } from '../../github/kept-post.js'
import type { Investigation } from '../../investigation/investigate.js'
import type { Step } from '../step.js'
import { issueBranchOf, objectionToIssue } from './issue-branch.js'
import { causeChangeText, issueFooter, issueTitle } from './issue-wording.js'
import { decidedTopics, keyWith, markerOf } from './keys.js'
import { memoryIn, type Memory } from './memory.js'
import { noPostFromALeg } from './notes.js'
import { stateOfJob } from './past-failures.js'
import {
  afterFailure,
  afterPass,
  attemptOf,
  fingerprintsIn,
  identityOf,
  type News,
  type PostResult,
} from './revision.js'

export interface IssueResult extends PostResult {
  /** Comments on a cause that is new. It is left to the caller, since the issue stands even if this fails. */
  readonly announce?: () => Promise<void>
}

interface Decision {
  readonly draft?: IssueDraft
  readonly remark?: string
  /** Those who follow the issue have yet to hear of a cause. */
  readonly hasNewCause?: boolean
}

const OUTDATED = 'The issue is about a later run than this one, so it was left alone.'
const DISMISSED = 'The issue was closed as not planned, so it stays closed until the cause changes or a run passes.'

/** A failure opens or updates the branch's issue, green closes it, and anything else leaves it alone. */
export async function publishIssue(
  client: GitHubClient,
  step: Step,
  investigation: Investigation,
): Promise<IssueResult> {
  if (!step.settings.issue) return {}
  const { scope, report } = investigation
  const { branch, remark } = issueBranchOf(client, step.run)
  if (!branch) return { remark }
  if (scope.kind === 'matrix-leg') return { remark: noPostFromALeg('issue') }

  let result: IssueResult = {}
  for (const { topic, hasFailed } of decidedTopics(step, investigation)) {
    // A pass needs no such care: it must close the issue of a branch that has got its pull request since.
    const objection = hasFailed ? await objectionToIssue(client, step, branch, report) : undefined
    if (objection !== undefined) return { ...result, remark: objection }
    const news = { step, investigation, topic: { ...topic, key: keyWith(topic.key, { branch: branch.name }) } }
    const kept = await keepIssue(client, news, branch.name, hasFailed)
    result = { ...kept, url: kept.url ?? result.url, remark: kept.remark ?? result.remark }
  }
  return result
}

async function keepIssue(client: GitHubClient, news: News, branch: string, hasFailed: boolean): Promise<IssueResult> {
  // After a lost reply the issue is revised again, and by then it knows the new cause.
  const decisions: Decision[] = []
  const issue = await keepPost(client, issuesOf(client, issueTitle(news, branch)), {
    ...identityOf(news),
    revise(copies) {
      const decision = outdated(copies, news) ?? (hasFailed ? onFailure(copies, news, branch) : onPass(copies, news))
      decisions.push(decision)
      return decision.draft
    },
  })
  const result = { url: issue?.url, remark: decisions.at(-1)?.remark }
  const isNews = issue && decisions.some(({ hasNewCause }) => hasNewCause)
  return isNews ? { ...result, announce: () => announceCause(client, issue, news) } : result
}

/** Runs are put in order by their ids. The branch's tip would not do, as it moves on while a nightly run goes. */
function outdated(copies: readonly Issue[], { step, investigation }: News): Decision | undefined {
  const { id, event } = step.run
  const later = copies.find(({ text }) => {
    const { writer, failing } = memoryIn(text) ?? {}
    if (writer?.runId === id) return writer.attempt > attemptOf(step, investigation.scope)
    // A run that still counts as failing is the latest of its own event.
    return writer && writer.runId > id && failing?.get(event) !== id
  })
  // Of two copies the older is kept, but with the later run's text.
  return later && { remark: OUTDATED, draft: copies.length > 1 ? later : undefined }
}

function onFailure(copies: readonly Issue[], news: News, branch: string): Decision {
  const memories = memoriesIn(copies)
  const known = memories.flatMap(({ fingerprints }) => fingerprints)
  const hasNewCause =
    memories.length > 0 && fingerprintsIn(news.investigation.report).some((each) => !known.includes(each))
  const text = afterFailure(memories, news, issueFooter(news, branch))
  // One that was closed as completed claims a fix, which this run disproves.
  const staysDismissed = copies[0]?.state === 'dismissed' && !hasNewCause && !isResolved(copies)
  if (staysDismissed) return { draft: { text, state: 'dismissed' }, remark: DISMISSED }
  return { draft: { text, state: 'open' }, hasNewCause }
}

function onPass(copies: readonly Issue[], news: News): Decision {
  const [issue] = copies
  const memories = memoriesIn(copies)
  const wasResolved = isResolved(copies)
  if (!issue || (wasResolved && memories[0]?.writer?.runId !== news.step.run.id)) return {}
  const job = untriedJob(memories, news)
  if (job !== undefined)
    return { remark: `The issue was left alone, because ${code(job)} failed and has not run since.` }

  const revised = afterPass(memories, news)
  if (!revised) return { remark: 'The issue was left alone, because this commit failed under another event.' }
  // An issue that a person has reopened since it was resolved is theirs to close.
  const closes = revised.isResolved && !wasResolved && issue.state === 'open'
  return { draft: { text: revised.text, state: closes ? 'closed' : issue.state } }
}

/** A job that is gone under the same event was renamed or removed. Under another, it may be only for the night. */
function untriedJob(memories: readonly Memory[], { step, investigation }: News): string | undefined {
  const untried = memories.flatMap(({ failing, failures }) =>
    failures.filter(({ runId, job }) => {
      const state = stateOfJob(job, investigation.scope)
      const isUntried = state === 'skipped' || (state === undefined && failing.get(step.run.event) !== runId)
      return isUntried && [...failing.values()].includes(runId)
    }),
  )
  return untried[0]?.job
}

function isResolved(copies: readonly Issue[]): boolean {
  return copies.every(({ text }) => memoryIn(text)?.failing.size === 0)
}

function memoriesIn(copies: readonly Issue[]): Memory[] {
  return distinct(copies.map(({ text }) => memoryIn(text)))
}

/** An edit notifies nobody. The comment is marked with its attempt, so that a lost reply cannot double it. */
async function announceCause(client: GitHubClient, issue: Issue, news: News): Promise<void> {
  const { step, investigation, topic } = news
  const attempt = attemptOf(step, investigation.scope)
  await keepPost(client, commentsOn(client, issue.number, 'issues: write'), {
    marker: markerOf(keyWith(topic.key, { run: `${step.run.id}.${attempt}` })),
    isSame: () => true,
    revise: () => ({ text: causeChangeText(news) }),
  })
}
