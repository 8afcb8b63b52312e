import { literally } from '../basics/literally.js'
import { causesOf, isUnnamed, type Finding, type Report } from './report.js'

const LITERAL_LENGTH = { min: 6, max: 80 }
// Neither what redaction and cutting put in, nor a logger's escapes, are in the text that a rule sees.
const NOT_IN_THE_LOG = /\[redacted\]|…|\\+[nt"']?/
const VARYING = /(\b[\da-f-]{7,}\b(?<=\d[a-f-]{0,40})|\d+)/

/** The lines of a config file with a rule for the first cause that no rule names; none if there is nothing to match. */
export function starterRule(report: Report): string[] {
  const unnamed = causesOf(report).find(isUnnamed)
  const line = (unnamed && keyLineOf(unnamed)) ?? ''
  const literal = literalIn(line)
  if (literal.length < LITERAL_LENGTH.min) return []
  return [
    'rules:',
    '  - id: team.name-this-failure',
    `    pattern: ${quoted(patternFor(literal))}`,
    '    cause: unknown # or an id that fits, such as config.missing',
    '    title: Say what failed',
    '    advice: Say what to do about it.',
    '    examples:',
    '      match:',
    `        - ${quoted(line)}`,
  ]
}

/** Such a finding's title quotes its key line, unless the step said nothing. */
function keyLineOf({ title, evidence }: Finding): string | undefined {
  const words = (text: string): string => text.replace(/[\s`'…]/g, '')
  const start = words(title.split('…')[0] ?? '').slice(0, LITERAL_LENGTH.max)
  const lines = evidence[0]?.text.split('\n') ?? []
  // The title may go on to the lines below, and shortens paths.
  const quoted = (length: number): string | undefined =>
    lines.find((line) => words(line).includes(start.slice(0, length)))
  return (quoted(start.length) ?? quoted(2 * LITERAL_LENGTH.min))?.trim()
}

function literalIn(line: string): string {
  const [longest = ''] = line.split(NOT_IN_THE_LOG).sort((a, b) => b.length - a.length)
  const isLong = longest.length > LITERAL_LENGTH.max
  return (isLong ? longest.slice(0, LITERAL_LENGTH.max).replace(/\s\S*$|\p{Cs}$/u, '') : longest).trim()
}

/** Numbers and ids will differ next time. */
function patternFor(literal: string): string {
  const generalised = (varying: string): string => (/^\d{1,6}$/.test(varying) ? String.raw`\d+` : String.raw`[\da-f-]+`)
  return literal
    .split(VARYING)
    .map((part, index) => (index % 2 ? generalised(part) : literally(part)))
    .join('')
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`
}
