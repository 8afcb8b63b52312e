import { HUNK } from '../basics/hunks.js'
import { excerptOf } from '../records/excerpt.js'
import { following, preceding, type LogRecord } from '../records/record.js'
import type { FailureReport } from './failure.js'
import { parsedFormat, type OutlineView, type Parsed, type Parser } from './reader.js'

const DIFF = /^diff --git "?[a-z]\/.+ "?[a-z]\/(.+?)"?$/
const UNIFIED = /^\+\+\+ (?:b\/)?([^\s/]\S*)/
const OF_A_DIFF = /^(?:[-+ \\]|$|@@ |index |(?:old|new|new file|deleted file) mode |similarity |rename |Binary files )/
const STAT_TOTAL = /^ \d+ files? changed\b/
const STAT_ROW = /^ (\S+) +\| +(?:\d+|Bin)\b/
const STATUS_ROW = /^(?:\t(?:modified|deleted|new file): +| M |\?\? )(\S+)$/

/** The files that `git diff` or `git status` shows. A check for stale or unformatted files often prints nothing else. */
export const changedFiles = parsedFormat(
  ['diff --git ', '\n+++ ', '\n@@ -', ' changed, ', '\tmodified: ', '\tdeleted: ', '\tnew file: ', '\n M ', '\n?? '],
  (outline) => new ChangedFilesParser(outline),
)

class ChangedFilesParser implements Parser {
  private diff: { readonly path: string; readonly task: string; end: number } | undefined

  constructor(private readonly outline: OutlineView) {}

  parse(record: LogRecord): Parsed | undefined {
    const { text } = record
    const owner = this.outline.failureAt(record)
    if (owner && owner.kind !== 'change') return undefined
    const path = DIFF.exec(text)?.[1]
    if (path !== undefined) return this.parseDiff(record, path)
    // A diff can be longer than a reader sees ahead, and then a later hunk takes it further.
    if (this.diff && HUNK.test(text) && record.index <= this.diff.end + 1) return this.parseDiff(record, this.diff.path)
    if (this.quotes(record)) return undefined
    const above = record.previous()
    const compared = above?.text.startsWith('--- ') ? UNIFIED.exec(text)?.[1] : undefined
    if (above && compared !== undefined) return this.parseDiff(above, compared)
    if (STAT_TOTAL.test(text)) return { failures: statAbove(record) }
    const listed = STATUS_ROW.exec(text)?.[1]
    return listed === undefined ? undefined : { failures: [changeOf(listed, 1, record, record)] }
  }

  quotes({ index, task }: LogRecord): boolean {
    return this.diff !== undefined && index <= this.diff.end && task === this.diff.task
  }

  private parseDiff(first: LogRecord, path: string): Parsed | undefined {
    let [last, line, isChanged] = [first, 0, false]
    for (const record of following(first)) {
      if (!OF_A_DIFF.test(record.text) || record.marker !== '') break
      if (record.text !== '') last = record
      if (line === 0) line = Number(HUNK.exec(record.text)?.groups?.to ?? 0)
      else if (/^[-+]/.test(record.text)) isChanged = true
      else if (!isChanged) line++
    }
    if (last.index <= (this.diff?.end ?? -1)) return undefined
    this.diff = { path, task: first.task, end: last.index }
    return { failures: [changeOf(path, Math.max(line, 1), first, last)] }
  }
}

function statAbove(total: LogRecord): FailureReport[] {
  const changes: FailureReport[] = []
  for (const row of preceding(total)) {
    const path = STAT_ROW.exec(row.text)?.[1]
    if (path === undefined) break
    changes.unshift(changeOf(path, 1, row, changes.length === 0 ? total : row))
  }
  return changes
}

function changeOf(path: string, line: number, first: LogRecord, last: LogRecord): FailureReport {
  const span = { start: first.index, end: last.index, excerpt: excerptOf(first, first, last) }
  return { kind: 'change', tool: 'git', name: '', message: path, locations: [{ path, line }], ...span }
}
