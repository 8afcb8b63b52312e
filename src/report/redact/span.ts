/** Where a secret stands in a text. `end` is exclusive. */
export interface Span {
  readonly start: number
  readonly end: number
}

export type SecretFinder = (text: string) => Span[]

/** The span of a match, less its first group: the context that gave the secret away, which stays readable. */
export function spanOf(match: RegExpExecArray, offset = 0): Span {
  const start = offset + match.index
  return { start: start + (match[1]?.length ?? 0), end: start + match[0].length }
}

export function spansOf(text: string, pattern: RegExp): Span[] {
  // `matchAll` copies its pattern, which costs more than searching a short text. Most texts hold no secret.
  if (text.search(pattern) < 0) return []
  return Array.from(text.matchAll(pattern), (match) => spanOf(match))
}

export function occurrencesOf(secret: string, text: string): Span[] {
  const spans: Span[] = []
  for (let start = text.indexOf(secret); start >= 0; start = text.indexOf(secret, start + secret.length)) {
    spans.push({ start, end: start + secret.length })
  }
  return spans
}
