import { firstCapture, type Runner } from '../runner.js'

export const googleTest: Runner = {
  tool: 'googletest',
  keywords: ['[ run      ]', '[       ok ]', '[  skipped ]', '[  failed  ]', ': failure', '): error: '],
  outputs: [{ heading: /^\[ RUN {6}\] (?<name>\S+)$/ }],
  passed: /\[ {7}OK \] (?<name>\S+)|^\[ {2}SKIPPED \] \S+ \(/,
  failed: /\[ {2}FAILED {2}\] (?<name>[^\s,]+\.[^\s,]+)/,
  passing: { starts: ['\n[ run      ]'], results: ['\n[       ok ]'] },
  reports: [
    {
      heading: /^(?:(?<path>\S+):(?<line>\d+)|unknown file): Failure$/,
      lead: /^\[ RUN {6}\] /,
      including: /^/,
      until: /^\[ RUN {6}\] |^\[[-=]{10}\]/,
      through: /\[ {2}FAILED {2}\] /,
      key: [/^(?!Failed$)/],
    },
    // As built by MSVC, whose own errors look the same.
    {
      heading: /^(?<path>\S.*?)\((?<line>\d+)\): error: (?<message>.+)/,
      needsVerdict: true,
      including: /^/,
      through: /\[ {2}FAILED {2}\] /,
    },
    { heading: /^\[ {2}FAILED {2}\] (?<name>[^\s,]+\.[^\s,]+)(?:$|, where | \(\d+ ms\))/ },
  ],
  listings: [/^\[ {7}OK \] |^\[ {2}SKIPPED \] /],
}

function betweenLastRules(lines: readonly string[]): string[] {
  const rule = '-'.repeat(79)
  const end = lines.lastIndexOf(rule)
  return end < 1 ? [] : lines.slice(lines.lastIndexOf(rule, end - 1) + 1, end)
}

export const catch2: Runner = {
  tool: 'catch2',
  keywords: [': failed:'],
  reports: [
    {
      heading: /^(?<path>\S.*?)[:(](?<line>\d+)\)?: FAILED:$/,
      // Above the first assertion stand the test and its sections between rules, and then its place.
      lead: /^(?!Run with -\? |Randomness seeded|with expansion:| +\S+ [=!<>]=? )/,
      // What later tests print follows with no rule in between.
      including: /^(?: |with |due to |explicitly |because )|: FAILED:$/,
      name: ({ lead }) => betweenLastRules(lead).join(' '),
    },
  ],
}

export const doctest: Runner = {
  tool: 'doctest',
  keywords: ['test case:  '],
  reports: [
    {
      heading: /^TEST CASE: {2}(?<name>.+)/,
      until: /^={79}$/,
      trimmedTo: /: (?:FATAL )?ERROR: |^ {2}/,
      name: ({ name, body }) => (firstCapture(body, /: (?:FATAL )?(ERROR): /) ? name : undefined),
      key: [/: (?:FATAL )?ERROR: (?<message>.+)/],
    },
  ],
}

export const boostTest: Runner = {
  tool: 'boost.test',
  keywords: ['error: in "', 'error in "'],
  reports: [
    {
      heading: /^(?<path>[^(]+)\((?<line>\d+)\): (?:fatal )?error:? in "(?<name>[^"]+)": (?<message>.+)/,
      indented: true,
    },
  ],
}
