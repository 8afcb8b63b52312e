import { remembered, type LogRecord } from '../records/record.js'

// No tool needs more to say what kind of line it is, and the cut bounds the work of every pattern.
const LONGEST_LINE = 2000

const RELAY_LABELS = [
  String.raw`\[\d\d:\d\d:\d\d(?:\.\d+)?\]:?`, // gulp, fastlane, TeamCity
  String.raw` *\[(?:javac|javadoc|exec|java|scalac|(?:ant:)?checkstyle|\d{1,2})\]`, // Ant, concurrently
  String.raw`[@\w][\w./-]*:(?:build|lint|check|type-?check|types|compile)[\w:-]*:`, // Turborepo
  String.raw`[\w.][\w./-]* (?:build|lint|check|type-?check|types|compile)(?::[\w-]+)*:`, // pnpm
  'npm (?:ERR!|error)',
]
const LEVEL = String.raw`\[(?<level>ERROR|[Ee]rror|WARN(?:ING)?|[Ww]arn|INFO|info)\]`
const LABELS = new RegExp(`^(?:(?:${RELAY_LABELS.join('|')})(?: |$))?(?:${LEVEL}(?: |$))?`, 'y')

/** What a tool printed, without the labels of the build tool or task runner that relayed it. */
export const unlabelled = remembered(({ text }): string => {
  LABELS.lastIndex = 0
  const start = LABELS.test(text) ? LABELS.lastIndex : 0
  if (text.length - start <= LONGEST_LINE) return text.slice(start)
  // Whole words only: a secret cut in two would slip past redaction.
  return text.slice(start, text.lastIndexOf(' ', start + LONGEST_LINE) + 1).trimEnd()
})

/** The severity that a build tool or the runner gave the record, if any. */
export function levelOf({ text, marker }: LogRecord): string | undefined {
  LABELS.lastIndex = 0
  return LABELS.exec(text)?.groups?.level ?? (marker === 'warning' || marker === 'notice' ? marker : undefined)
}
