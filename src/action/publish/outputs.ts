import { setOutput } from '@actions/core'
import { mkdtemp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { renderJson, REPORT_FILE_NAME } from '../../report/json.js'
import { originOfAll } from '../../report/origin.js'
import { causesOf, type Report } from '../../report/report.js'

export function setVerdictOutputs(report: Report, commentUrl: string | undefined): void {
  const causes = causesOf(report)
  const [verdict] = causes
  setOutput('cause', verdict?.cause ?? '')
  setOutput('title', verdict?.title ?? '')
  setOutput('transient', causes.length > 0 && causes.every((cause) => cause.transient))
  setOutput('fingerprint', verdict?.fingerprint ?? '')
  setOutput('origin', originOfAll(causes))
  setOutput('comment-url', commentUrl ?? '')
}

/** Saves the JSON report and the comment's text, in a folder each time, since one job can use the action twice. */
export async function saveFiles(report: Report, markdown: string, temporaryFolder: string): Promise<void> {
  const folder = await mkdtemp(join(temporaryFolder, 'faultmark-'))
  const files = [
    ['report-path', REPORT_FILE_NAME, renderJson(report)],
    ['markdown-path', 'faultmark-comment.md', markdown],
  ] as const
  for (const [output, name, content] of files) {
    await writeFile(join(folder, name), content)
    setOutput(output, join(folder, name))
  }
}
