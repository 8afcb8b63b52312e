import { following, indentOf, preceding } from '../../records/record.js'
import { isBlank, lineOf, type Line } from './line.js'
import type { Extent, ReportForm } from './runner.js'

/** Whatever started the runner has taken over again, so a report that was cut short ends here. */
const RUNNER_IS_GONE =
  /^(?:The command ".*" (?:exited|failed)|Process completed with exit code|The operation was canceled|ERROR: Job failed|npm (?:ERR!|error) |g?make(?:\[\d+\])?: \*\*\*|travis_(?:time|fold):|section_(?:start|end):|\[Pipeline\] )/
const LONGEST = { lead: 8, title: 12 }

/** The lines of a report around its heading. `error` is the body without what the test printed. */
export type Parts = Readonly<Record<'lead' | 'title' | 'body' | 'error', readonly Line[]>>

/** Undefined when a title that should end never does. */
export function partsOf(heading: Line, form: ReportForm): Parts | undefined {
  const below = linesBelow(heading, form)
  const { titleEnd } = form
  const titleLength = titleEnd
    ? [heading, ...below.slice(0, LONGEST.title)].findIndex(({ text }) => titleEnd.test(text))
    : 0
  if (titleLength < 0) return undefined
  const body = below.slice(titleLength)
  const captured = body.findIndex(({ text }) => form.captured?.test(text))
  return {
    lead: form.lead ? linesAbove(heading, form.lead) : [],
    title: below.slice(0, titleLength),
    body,
    error: captured > 0 ? body.slice(0, captured) : body,
  }
}

export function hasExtent({ indented, including, until, through }: Extent): boolean {
  return indented === true || (including ?? until ?? through) !== undefined
}

/** The lines below a heading that belong to it, up to its next namesake and without blank ones at the end. */
export function linesBelow(heading: Line, form: Extent & { readonly heading: RegExp }): Line[] {
  if (!hasExtent(form)) return []
  const lines: Line[] = []
  const depth = indentOf(heading.text)
  for (const record of following(heading.record)) {
    const line = lineOf(record)
    const { text } = line
    if (record.marker === 'group' || RUNNER_IS_GONE.test(text) || form.until?.test(text)) break
    const isLast = form.through?.test(text) === true
    if (!isLast && !belongs(text, depth, form)) break
    lines.push(line)
    if (isLast) break
  }
  return lines.slice(0, lastOf(lines, form) + 1)
}

function belongs(text: string, depth: number, form: Extent & { readonly heading: RegExp }): boolean {
  if (text === '' || form.including?.test(text)) return true
  if (form.indented) return indentOf(text) > depth
  return !form.including && !form.heading.test(text)
}

function lastOf(lines: readonly Line[], { trimmedTo }: Extent): number {
  const last = trimmedTo ? lines.findLastIndex(({ text }) => trimmedTo.test(text)) : -1
  return last >= 0 ? last : lines.findLastIndex((line) => !isBlank(line))
}

/** The lines right above a heading that match, topmost first. */
function linesAbove(heading: Line, pattern: RegExp): Line[] {
  const lines: Line[] = []
  for (const record of preceding(heading.record, LONGEST.lead)) {
    const line = lineOf(record)
    if (!pattern.test(line.text)) break
    lines.unshift(line)
  }
  return lines
}

export function nextWords({ record }: Line): string {
  for (const next of following(record, 3)) {
    const { text } = lineOf(next)
    if (text !== '') return text
  }
  return ''
}
