// The limits that GitHub enforces but its OpenAPI description does not state.
import type { Reply, Written } from './operations.js'
import type { Annotation } from './world.js'

export function limitViolations(
  { title, body, output }: Partial<Written>,
  parameters: Record<string, string>,
): string[] {
  return [
    ...broken('a page holds at most 100 items', Number(parameters.per_page) > 100),
    ...broken('a comment holds at most 65,536 characters', (body?.length ?? 0) > 65_536),
    ...broken("an issue's title holds at most 256 characters", (title?.length ?? 0) > 256),
    ...broken('a check summary holds at most 65,535 bytes', Buffer.byteLength(output?.summary ?? '') > 65_535),
    ...broken('a check needs its title with every update', output !== undefined && !output.title),
    ...(output?.annotations ?? []).flatMap(annotationViolations),
  ]
}

/** When a client that was given this refusal may ask again, less what its timer may be off by. */
export function endOfRateLimit({ headers = {} }: Reply, now: number): number {
  const reset = Number(headers['x-ratelimit-reset'] ?? 0) * 1000
  return Math.max(now + Number(headers['retry-after'] ?? 0) * 1000, reset) - 100
}

function annotationViolations({ path, start_line, end_line, title, message, raw_details }: Annotation): string[] {
  return [
    ...broken(`${path} is not a path from the root of the repository`, /^$|^\/|(^|\/)\.\.?\//.test(path)),
    ...broken("an annotation's lines count up from 1", start_line < 1 || end_line < start_line),
    ...broken("an annotation's title holds at most 255 characters", (title?.length ?? 0) > 255),
    ...broken("an annotation's message holds at most 64 KB", Buffer.byteLength(message) > 64_000),
    ...broken("an annotation's details hold at most 64 KB", Buffer.byteLength(raw_details ?? '') > 64_000),
  ]
}

function broken(limit: string, isBroken: boolean): string[] {
  return isBroken ? [limit] : []
}
