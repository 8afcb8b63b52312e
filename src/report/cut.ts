const ELLIPSIS = '…'
const ESCAPED_NEWLINE = /(?<!\\)\\n/
// A shorter line is likely to be a heading, with the reason on the next.
const MIN_TELLING_LINE = 80
const MIN_NAME = 30
const KEPT_HEAD = 0.7

/** Cuts text to at most `limit` UTF-16 units, keeping its start. */
export function cutEnd(text: string, limit: number): string {
  return text.length <= limit ? text : slice(text, 0, limit - 1).trimEnd() + ELLIPSIS
}

/** Cuts text to at most `limit` units, keeping the place where `focus` stands, or else the start. */
export function cutAround(text: string, focus: string, limit: number): string {
  if (text.length <= limit) return text
  return keepFocus(escapedLineWith(text, focus) ?? text, focus, limit)
}

/** A repr or a JSON string can hold a whole traceback, of which the line with the focus says enough. */
function escapedLineWith(text: string, focus: string): string | undefined {
  const lines = text.split(ESCAPED_NEWLINE)
  const index = lines.findIndex((line) => line.includes(focus))
  const line = lines[index] ?? ''
  if (focus === '' || line.length < MIN_TELLING_LINE) return undefined
  return (index > 0 ? ELLIPSIS : '') + line + (index < lines.length - 1 ? ELLIPSIS : '')
}

function keepFocus(text: string, focus: string, limit: number): string {
  const at = text.indexOf(focus)
  // More is kept after the focus than before it, since a message goes on to say why.
  const lead = Math.floor(Math.max(0, limit - 2 - focus.length) / 3)
  const start = Math.min(at - lead, text.length - limit + 1)
  return start <= 0 ? cutEnd(text, limit) : ELLIPSIS + cutEnd(slice(text, start, text.length), limit - 1)
}

/** Like `cutEnd`, and closes a `name` that the cut left open. */
export function cutProse(text: string, limit: number): string {
  if (text.length <= limit) return text
  const kept = cutEnd(text, limit - 1)
  return kept.split('`').length % 2 === 0 ? `${kept}\`` : kept
}

/** Shortens the longest `name` first, in its middle: a message says what at its start, and why at its end. */
export function cutTitle(title: string, limit: number): string {
  const parts = title.split('`')
  const names = parts.filter((_, place) => place % 2 === 1)
  const lengthWith = (maxName: number): number =>
    names.reduce((length, name) => length - Math.max(0, name.length - maxName), title.length)
  let maxName = limit
  while (maxName > MIN_NAME && lengthWith(maxName) > limit) maxName--
  return cutProse(parts.map((part, place) => (place % 2 === 1 ? cutMiddle(part, maxName) : part)).join('`'), limit)
}

function cutMiddle(text: string, limit: number): string {
  if (text.length <= limit) return text
  const head = Math.ceil(limit * KEPT_HEAD)
  return cutEnd(text, head) + slice(text, text.length - (limit - head), text.length).trimStart()
}

/** Leaves no half of a surrogate pair at either end. */
function slice(text: string, start: number, end: number): string {
  return text.slice(start, end).replace(/^\p{Cs}|\p{Cs}$/gu, '')
}
