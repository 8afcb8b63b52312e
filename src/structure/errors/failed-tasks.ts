// Tasks that print no prefix, and are known only by how their step ends. Records come last first.
import type { LogRecord } from '../../records/record.js'
import { isKind } from '../classify/classify.js'

const MAKE_NOTICE = /^(\S*make(?:\[\d+\])?): \*\*\* \[.*\] Error \d+$/
const LIST_ITEM = /^\s*(?:[-*•✗✘❌]|\d+[.)])?\s*(\S.{0,80})$/u
const DECORATION = /^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu
const MAX_TASKS = 10

/** The output of each failed task, if there are several. */
export function failedTasksIn(backwards: readonly LogRecord[]): LogRecord[][] {
  const tasks = [targetsIn(backwards), listedChecksIn(backwards)].find(({ length }) => length > 1)
  return tasks?.slice(0, MAX_TASKS) ?? []
}

/** Under `make -k`, one make gives a notice below the output of each target that failed. */
function targetsIn(backwards: readonly LogRecord[]): LogRecord[][] {
  const notices = backwards.filter(({ text }) => MAKE_NOTICE.test(text))
  const makeOf = (notice?: LogRecord): string | undefined => MAKE_NOTICE.exec(notice?.text ?? '')?.[1]
  // With `-j` the targets' output is mixed.
  if (backwards.some(({ text }) => text.includes('Waiting for unfinished jobs'))) return []
  const own = notices.filter((notice) => makeOf(notice) === makeOf(notices.at(-1)))
  return own.map((notice, at) => between(own[at + 1], notice, backwards))
}

/** A script may end on a list of its failed checks, each of which headed its output. */
function listedChecksIn(backwards: readonly LogRecord[]): LogRecord[][] {
  const recent = backwards.slice(0, 2 * MAX_TASKS)
  const title = recent.find((record) => isKind(record, 'tally', 'banner') && record.text.endsWith(':'))
  if (!title) return []
  const above = backwards.filter(({ index }) => index < title.index)
  return recent.flatMap(({ index, text }) => {
    const name = index > title.index ? LIST_ITEM.exec(text)?.[1] : undefined
    if (name === undefined) return []
    const heading = above.find(
      ({ text }) => text !== name && text.includes(name) && text.replace(DECORATION, '') === name,
    )
    if (!heading) return []
    const opening = heading.text.slice(0, heading.text.indexOf(name))
    const next = above.findLast((each) => each.index > heading.index && each.text.startsWith(opening))
    return opening.trim() === '' ? [] : [between(heading, next ?? title, above)]
  })
}

function between(above: LogRecord | undefined, below: LogRecord, records: readonly LogRecord[]): LogRecord[] {
  return records.filter(({ index }) => index > (above?.index ?? -1) && index < below.index)
}
