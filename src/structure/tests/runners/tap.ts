import { findAmong, preceding } from '../../../records/record.js'
import type { TestAddress } from '../address.js'
import { firstCapture, type ReportDraft, type ReportForm, type Runner } from '../runner.js'
import { declaredAt, nestedIn, UNCAUGHT } from './node.js'

function unescaped(name: string): string {
  return name.replace(/\\([#\\])/g, '$1')
}

function failsOnlyAsParent({ body, hasFailedChild }: ReportDraft): boolean {
  const type = firstCapture(body, /^failureType: '(\w+)'$/)
  return type === undefined ? hasFailedChild : type === 'subtestsFailed'
}

/** Only node:test gives one. */
function addressOf({ name, body, parents }: ReportDraft): TestAddress {
  if (!body.some((line) => line.startsWith('failureType: '))) return {}
  return {
    ...declaredAt(firstCapture(body, /^location: ['"`](.+)['"`]$/), body),
    ...nestedIn(parents, unescaped(name), body.includes("type: 'test'")),
  }
}

const RESULT: ReportForm = {
  heading: /^ *not ok \d+ (?!.*(?<!\\)# (?:TODO|SKIP|todo|skip))(?:- )?(?<name>.+?)(?: # time=.*| in \d+ms)?$/,
  indented: true,
  including: /^ *#(?! Subtest)(?: |\t|$)/,
  // tape names its next test in a comment, after the YAML block.
  through: /^ +\.\.\.$/,
  until: /^ *(?:(?:not )?ok \d|1\.\.\d|# (?:Subtest|tests \d|failed \d+ among))/,
  // No result is printed twice, and many have one name, such as "should be equal".
  id: ({ heading }) => String(heading.index),
  address: addressOf,
}

/** The Test Anything Protocol, as node:test, tape, node-tap, Bats, QUnit and many shell suites print it. */
export const tap: Runner = {
  tool: 'tap',
  keywords: ['not ok ', '# subtest: '],
  group: /^ *# Subtest: (?<name>.+)/,
  normalise: unescaped,
  reports: [
    // A file that crashed under node:test has its error in the comments above it.
    {
      ...RESULT,
      lead: /^#/,
      leadsBackTo: UNCAUGHT,
      name: ({ name, lead }) => (lead.at(-2)?.startsWith('# Node.js v') ? name : undefined),
      key: [UNCAUGHT],
    },
    {
      ...RESULT,
      name: (draft) => (failsOnlyAsParent(draft) ? undefined : draft.name),
      key: [
        /^ +(?:error|message): (?:[|>]-?$)(?<message>)/,
        // "failed" is what QUnit says of an assertion without a message.
        /^ +(?:error|message): (?!failed$)['"]?(?<message>.+?)['"]?$/,
        /^# +(?<message>`.*' failed.*)/,
        // tape's stack begins with an error that only repeats the assertion's name.
        /^ +(?<message>(?:expected|actual) *: (?![|>]|undefined$).+)/,
        /^ +(?<message>--- expected)$/,
        /^ +(?<message>\w*Error: .+)/,
        /^ *# +(?<message>.+)/,
      ],
    },
  ],
  listings: [/^ *(?:ok \d+ |not ok \d+ |# Subtest: )/],
}

const PROVE_FILE = /^(?:\[[\d:]+\] )?(\S+) \.{2,}(?: \d+\/\S+)?$/

/** Perl's Test::More, whose diagnostics are all that `prove` shows of a failure. */
export const testMore: Runner = {
  tool: 'prove',
  keywords: ['#   failed test', '# failed test', 'dubious, test returned', 'test summary report'],
  reports: [
    {
      heading: /(?:^|\s)# +Failed test (?:'(?<name>.*?)'?$|(?<message>at \S+ line \d+)\.$)/,
      including: /^ *#(?! +(?:Failed test|Looks like))/,
      until: /^$/,
      name: ({ name, message }) => name || message.replace(/^at /, ''),
      key: [/^ *# +(?! |at \S+ line)(?<message>.+)/],
    },
    {
      heading: /^(?:(?:\[[\d:]+\] )?(?<name>\S+) \.{2,} )?(?<message>Dubious, test returned .*)/,
      lead: PROVE_FILE,
      including: /^(?:Failed \d+\/\d+ subtests|All \d+ subtests passed|No subtests run)/,
      // The file is no further failure if it only failed through its tests.
      name: ({ heading, name, lead }) =>
        findAmong(preceding(heading, 2), /# Looks like you failed /)
          ? undefined
          : name || firstCapture(lead.slice(-1), PROVE_FILE),
    },
  ],
  summaries: [
    {
      heading: /^Test Summary Report$/,
      until: /^Files=\d/,
      entry: /^(?<name>\S+) +\(Wstat: (?:[1-9]|.*Failed: [1-9])/,
    },
  ],
}
