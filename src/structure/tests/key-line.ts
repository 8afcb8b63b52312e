import { indentOf, type LogRecord } from '../../records/record.js'
import type { Parts } from './extent.js'
import { uncut } from './line.js'
import { withValues } from './reason.js'
import type { ReportForm } from './runner.js'

interface Key {
  readonly key: LogRecord
  readonly message: string
  /** Higher for a line that a better pattern found; 0 when none did. */
  readonly rank: number
}

const HAS_WORDS = /[\p{L}\d]/u

/** The line of a report that best says why the test failed. `headline` is the message that its heading gave. */
export function keyLineIn(
  heading: LogRecord,
  headline: string | undefined,
  { lead, error }: Parts,
  form: ReportForm,
): Key {
  const all = [...lead, ...error]
  const lines = error.filter(({ unlabelled: text }) => HAS_WORDS.test(text))
  const candidates = form.keyIsLast ? [heading, ...lines].reverse() : [...lines, ...lead]
  const patterns = form.key ?? []
  for (const [index, pattern] of patterns.entries()) {
    const key = candidates.find(({ unlabelled: text }) => pattern.test(text))
    if (!key) continue
    const said = pattern.exec(key.unlabelled)?.groups?.message ?? key.unlabelled
    const next = lines[lines.indexOf(key) + 1]
    const rank = patterns.length - index
    const subject = lines.find((line) => line.index < key.index && form.subject?.test(line.unlabelled))
    if (subject) return { ...worded(subject, subject.unlabelled, error), key, rank }
    return { ...(said === '' && next ? worded(next, next.unlabelled, error) : worded(key, said, all)), rank }
  }
  if (headline) return worded(heading, headline, error)
  const [first] = lines
  return first ? worded(first, first.unlabelled, error) : { key: heading, message: '', rank: 0 }
}

function worded(key: LogRecord, text: string, error: readonly LogRecord[]): Key {
  const below = error.filter(({ index }) => index > key.index).map(({ unlabelled }) => uncommented(unlabelled))
  return { key, message: withValues(uncut(key, text), indentOf(uncommented(key.unlabelled)), below), rank: 0 }
}

/** TAP has details in comments. */
function uncommented(text: string): string {
  return text.replace(/^ *#(?= {2})/, '')
}
