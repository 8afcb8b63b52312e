import { isGenerated } from './shapes.js'
import { spansOf, type Span } from './span.js'
import { lineBefore } from './values.js'

const WORD = /(?<![^\s"'`=:,(>|])[\w+][\w+/!#$^*~-]{11,}(?:==?(?!\w))?/g
const SUBJECT =
  /pass(?!e[ds]|ing)|pwd|secret|token|cred|auth(?!or\b)|log ?in|sign.?in|licen[cs]e|bearer|(?<![a-z])key|admin|--cert|-api\b|user|config |\s-{1,2}[a-z][\w-]{0,20}[\s"',=]{1,6}$/i
// What is random by nature and open to all.
const LABEL =
  /(?:id|sha\d{0,3}|h1|hash|digest|checksum|fingerprint|etag|nonce|request|trace|version|name|public.?key|ssh-\w{3,7})\W{1,8}$/i
const REACH = 120

export const STRAY_PATTERNS = { WORD, SUBJECT, LABEL }

/** Finds generated words in a line that speaks of credentials, or given to any option. */
export function findStrayWords(text: string): Span[] {
  return spansOf(text, WORD).filter(({ start, end }) => {
    if (!isGenerated(text.slice(start, end))) return false
    const before = lineBefore(text, start, REACH)
    return SUBJECT.test(before) && !LABEL.test(before)
  })
}
