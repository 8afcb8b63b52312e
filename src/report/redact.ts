import { findKnownFormats } from './redact/formats.js'
import { findNamedValues } from './redact/named-values.js'
import { findOptionValues } from './redact/options.js'
import { findPrivateKeys } from './redact/private-keys.js'
import type { SecretFinder, Span } from './redact/span.js'
import { findStrayWords } from './redact/stray-words.js'
import { withoutEscapes } from './redact/values.js'

export const MASK = '[redacted]'

/** Replaces secrets with `[redacted]`. Every line keeps its place, and the time taken is linear in the text. */
export function redact(text: string, findFurther?: SecretFinder): string {
  return masked(text, findSecrets(text, findFurther))
}

export function masked(text: string, secrets: readonly Span[]): string {
  let result = ''
  let copied = 0
  for (const { start, end } of merged(secrets)) {
    result += text.slice(copied, start) + text.slice(start, end).replace(/[^\n]+/g, MASK)
    copied = end
  }
  return result + text.slice(copied)
}

export function findSecrets(text: string, findFurther: SecretFinder = () => []): Span[] {
  // Each sees the whole text. In a chain of replacements, one could remove the name by which the next knows a secret.
  const plain = withoutEscapes(text)
  return merged([
    ...[findKnownFormats, findNamedValues, findOptionValues, findStrayWords].flatMap((find) => find(plain)),
    ...[findPrivateKeys, findFurther].flatMap((find) => find(text)),
  ])
}

function merged(spans: readonly Span[]): Span[] {
  const result: { start: number; end: number }[] = []
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1)
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end)
    else result.push({ ...span })
  }
  return result
}
