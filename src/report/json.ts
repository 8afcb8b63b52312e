import { parsedJson } from '../basics/json.js'
import type { Report } from './report.js'
import { reportSchema } from './schema.js'

export const REPORT_FILE_NAME = 'faultmark-report.json'

/** Its message can follow a colon in a sentence, and quotes nothing of the report. */
export class InvalidReport extends Error {}

export function renderJson(report: Report): string {
  // A runner obeys `##[command]` anywhere in what a step prints. Escaped, it still parses to the same text.
  return `${JSON.stringify(report, undefined, 2).replaceAll('##[', '##\\u005b')}\n`
}

/** Checks the shape and drops unknown fields. The text in the result is whatever its author chose. */
export function parseReport(json: string): Report {
  const parsed = parsedJson(json)
  if (parsed === undefined) throw new InvalidReport('it is not valid JSON')
  const { data, error } = reportSchema.safeParse(parsed)
  if (data) return data
  const field = error.issues[0]?.path.join('.')
  throw new InvalidReport(field ? `its \`${field}\` is missing or invalid` : 'it is not a JSON object')
}
