import { following, indentOf, preceding, type LogRecord } from '../../records/record.js'
import { testFor } from '../classify/classify.js'
import { isBlank } from './line.js'
import type { Extent, ReportForm } from './runner.js'

const isOfWrapper = testFor('exit', 'marker')
const MAX_RECORDS = { lead: 8, errorAbove: 100, title: 12 }

/** The lines of a report around its heading. `error` is the body without what the test printed. */
export type Parts = Readonly<Record<'lead' | 'title' | 'body' | 'error', readonly LogRecord[]>>

/** Undefined when a title that should end never does. */
export function partsOf(heading: LogRecord, form: ReportForm): Parts | undefined {
  const below = linesBelow(form.isShared ? lastInRow(heading, form) : heading, form)
  const { titleEnd } = form
  let titleLength = titleEnd
    ? [heading, ...below.slice(0, MAX_RECORDS.title)].findIndex(({ unlabelled: text }) => titleEnd.test(text))
    : 0
  if (titleLength < 0) return undefined
  while (titleLength < MAX_RECORDS.title && form.titleRunsOn?.test(below[titleLength]?.unlabelled ?? '')) titleLength++
  const body = below.slice(titleLength)
  const captured = body.findIndex(({ unlabelled: text }) => form.captured?.test(text))
  return {
    lead: form.lead ? linesAbove(heading, form.lead, form.leadsBackTo) : [],
    title: below.slice(0, titleLength),
    body,
    error: captured > 0 ? body.slice(0, captured) : body,
  }
}

function lastInRow(heading: LogRecord, form: ReportForm): LogRecord {
  let last = heading
  for (const record of following(heading)) {
    if (!form.heading.test(record.unlabelled)) break
    last = record
  }
  return last
}

export function hasExtent({ indented, including, until, through }: Extent): boolean {
  return indented === true || (including ?? until ?? through) !== undefined
}

/** The lines below a heading that belong to it, up to its next namesake and without blank ones at the end. */
export function linesBelow(heading: LogRecord, form: Extent & { readonly heading: RegExp }): LogRecord[] {
  if (!hasExtent(form)) return []
  const lines: LogRecord[] = []
  const depth = indentOf(heading.unlabelled)
  for (const record of following(heading)) {
    const text = record.unlabelled
    if (record.marker === 'group' || hasRunnerGone(record) || form.until?.test(text)) break
    const isLast = form.through?.test(text) === true
    if (!isLast && !belongs(text, depth, form)) break
    lines.push(record)
    if (isLast) break
  }
  return lines.slice(0, lastOf(lines, form) + 1)
}

/** Whatever started the runner has taken over again, so a report that was cut short ends here. */
function hasRunnerGone(record: LogRecord): boolean {
  return !/^\s/.test(record.text) && isOfWrapper(record)
}

function belongs(text: string, depth: number, form: Extent & { readonly heading: RegExp }): boolean {
  if (text === '' || form.including?.test(text)) return true
  if (form.indented) return indentOf(text) > depth
  return !form.including && !form.heading.test(text)
}

function lastOf(lines: readonly LogRecord[], { trimmedTo }: Extent): number {
  const last = trimmedTo ? lines.findLastIndex(({ unlabelled: text }) => trimmedTo.test(text)) : -1
  return last >= 0 ? last : lines.findLastIndex((line) => !isBlank(line))
}

/** The lines right above a heading that match, topmost first. */
function linesAbove(heading: LogRecord, pattern: RegExp, backTo: RegExp | undefined): LogRecord[] {
  const lines: LogRecord[] = []
  for (const record of preceding(heading, backTo ? MAX_RECORDS.errorAbove : MAX_RECORDS.lead)) {
    if (!pattern.test(record.unlabelled)) break
    lines.unshift(record)
  }
  const start = lines.findLastIndex(({ unlabelled: text }) => backTo?.test(text))
  return lines.slice(Math.min(start < 0 ? -1 : start - lines.length, -MAX_RECORDS.lead))
}

export function nextWords(record: LogRecord): string {
  for (const next of following(record, 3)) {
    const text = next.unlabelled
    if (text !== '') return text
  }
  return ''
}
