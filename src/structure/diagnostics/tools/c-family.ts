import { file, LINE, MESSAGE, pattern, type DiagnosticForm } from '../form.js'

const C_FILE = file('c|cc|cpp|cxx|c\\+\\+|C|h|hh|hpp|hxx|inl|inc|ipp|tcc|m|mm|cu|cuh|ino')
// XCTest reports a failed assertion in the compiler's form, with the test's name before the message.
const NOT_A_TEST = String.raw`(?!-\[|[\w.]+ : )`
// Build systems learn what the machine can do by compiling little programs, many of which must fail.
const NOT_A_PROBE = String.raw`(?!\S*(?:conftest\.c|meson-private|CMakeTmp|CMakeScratch))`
const NOTE_OR_INDENTED = /^\s+\S|^\s*\S+:\d+(?::\d+)?: note: /

export const C_FAMILY: readonly DiagnosticForm[] = [
  {
    // gcc and clang. Under -Werror they say "error" themselves.
    tool: 'cc',
    kind: 'compile',
    keywords: [': error: ', ': fatal error: '],
    headline: pattern`^\s*${NOT_A_PROBE}(?=\S)${C_FILE}:${LINE}(?::\d+)?: (?:fatal )?(?<severity>error): ${NOT_A_TEST}${MESSAGE}`,
    preamble:
      /^\s*(?:In file included from|from) \S+:\d+|^\s*\S+: (?:In |At (?:top|global) )|^\s*\S+:\d+:\d+: {3}required /,
    body: /^ {1,8}[^\s[]|^\s*\S+:\d+(?::\d+)?: note: |^compilation terminated\.$/,
    lookalike: { tool: 'clang-tidy', kind: 'lint', sign: /,-warnings-as-errors\]$/ },
  },
  {
    tool: 'swiftlint',
    kind: 'lint',
    keywords: [' Violation: '],
    headline: pattern`^${file('swift')}:${LINE}(?::\d+)?: (?<severity>error|warning): (?<message>[\w -]+ Violation: .+)`,
  },
  {
    tool: 'swiftc',
    kind: 'compile',
    keywords: [': error: '],
    headline: pattern`^${file('swift')}:${LINE}:\d+: (?<severity>error): ${MESSAGE}`,
    body: NOTE_OR_INDENTED,
  },
  {
    // Through xcpretty or xcbeautify
    tool: 'xcodebuild',
    kind: 'compile',
    keywords: ['❌', '[x] '],
    headline: pattern`^(?:▸ )?(?:❌\uFE0F?|\[x\]) +${file('swift|mm?|h|c|cpp')}:${LINE}:\d+: ${MESSAGE}`,
  },
  {
    tool: 'cpplint',
    kind: 'lint',
    keywords: ['] [1]', '] [2]', '] [3]', '] [4]', '] [5]'],
    headline: pattern`^${C_FILE}:${LINE}:  (?<message>.+\]) \[\d\]$`,
  },
]
