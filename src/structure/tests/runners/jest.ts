import type { TestAddress } from '../address.js'
import type { ReportDraft, Runner } from '../runner.js'

// Jest, and the runners that grew from its design.

const NOT_A_TEST =
  /^(?:Console$|Validation (?:Error|Warning)|Deprecation Warning|Cannot log after|process\.exit called)/

function inFile({ section }: ReportDraft): TestAddress {
  return section === '' ? {} : { file: section }
}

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
      address: inFile,
      key: [/^ {4}SyntaxError: /, /^ {4}Expected[\w ]{0,30}: \S/],
      subject: /^ {4}expect\(/,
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
      isShared: true,
      until: /^⎯|^ Test Files /,
    },
  ],
  listings: [/^ [✓↓] \S+ > /, /^ {3,}[×↓] .*\dms$/],
}

const BUN_ERROR = /^(?:error|\w+Error): .+/

export const bun: Runner = {
  tool: 'bun test',
  keywords: ['(fail) ', 'test.js', 'test.ts', 'spec.js', 'spec.ts'],
  section: /^(?:::group::)?(?<name>\S+[._](?:test|spec)\.[jt]sx?):$/,
  // The error comes first, and the test's name after it.
  reports: [
    {
      heading: /^\(fail\) (?<name>.+?)(?: \[[\d.]+m?s\])?$/,
      lead: /^(?!\((?:pass|fail|skip|todo)\) )/,
      leadsBackTo: BUN_ERROR,
      // Its closing list repeats the names without their files.
      id: ({ name }) => name,
      address: inFile,
      key: [BUN_ERROR],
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
