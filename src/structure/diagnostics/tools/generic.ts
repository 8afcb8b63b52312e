import { AFTER_LINE_NUMBER, ANY_FILE, LINE, MESSAGE, pattern, type DiagnosticForm } from '../form.js'

// The forms for Go and C have already turned down what looks like theirs.
const SOURCE = String.raw`(?!\S+\.(?:log|go|c|cc|cpp):)${ANY_FILE}`
const SEVERITY = '(?<severity>[Ee]rror|[Ww]arning|WARNING|[Nn]ote|[Ii]nfo|INFO|hint|help|remark|style)'
// What compilers print around a diagnostic, and test frameworks for an assertion.
const NOT_A_FINDING = String.raw`(?!\s|(?:required|instantiated|recursively) |in |In |-\[|[\w.]+ : |runtime error: |\[?warn|\w*Warning)`

/** For tools that have no form of their own. A line alone proves little, since loggers print `file:12:` too. */
export const GENERIC: readonly DiagnosticForm[] = [
  {
    tool: 'compiler',
    kind: 'compile',
    keywords: [': error: ', ': fatal error: '],
    headline: pattern`^${SOURCE}:${LINE}(?::\d+)?: (?:fatal )?(?<severity>[Ee]rror): ${NOT_A_FINDING}${MESSAGE}`,
  },
  {
    tool: 'linter',
    kind: 'lint',
    keywords: AFTER_LINE_NUMBER,
    headline: pattern`^(?:  )?${SOURCE}:${LINE}:\d+: (?:${SEVERITY}\b:? ?)?${NOT_A_FINDING}${MESSAGE}`,
  },
  {
    // No column, but a rule's code, or a spelling checker's correction
    tool: 'linter',
    kind: 'lint',
    keywords: AFTER_LINE_NUMBER,
    headline: pattern`^${SOURCE}:${LINE}: (?<message>[A-Z]{1,5}\d{3,4}:? .+|\S+ ==> .+)`,
  },
]
