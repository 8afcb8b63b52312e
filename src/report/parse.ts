import { parsedJson } from '../basics/json.js'
import { InvalidReport } from './json.js'
import type { Report } from './report.js'
import { reportSchema } from './schema.js'

/** Checks the shape and drops unknown fields. The text in the result is whatever its author chose. */
export function parseReport(json: string): Report {
  const parsed = parsedJson(json)
  if (parsed === undefined) throw new InvalidReport('it is not valid JSON')
  const { data, error } = reportSchema.safeParse(parsed)
  if (data) return data
  const field = error.issues[0]?.path.join('.')
  throw new InvalidReport(field ? `its \`${field}\` is missing or invalid` : 'it is not a JSON object')
}
