// What a comment or an issue is to say after a run, given what it remembers.
import { distinct } from '../../basics/lists.js'
import { code } from '../../basics/prose.js'
import { roomBelow, type KeptPost } from '../../github/kept-post.js'
import type { Investigation } from '../../investigation/investigate.js'
import type { Scope } from '../../investigation/scope.js'
import { renderMarkdown, renderResolved } from '../../report/markdown.js'
import { link, prose } from '../../report/markdown/syntax.js'
import { causesOf, isGeneric, type Report } from '../../report/report.js'
import type { Step } from '../step.js'
import { markerOf, type Topic } from './keys.js'
import { MAX_PAST_FAILURES, memoryIn, memoryLine, type Memory } from './memory.js'
import { setupNotes, starterRuleNotes } from './notes.js'
import { failuresIn, passedFailureBlocks, stateOfJob } from './past-failures.js'

/** A run's result, for one topic. */
export interface News {
  readonly step: Step
  readonly investigation: Investigation
  readonly topic: Topic
}

export interface PostResult {
  readonly url?: string
  /** Why there is no post, or no change to it, where the reader may expect one. */
  readonly remark?: string
}

const MAX_FINGERPRINTS = 50

/** How the topic's post is found again. */
export function identityOf({ topic, investigation: { scope } }: News): Omit<KeptPost, 'revise'> {
  const { key, call, jobName } = topic
  const otherCalls = [...scope.jobs, ...scope.bystanders]
    .map(({ name }) => name)
    .filter((name) => call !== undefined && name !== jobName && name.endsWith(jobName?.slice(call.length) ?? ''))
  const isSame = (text: string): boolean => {
    const said = memoryIn(text)?.call
    // An earlier release's comment does not say which call it is about, but it names the job.
    return said === undefined ? !otherCalls.some((name) => text.includes(code(name))) : said === call
  }
  return { marker: markerOf(key), isSame }
}

/** What is said of this run, without the lines by which a post is found again. */
export function reportText(step: Step, investigation: Investigation, maxBytes = roomBelow('')): string {
  const notes = [...setupNotes(step, investigation), ...starterRuleNotes(investigation)]
  return renderMarkdown(investigation.report, { maxBytes, notes })
}

export function afterFailure(memories: readonly Memory[], news: News, footer = ''): string {
  const { step, investigation, topic } = news
  const { id, event } = step.run
  const known = carriedOver(memories, news)
  const failing = new Map(known.failing).set(event, id)
  const attempt = attemptOf(step, investigation.scope)
  const earlier = known.failures
    .filter(({ runId }) => [...failing.values()].includes(runId))
    .filter((failure) => failure.runId !== id || failure.attempt !== attempt)
    .map((failure) => ({ ...failure, hasPassed: false }))
  const failures = [...failuresIn(investigation.report, id, attempt), ...earlier].slice(0, MAX_PAST_FAILURES)
  // An earlier cause may still be there, in what could not be read.
  const unrefuted = investigation.report.partial ? known.fingerprints : []
  const fingerprints = distinct([...fingerprintsIn(investigation.report), ...unrefuted]).slice(0, MAX_FINGERPRINTS)
  const ending = footer + memoryLine({ ...known, failing, failures, fingerprints })
  return reportText(step, investigation, roomBelow(markerOf(topic.key)) - Buffer.byteLength(ending)) + ending
}

/**
 * Undefined when the pass changes nothing. A push and a pull request build different trees and may run different
 * jobs, so neither's pass speaks for the other.
 */
export function afterPass(memories: readonly Memory[], news: News): { text: string; isResolved: boolean } | undefined {
  const { step, investigation, topic } = news
  const { scope, report } = investigation
  const { run } = step
  const known = carriedOver(memories, news)
  const [stillFailing] = [...known.failing].slice(-1)
  if (stillFailing && !memories.some(({ failing }) => failing.has(run.event))) return undefined

  const failures = known.failures.map((failure) =>
    failure.runId === run.id && (failure.attempt ?? 1) < attemptOf(step, scope)
      ? { ...failure, hasPassed: true, mayBeFlaky: failure.mayBeFlaky && stateOfJob(failure.job, scope) === 'passed' }
      : failure,
  )
  const urlOf = (runId: number): string => run.url.replace(/\d+$/, String(runId))
  const opening = stillFailing
    ? `**This commit still fails** in ${link(`the run for ${code(stillFailing[0])}`, urlOf(stillFailing[1]))}, ` +
      `although the one for ${prose(code(run.event))} now passes.`
    : renderResolved(report, topic.jobName).trimEnd()
  const text = [opening, ...passedFailureBlocks(failures, urlOf)].join('\n\n')
  return { text: `${text}\n${memoryLine({ ...known, failures })}`, isResolved: !stillFailing }
}

/** A generic cause does not count when input went unread, since it may stand in for the one that was there. */
export function fingerprintsIn(report: Report): string[] {
  const causes = causesOf(report).filter((cause) => !(report.partial && isGeneric(cause)))
  return distinct(causes.map(({ fingerprint }) => fingerprint)).slice(0, MAX_FINGERPRINTS)
}

/** A listener that starts late is shown the jobs of a later attempt than the one that triggered it. */
export function attemptOf({ run }: Step, { jobs }: Scope): number {
  return Math.max(run.attempt, ...jobs.map(({ attempt = 1 }) => attempt))
}

/** What still holds once this run has ended, whatever its outcome. */
function carriedOver(memories: readonly Memory[], { step, investigation, topic }: News): Memory {
  const { id, headSha, event } = step.run
  const ofCommit = memories.filter(({ commit }) => commit === headSha)
  return {
    call: topic.call,
    commit: headSha,
    writer: { runId: id, attempt: attemptOf(step, investigation.scope) },
    failing: new Map(ofCommit.flatMap(({ failing }) => [...failing]).filter(([other]) => other !== event)),
    failures: ofCommit.flatMap(({ failures }) => failures).slice(0, MAX_PAST_FAILURES),
    fingerprints: memories.at(-1)?.fingerprints ?? [],
  }
}
