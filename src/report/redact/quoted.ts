import { lookOf } from './shapes.js'
import type { SecretFinder, Span } from './span.js'

const MAX_SECRETS = 100
const SHORTEST = { part: 4, partInALine: 8 }

/**
 * Finds the secrets of one text again in others that quote from it, where the words that gave them away may be gone.
 * A quotation may also begin or end within a secret.
 */
export function quotationsOf(source: string, spans: readonly Span[]): SecretFinder {
  const open = spans.map(({ start }, at) => source.slice(spans[at - 1]?.end ?? 0, start))
  const shown = [...open, source.slice(spans.at(-1)?.end ?? 0)].join('\n')
  const secrets = [...new Set(spans.flatMap(({ start, end }) => source.slice(start, end).split('\n')))]
    .map((secret) => secret.trim())
    // When `postgres` is the password and also the host, hiding the host would only give the password away.
    .filter((secret) => secret.length >= SHORTEST.part && !(/^[a-z]+$/.test(secret) && shown.includes(secret)))
    .slice(0, MAX_SECRETS)
  return (text) =>
    secrets.flatMap((secret) =>
      [...startsOf(secret, text), ...endsOf(secret, text)].filter((part) => givesAway(secret, text, part)),
    )
}

function givesAway(secret: string, text: string, { start, end }: Span): boolean {
  const part = text.slice(start, end)
  const endsAtCut = secret.startsWith(part) && /^[\n…]?$/.test(text.charAt(end))
  const startsAtCut = secret.endsWith(part) && /^\n?$/.test(text.charAt(start - 1))
  if (part === secret || endsAtCut || startsAtCut) return true
  return part.length >= SHORTEST.partInALine && lookOf(part) === 'opaque'
}

/** Wherever the secret's first characters stand, and as far as it goes on there. */
function startsOf(secret: string, text: string): Span[] {
  const spans: Span[] = []
  const head = secret.slice(0, SHORTEST.part)
  for (let start = text.indexOf(head), end; start >= 0; start = text.indexOf(head, end)) {
    for (end = start + head.length; end < text.length && text[end] === secret[end - start];) end++
    spans.push({ start, end })
  }
  return spans
}

function endsOf(secret: string, text: string): Span[] {
  if (!text.includes(secret.slice(-SHORTEST.part))) return []
  const reversed = (each: string): string => each.split('').reverse().join('')
  return startsOf(reversed(secret), reversed(text)).map(({ start, end }) => ({
    start: text.length - end,
    end: text.length - start,
  }))
}
