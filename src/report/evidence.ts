import type { RawEvidence } from '../diagnosis/finding.js'
import { cleanLine, cleanLines, cleanName } from './clean.js'
import { cutAround } from './cut.js'
import type { Evidence } from './report.js'

const MAX_LINES = 12
const MAX_KEY_LINE = 400
const MAX_OTHER_LINE = 200

/** Redacts an excerpt and cuts its text to what fits a screen. Its line numbers still span all of it. */
export function buildEvidence(raw: RawEvidence, job: string): Evidence {
  return {
    source: cleanName(raw.source),
    line: raw.line,
    ...(raw.column !== undefined && { column: raw.column }),
    startLine: raw.startLine,
    endLine: raw.endLine,
    text: excerptText(raw),
    job,
    ...(raw.step !== undefined && { step: cleanName(raw.step) }),
    ...(raw.url !== undefined && { url: cleanLine(raw.url) }),
  }
}

function excerptText({ lines, keyIndex, focus = '' }: RawEvidence): string {
  const [cleanFocus = ''] = cleanLines([focus])
  const first = Math.max(0, Math.min(keyIndex - MAX_LINES / 2, lines.length - MAX_LINES))
  return cleanLines(lines)
    .map((line, index) => cutAround(line.trimEnd(), cleanFocus, index === keyIndex ? MAX_KEY_LINE : MAX_OTHER_LINE))
    .slice(first, first + MAX_LINES)
    .join('\n')
}

/** The lines of an excerpt, with `>` before the key line where the line numbers tell which it is. */
export function markedLines({ text, line, startLine, endLine }: Evidence): string[] {
  const lines = text.split('\n')
  if (lines.length === 1 || lines.length !== endLine - startLine + 1) return lines
  return lines.map((content, index) => `${startLine + index === line ? '>' : ' '} ${content}`.trimEnd())
}
