import { setOutput } from '@actions/core'
import { mkdtemp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { renderJson, REPORT_FILE_NAME } from '../../report/json.js'
import { causesOf, type Report } from '../../report/report.js'

export function setVerdictOutputs(report: Report, commentUrl: string | undefined): void {
  const causes = causesOf(report)
  const [verdict] = causes
  setOutput('cause', verdict?.cause ?? '')
  setOutput('title', verdict?.title ?? '')
  setOutput('transient', causes.length > 0 && causes.every((cause) => cause.transient))
  setOutput('fingerprint', verdict?.fingerprint ?? '')
  setOutput('comment-url', commentUrl ?? '')
}

/** Saves the JSON report in a folder of its own, since one job can use the action twice. */
export async function saveReport(report: Report, temporaryFolder: string): Promise<void> {
  const path = join(await mkdtemp(join(temporaryFolder, 'faultmark-')), REPORT_FILE_NAME)
  await writeFile(path, renderJson(report))
  setOutput('report-path', path)
}
