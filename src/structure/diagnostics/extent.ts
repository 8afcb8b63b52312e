import { following, preceding, type LogRecord } from '../../records/record.js'
import type { DiagnosticForm } from './form.js'

const MAX_RECORDS = { preamble: 20, body: 200 }
const GUTTER = /^\s*(?:> *)?(?:\d+ *)?[|│╵╷](?: |$|[_^~-])/
const CARET = /^[\s-]*[\^~][\s^~-]*$/

export function firstOf(headline: LogRecord, { preamble }: DiagnosticForm): LogRecord {
  let first = headline
  for (const record of preamble ? preceding(headline, MAX_RECORDS.preamble) : []) {
    if (!preamble?.test(record.unlabelled)) break
    first = record
  }
  return first
}

/** Where a diagnostic that is known to reach `from` ends. */
export function lastOf(from: LogRecord, form: DiagnosticForm, isHeadline: (record: LogRecord) => boolean): LogRecord {
  const { body, linesBeforeCaret = 1 } = form
  const spansBlanks = body?.test('') ?? false
  let last = from
  // A bare source line has no shape of its own: only the caret under it shows that it belongs.
  let unclaimed = 0
  let blanks = 0
  for (const record of following(from, MAX_RECORDS.body)) {
    const text = record.unlabelled
    if (text === '') {
      if (++blanks > 2) break
      continue
    }
    const isSnippet = GUTTER.test(text) || CARET.test(text)
    if (!isSnippet && isHeadline(record)) break
    if (isSnippet || (unclaimed === 0 && (blanks === 0 || spansBlanks) && body?.test(text))) {
      last = record
      unclaimed = blanks = 0
    } else if (++unclaimed > linesBeforeCaret) {
      break
    }
  }
  return last
}
