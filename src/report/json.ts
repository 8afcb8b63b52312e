import type { Report } from './report.js'

export const REPORT_FILE_NAME = 'faultmark-report.json'

/** Its message can follow a colon in a sentence, and quotes nothing of the report. */
export class InvalidReport extends Error {}

export function renderJson(report: Report): string {
  // A runner obeys `##[command]` anywhere in what a step prints. Escaped, it still parses to the same text.
  return `${JSON.stringify(report, undefined, 2).replaceAll('##[', '##\\u005b')}\n`
}
