import { remembered, type LogRecord } from '../../records/record.js'

/** A record, and what the test runner itself wrote in it. */
export interface Line {
  readonly record: LogRecord
  readonly text: string
}

const BUILD_TOOL_PREFIX = new RegExp(
  `^(?:${[
    String.raw`\[(?:INFO|ERROR|WARN(?:ING)?|info|error|warn)\]`, // Maven, sbt
    String.raw` *\[(?:junit\w{0,8}|testng|java|exec|phpunit)\]`, // Ant
    String.raw`[\w@./-]+[: ]test[\w:-]{0,30}:`, // Turborepo, pnpm
    String.raw`\d{1,4}:`, // ctest --verbose
  ].join('|')})(?: |$)`,
  'y',
)
/** No runner's heading is longer, and the bound keeps every pattern cheap. */
const LONGEST_TEXT = 2000

export const lineOf = remembered((record): Line => {
  BUILD_TOOL_PREFIX.lastIndex = 0
  const prefix = BUILD_TOOL_PREFIX.test(record.text) ? BUILD_TOOL_PREFIX.lastIndex : 0
  return { record, text: record.text.slice(prefix, prefix + LONGEST_TEXT) }
})

export function isBlank({ text }: Line): boolean {
  return text === ''
}

/** The whole of a line from `text` on. A message is never cut here: half a secret would slip past redaction. */
export function uncut({ record, text: lineText }: Line, text: string): string {
  return (lineText.length < LONGEST_TEXT ? text : record.text.slice(Math.max(0, record.text.indexOf(text)))).trim()
}
