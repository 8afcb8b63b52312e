import type { LogRecord } from '../../records/record.js'
import type { FailureReport } from '../failure.js'
import { locationsIn } from '../frames.js'
import { withValues } from './reason.js'
import { locationIn, testClassFirst } from './test-report.js'

/** A `<failure>` or `<error>` of a JUnit XML file. */
export interface FailureElement {
  readonly tag: string
  readonly testCase: Partial<Record<string, string>>
  readonly attributes: Partial<Record<string, string>>
  readonly first: LogRecord
  text: string
}

const KEPT_LINES = 25
/** What some writers put in `message` for every test. */
const SAYS_NOTHING = /^(?:failed|failure|error|test failure|collection failure)?$/i
const TELLING = /^E {2,}|error|exception|expect|assert|panic|\.go:\d+: /i

export function failureOf({ testCase, attributes, first, text }: FailureElement, last: LogRecord): FailureReport {
  const name = nameOf(testCase)
  const body = text.split(/\r?\n/)
  const [stated = '', ...restOfStated] = (attributes.message ?? '').trim().split(/\r?\n/)
  const isStated = !SAYS_NOTHING.test(stated)
  const telling = isStated
    ? body.findIndex((line) => line.includes(stated))
    : body.findIndex((line) => TELLING.test(line))
  const at = telling < 0 && !isStated ? body.findIndex((line) => line.trim() !== '') : telling
  const message = isStated ? stated : (body[at]?.trim() ?? attributes.type ?? '')

  // The excerpt is the decoded text. Where line breaks were escaped, it has more lines than the file.
  const lines = (at < 0 ? [message, ...body] : body.slice(at)).slice(0, KEPT_LINES)
  const line = Math.min(first.line + Math.max(at, 0), last.line)
  const declared = locationIn({ path: testCase.file, line: testCase.line })
  return {
    kind: 'test',
    tool: 'junit',
    isFromResults: true,
    name,
    message: withValues(message, 0, at < 0 || restOfStated.length > 0 ? restOfStated : body.slice(at + 1)),
    excerpt: {
      index: first.index,
      line,
      column: line === first.line ? first.column : undefined,
      timestamp: '',
      startLine: first.line,
      endLine: last.line,
      lines: lines.slice(0, Math.max(1, lines.findLastIndex((each) => each.trim() !== '') + 1)),
      keyIndex: 0,
    },
    start: first.index,
    end: last.index,
    locations: [...testClassFirst(locationsIn(body), name), ...declared],
  }
}

function nameOf({ classname = '', name = '' }: FailureElement['testCase']): string {
  return (name.includes(classname) ? name : `${classname}.${name}`).trim() || classname
}
