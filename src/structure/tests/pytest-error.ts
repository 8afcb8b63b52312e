import type { LogRecord } from '../../records/record.js'
import type { Location } from '../failure.js'
import { locationsIn } from '../frames.js'
import { withValues } from './reason.js'

export const ERROR_LINE = /^E(?: |$)|^[A-Za-z_][\w.]*(?:Error|Exception)\w{0,60}: /
const SYNTAX_ERROR = /^E +(?:Syntax|Indentation|Tab)Error: /
/** pytest cuts long values short, and then says below how they differ. */
const ABBREVIATED = /^(?:AssertionError: )?assert .*\.\.\./
const DIFFERENCE = /^\{.+\} != \{.+\}$|^At index \d+ diff: |^(?:Left|Right) contains .*: \S/
const NO_VALUES = /^(?:AssertionError: )?assert (?:not )?(?:False|True|None|0)$/
const FARTHEST_FAILING_LINE = 20

interface PytestError {
  readonly key: LogRecord
  readonly message: string
  /** The line of source that pytest marks. */
  readonly failingLine: LogRecord | undefined
  /** A syntax error names its file above its message. */
  readonly locations: Location[]
}

/** The error that ended a test, from the lines of its section, last first. */
export function errorIn(backwards: readonly LogRecord[]): PytestError | undefined {
  const last = backwards.findIndex(({ text }) => ERROR_LINE.test(text))
  const above = backwards.slice(Math.max(last, 0))
  const length = above.findIndex(({ text }) => !ERROR_LINE.test(text))
  const block = above.slice(0, length < 0 ? undefined : Math.max(length, 1)).reverse()
  const key = block.find(({ text }) => SYNTAX_ERROR.test(text)) ?? block[0]
  if (!key) return undefined
  const failingLine = above.slice(0, block.length + FARTHEST_FAILING_LINE).find(({ text }) => text.startsWith('>'))
  const [said = '', ...details] = block.slice(block.indexOf(key)).map(({ text }) => text.replace(/^E(?: +|$)/, ''))
  const locations = locationsIn(block.slice(0, block.indexOf(key)).map(({ text }) => text))
  return { key, message: messageOf(said, details, failingLine?.text.slice(1).trim()), failingLine, locations }
}

function messageOf(said: string, details: readonly string[], source: string | undefined): string {
  const detail = (pattern: RegExp): string | undefined => details.find((line) => pattern.test(line))
  const joined = (more: string | undefined): string => (more === undefined ? said : `${said}, ${more}`)
  if (said === 'AssertionError' && source !== undefined) return `${said}: ${source}`
  if (NO_VALUES.test(said)) return joined(detail(/^\+ +where /)?.replace(/^\+ +/, ''))
  if (ABBREVIATED.test(said)) return detail(DIFFERENCE) ?? said
  // Below a message of the test's own stands the comparison.
  if (details[0]?.startsWith('assert ') && !NO_VALUES.test(details[0])) return joined(details[0])
  return withValues(said, 0, details.slice(Math.max(details.findIndex(Boolean), 0)))
}
