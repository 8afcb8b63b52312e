import { redactAssignments } from './redact/assignments.js'
import { redactFormats } from './redact/formats.js'
import { redactPrivateKeys } from './redact/private-keys.js'

/** Replaces secrets with `[redacted]`. Every line keeps its place, and the time taken is linear in the text. */
export function redact(text: string): string {
  // Keys go first: they are known by their BEGIN line, which `private_key=` would take for its whole value.
  return redactAssignments(redactFormats(redactPrivateKeys(text)))
}
