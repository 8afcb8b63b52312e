import { NUMBERED, type ReportDraft, type Runner } from '../runner.js'

/** Also Cypress, and whatever else prints Mocha's epilogue. */
export const mocha: Runner = {
  tool: 'mocha',
  keywords: [...NUMBERED, ' passing', ' failing', '> mocha', '$ mocha'],
  run: { begins: /^[>$] mocha\b/, passed: /^ +\d+ passing \(/, failed: /^ +\d+ failing$/ },
  section: /^ *\d+ failing$/,
  reports: [
    {
      heading: /^ {0,2}\d+\) (?<name>.+)/,
      needsSection: true,
      titleEnd: /^(?:$|.*:$)/,
      // A suite's own name may end in a colon.
      titleRunsOn: /^ {7,}(?!at )\S/,
      indented: true,
      trimmedTo: /^\s+at /,
      // A message of several lines is indented only in its first.
      including: /^(?: {1,2}(?!\d+\) )\S|[-+] |\w*Error\b|[{}[\]])/,
      name: ({ name, title }) => {
        const whole = [name, ...title].join(' ')
        return whole.endsWith(':') && !/[✓✔]| \d+\) /.test(whole) ? whole.slice(0, -1) : undefined
      },
    },
  ],
  listings: [/^ {4,}\d+\) (?:should|"(?:before|after) )/],
}

const PLAYWRIGHT_TEST = String.raw`(?<name>(?:\[[^\]]+\] › )?\S+:\d+:\d+ › .*?)(?: ─+)?$`

export const playwright: Runner = {
  tool: 'playwright',
  keywords: [' › ', ' flaky', ' failed'],
  reports: [
    {
      heading: new RegExp(String.raw`^ {2}\d+\) ${PLAYWRIGHT_TEST}`),
      indented: true,
      until: /^ +Retry #\d+ ─/,
      captured: /^ +attachment #\d/,
    },
  ],
  summaries: [
    { heading: /^ {2}\d+ failed$/, indented: true, entry: new RegExp(`^ {4}${PLAYWRIGHT_TEST}`) },
    { heading: /^ {2}\d+ flaky$/, indented: true, entry: new RegExp(`^ {4}${PLAYWRIGHT_TEST}`), ofFlakyTests: true },
  ],
  listings: [/^ {2}(?:[✘x-]|ok) +\d+ \S.* › /, /^\[\d+\/\d+\] \S.* › /],
}

export const jasmine: Runner = {
  tool: 'jasmine',
  keywords: NUMBERED,
  reports: [
    {
      heading: /^\d+\) (?<name>.+)/,
      followedBy: /^ {2}Message:$/,
      indented: true,
      key: [/^ {2}Message:(?<message>)$/],
    },
    // jasmine-spec-reporter, as Protractor uses it.
    {
      heading: /^\d+\) (?<name>.+)/,
      followedBy: /^ {2}- (?:Expected |Failed: |\w*Error\b)/,
      indented: true,
      key: [/^ {2}- (?<message>.+)/],
    },
  ],
}

export const karma: Runner = {
  tool: 'karma',
  keywords: [' failed', '✖ ', '✗ '],
  reports: [
    { heading: /^[A-Z][A-Za-z ]+ \d[\d.]* \([^)]+\) (?<name>.+) FAILED$/, including: /^\t/ },
    // karma-mocha-reporter
    {
      heading: /^ {2,}[✖✗] (?<name>.+)/,
      followedBy: /^ +[A-Z][A-Za-z ]+ \d[\d.]* \([^)]+\)$/,
      titleEnd: /^ +[A-Z][A-Za-z ]+ \d[\d.]* \([^)]+\)$/,
      including: /^(?:\t| {4,}(?![✖✗ ]))|^ +at /,
    },
  ],
}

/** Below the results, each error stands under its test's bare title, which no keyword can find. */
const UNDER_AVA_TITLE = {
  needsSection: true,
  precededBy: /^$/,
  lead: /^(?: {2}[^\s─›].*)?$/,
  until: /^ {2}─$/,
  shortensName: true,
  name: ({ lead }: ReportDraft) => lead.at(-1),
}

export const ava: Runner = {
  tool: 'ava',
  keywords: ['[fail]: ', '  ─', '.js:', '.cjs:', '.mjs:', '.ts:', 'thrown in test', 'returned by test'],
  section: /^ {2}─$/,
  reports: [
    {
      heading:
        /^ {2}[✘✖] \[fail\]: (?<name>.+?)(?: (?<message>Error thrown in test|Rejected promise returned by test|Test finished without running any assertions))?$/,
    },
    {
      ...UNDER_AVA_TITLE,
      heading: /^ {2}(?<path>\S+\.(?:[cm]?js|ts)):(?<line>\d+)$/,
      through: /^ {2}› /,
      key: [/^ {2}(?!\d+: )[^\s›]/],
    },
    {
      ...UNDER_AVA_TITLE,
      heading: /^ {2}(?:Error thrown in test|Rejected promise returned by test\. Reason):$/,
      through: /^ +at .*node_modules[\\/]ava[\\/]/,
      key: [/^ {2}\w*Error\b.*: /],
    },
  ],
}
