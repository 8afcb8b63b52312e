import type { RawEvidence } from '../diagnosis/finding.js'
import type { Cleaner } from './clean.js'
import { cutAround } from './cut.js'
import type { Evidence } from './report.js'

const MAX_LINES = 12
const MAX_KEY_LINE = 400
const MAX_OTHER_LINE = 200

/** Redacts an excerpt and cuts its text to what fits a screen, or `room` characters. Its line numbers still span all of it. */
export function buildEvidence(raw: RawEvidence, job: string, clean: Cleaner, room = Infinity): Evidence {
  return {
    source: clean.name(raw.source),
    line: raw.line,
    ...(raw.column !== undefined && { column: raw.column }),
    startLine: raw.startLine,
    endLine: raw.endLine,
    text: excerptText(raw, clean.quoting(raw.context ?? raw.lines), room),
    job,
    ...(raw.step !== undefined && { step: clean.name(raw.step) }),
    ...(raw.url !== undefined && { url: clean.line(raw.url) }),
  }
}

function excerptText({ lines, keyIndex, focus = '' }: RawEvidence, clean: Cleaner, room: number): string {
  const [cleanFocus = ''] = clean.lines([focus])
  const cut = clean
    .lines(lines)
    .map((line, index) => cutAround(line.trimEnd(), cleanFocus, index === keyIndex ? MAX_KEY_LINE : MAX_OTHER_LINE))
  let first = Math.max(0, Math.min(keyIndex - MAX_LINES / 2, lines.length - MAX_LINES))
  let last = Math.min(first + MAX_LINES, lines.length) - 1
  const text = (): string => cut.slice(first, last + 1).join('\n')
  while (first < last && text().length > room) {
    if (last - keyIndex >= keyIndex - first) last--
    else first++
  }
  return text()
}

/** The lines of an excerpt, with an arrow at the key line if the line numbers tell which it is. Tools print `>` themselves. */
export function markedLines({ text, line, startLine, endLine }: Evidence): string[] {
  const lines = text.split('\n')
  if (lines.length === 1 || lines.length !== endLine - startLine + 1) return lines
  return lines.map((content, index) => `${startLine + index === line ? '→' : ' '} ${content}`.trimEnd())
}
