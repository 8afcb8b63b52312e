import type { Runner } from '../runner.js'

// Jest, and the runners that grew from its design.

const NOT_A_TEST =
  /^(?:Console$|Validation (?:Error|Warning)|Deprecation Warning|Cannot log after|process\.exit called)/

export const jest: Runner = {
  tool: 'jest',
  keywords: ['● ', 'pass ', 'fail ', 'test suites: ', '> jest', '$ jest', 'jest: '],
  run: {
    begins: /^[>$] jest\b/,
    passed: /^Test Suites: (?:\d+ skipped, )?\d+ passed/,
    failed: /^Test Suites: \d+ failed|^Jest: .*(?:coverage|threshold)/i,
  },
  section: /^ ?FAIL +(?:\S+ +)??(?<name>\S+\.\w+)(?: \(.*\))?$/,
  outputs: [{ heading: /^ ?PASS +(?:\S+ +)??(?<name>\S+\.\w+)(?: \(.*\))?$/, indented: true, presumedToPass: true }],
  reports: [
    {
      heading: /^ {2}● (?<name>\S.*)/,
      followedBy: /^ {4}/,
      lead: /^ ?FAIL /,
      indented: true,
      name: ({ name, section }) =>
        name === 'Test suite failed to run' ? section || name : NOT_A_TEST.test(name) ? undefined : name,
      key: [/^ {4}SyntaxError: /, /^ {4}Expected[\w ]{0,30}: \S/],
    },
  ],
  listings: [/^ {2,}(?:[✓✔√○✎] |[✕×] .*(?:\d ?m?s\)?)$)/],
}

export const vitest: Runner = {
  tool: 'vitest',
  keywords: [
    'fail ',
    'stdout | ',
    'stderr | ',
    ' test)',
    ' tests)',
    ' tests |',
    '(retry x',
    ' run  v',
    'test files ',
    '⎯ unhandled ',
  ],
  run: {
    begins: /^ RUN {2}v\d/,
    passed: /^ Test Files {2}\d+ passed/,
    failed: /^ Test Files {2}\d+ failed|^ +Errors {2}\d|^⎯+ Unhandled /,
  },
  outputs: [{ heading: /^std(?:out|err) \| (?<name>\S+)/, until: /^$/ }],
  passed: /^ ✓ +(?:\S+ +)??(?<name>\S+) +\(\d+ tests?\b/,
  passedOnRetry: /^ +✓ (?<name>.*?\S)(?: +\d+ ?ms)? \(retry x\d+\)/,
  reports: [
    {
      heading: /^ FAIL +(?:\|[^|]+\| |\S+ {2})?(?<name>\S+ > .+|\S+(?= \[ \S+ \]$))/,
      // Tests that failed alike are listed together, above one error.
      until: /^⎯|^ Test Files /,
    },
  ],
  listings: [/^ [✓↓] \S+ > /, /^ {3,}[×↓] .*\dms$/],
}

export const bun: Runner = {
  tool: 'bun test',
  keywords: ['(fail) '],
  // The error comes first, and the test's name after it.
  reports: [
    {
      heading: /^\(fail\) (?<name>.+?)(?: \[[\d.]+m?s\])?$/,
      lead: /^(?!\((?:pass|fail|skip|todo)\) )/,
      key: [/^(?:error|\w+Error): .+/],
    },
  ],
  listings: [/^\((?:pass|skip|todo)\) /],
}

export const deno: Runner = {
  tool: 'deno test',
  keywords: [' => ./', ' => file:'],
  reports: [
    {
      heading: /^(?<name>\S.*) => (?:\.\/|file:)\S+:\d+:\d+$/,
      followedBy: /^error: /,
      until: /^ FAILURES$|^FAILED \| /,
      key: [/^error: (?<message>.+)/],
    },
  ],
}
