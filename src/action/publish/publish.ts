import { messageOf } from '../../basics/errors.js'
import type { GitHubClient } from '../../github/client.js'
import { renderTerminal } from '../../report/terminal.js'
import type { Investigation } from '../../investigation/investigate.js'
import { print, warn } from '../runner-log.js'
import type { Step } from '../step.js'
import { publishAnnotations } from './annotations.js'
import { publishComment } from './comment.js'
import { publishIssue } from './issue.js'
import { allowedFailureNotes, setupNotes, unreadArtifactNotes } from './notes.js'
import { saveFiles, setVerdictOutputs } from './outputs.js'
import { reportText } from './revision.js'
import { writeSummary } from './summary.js'

/** Puts the report everywhere that it goes, each place whatever became of the others. Tells whether all took it. */
export async function publish(client: GitHubClient, step: Step, investigation: Investigation): Promise<boolean> {
  const { report } = investigation
  const failures: string[] = []
  const attempt = async <T>(what: string, write: () => Promise<T> | T): Promise<T | undefined> => {
    try {
      return await write()
    } catch (error) {
      failures.push(`${what} could not be written: ${messageOf(error)}.`)
      return undefined
    }
  }

  print(renderTerminal(report, { colour: false }))
  const fallback = await attempt('The check', () => publishAnnotations(client, step, investigation))
  const comment = await attempt('The comment', () => publishComment(client, step, investigation))
  const issue = await attempt('The issue', () => publishIssue(client, step, investigation))
  await attempt('The comment on the issue', () => issue?.announce?.())
  await attempt('The JSON report', () =>
    saveFiles(report, reportText(step, investigation), step.environment.temporaryFolder),
  )
  await attempt('The outputs', () => {
    setVerdictOutputs(report, comment?.url ?? issue?.url)
  })

  // The summary comes last, to say what the other places could not.
  const remarks = [
    fallback ?? [],
    comment?.remark ?? [],
    issue?.remark ?? [],
    allowedFailureNotes(investigation),
    unreadArtifactNotes(investigation),
    investigation.historyRemarks,
  ].flat()
  const advice = setupNotes(step, investigation)
  await attempt('The job summary', () => writeSummary(step, investigation, [...advice, ...failures, ...remarks]))

  for (const problem of [...advice, ...failures, ...report.warnings]) warn(problem)
  for (const remark of remarks) print(remark)
  return failures.length === 0
}
