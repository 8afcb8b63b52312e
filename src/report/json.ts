import type { Report } from './report.js'

export function renderJson(report: Report): string {
  // A runner obeys `##[command]` anywhere in what a step prints. Escaped, it still parses to the same text.
  return `${JSON.stringify(report, undefined, 2).replaceAll('##[', '##\\u005b')}\n`
}
