// What an issue says beside the report.
import { code, shortSha } from '../../basics/prose.js'
import { CLEANER } from '../../report/clean.js'
import { cutEnd } from '../../report/cut.js'
import { bullets, link, prose } from '../../report/markdown/syntax.js'
import { headlineOf } from '../../report/overview.js'
import { causesOf } from '../../report/report.js'
import type { News } from './revision.js'

/** Three of them stay within GitHub's 256 characters for a title. */
const MAX_NAME = 75
const MAX_CAUSES = 10
/** A title cannot be escaped, so it loses what could make a mention, a reference, a link or markup. */
const NOT_PLAIN = /(?:[^\p{L}\p{M}\p{N}.,_/()+-]|(?<=\bgh)-(?=\d)|(?<=\bwww)\.)+/giu

/** It quotes no log, and so stays true when the cause changes. */
export function issueTitle({ step, investigation, topic }: News, branch: string): string {
  // Redacted before, while the signs that tell a secret are still there.
  const plain = (name: string): string => cutEnd(CLEANER.line(name).replace(NOT_PLAIN, ' ').trim(), MAX_NAME)
  const workflow = (investigation.report.run ?? step.run).workflow
  const names = topic.jobName === undefined ? [workflow] : [workflow, topic.jobName]
  return `${names.map(plain).join(' / ')} fails on ${plain(branch)}`
}

/** An issue has no pull request around it to say which run it is about. */
export function issueFooter(news: News, branch: string): string {
  const where = prose(code(CLEANER.name(branch)))
  return `\n---\n\nThis is about ${runOf(news)}. The issue follows later runs on ${where}, and closes when one passes.\n`
}

export function causeChangeText(news: News): string {
  const { report } = news.investigation
  const causes = causesOf(report).map((cause) => prose(headlineOf(cause, report)))
  return [`**The cause has changed** in ${runOf(news)}:`, ...bullets(causes, MAX_CAUSES, 'cause')].join('\n\n')
}

function runOf({ step: { run } }: News): string {
  return link(`the run for ${code(run.event)} on ${code(shortSha(run.headSha))}`, run.url)
}
