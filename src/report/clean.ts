import { cutEnd, cutProse } from './cut.js'
import { visible } from './plain.js'
import { redact } from './redact.js'

// Unseen characters go first, since a colour inside a token hides it from redaction.
// Cutting comes last, since half a secret is no longer recognised.

const MAX_NAME = 300

/** One redacted line, of any length. */
export function cleanLine(text: string): string {
  return redact(visible(text)).replace(/\s+/g, ' ').trim()
}

export function cleanName(text: string): string {
  return cutEnd(cleanLine(text), MAX_NAME)
}

/** For text in which `backticks` mark names. */
export function cleanProse(text: string, limit: number): string {
  return cutProse(cleanLine(text), limit)
}

/** Redacts lines together, since a secret can span several, and gives back as many. */
export function cleanLines(lines: readonly string[]): string[] {
  return redact(lines.map((line) => visible(line).replaceAll('\n', ' ')).join('\n')).split('\n')
}
