import { findAmong, following, preceding } from '../../../records/record.js'
import type { Location } from '../../failure.js'
import { ANY_FOLDERS } from '../../frames.js'
import { firstCapture, type ReportDraft, type Runner } from '../runner.js'

const KEY = [
  /^(?<message>panic: .*?)(?: \[recovered.*)?$/,
  /^\s+Error:\s+(?<message>.*)/,
  /^\s+\S+\.go:\d+: (?<message>.*\b(?:(?:un)?expected|want(?:ed)?|got|should|mismatch|fail(?:ed|ure)?|error)\b.*)/i,
  /^\s+\S+\.go:\d+: ?(?<message>.*)/,
]
const END_OF_PACKAGE = /^(?:FAIL|PASS|ok )(?:\s|$)|^exit status \d|^=== [A-Z]|^DONE \d/
const GOTESTSUM_RESULT = /^FAIL \S+ \([\d.]+s\)$/
const FAILED = /^\s*--- FAIL: (?<name>\S+) \(/
const DEEPEST_PACKAGE = 6
const ERROR_LAST = { key: KEY, keyIsLast: true, logsFirst: true }

/** A parent fails along with its subtests, and so does the test that starts Ginkgo. */
function failsOnlyAsParent({ heading, name, body, next }: ReportDraft): boolean {
  if (body.length > 0) return false
  return next.includes(`: ${name}/`) || findAmong(preceding(heading, 3), /^FAIL! -- /) !== undefined
}

/** Without -v, a race is printed above the result of the test that met it, and that above its subtests' results. */
function racingTest({ heading, running }: ReportDraft): string | undefined {
  if (running !== '') return running
  let name: string | undefined
  for (const { unlabelled: text } of following(heading)) {
    name = FAILED.exec(text)?.groups?.name ?? name
    if (text.endsWith(': race detected during execution of test')) return name
    if (END_OF_PACKAGE.test(text)) break
  }
  return undefined
}

/** A test's message names its file alone. The package's path ends in that file's folders, after the module's name. */
function inPackage(locations: Location[], unit: string): Location[] {
  const [first] = locations
  if (!first || first.path.includes('/')) return locations
  const folders = unit.split('/').slice(1).slice(-DEEPEST_PACKAGE)
  const tails = folders.map((_, from) => ANY_FOLDERS + [...folders.slice(from), first.path].join('/'))
  return [...tails.map((path) => ({ path, line: first.line })), ...locations]
}

/** Also through gotestsum, which repeats each failure at the end with its package in front. */
export const goTest: Runner = {
  tool: 'go test',
  keywords: [
    ...['=== run ', '=== cont ', '=== name ', '=== fail: ', '--- fail: ', '--- pass: ', '--- skip: ', '(re-run '],
    ...Array.from('123456789', (digit) => `.go:${digit}`),
    'panic: test timed out',
    'warning: data race',
    // The second is as JSON spells it.
    ...['fail\t', 'fail\\t'],
    '"test":"',
  ],
  outputs: [{ heading: /^=== (?:RUN|CONT|NAME) +(?<name>\S+)$/ }],
  passed: /^\s*--- (?:PASS|SKIP): (?<name>\S+) \(/,
  failed: FAILED,
  passing: {
    starts: ['\n=== run ', '\n=== pause ', '\n=== cont '],
    results: ['\n--- pass: ', '\n    --- pass: ', '\n        --- pass: '],
    overlap: true,
  },
  closing: /^FAIL\t(?<unit>\S+)\t/,
  inUnit: inPackage,
  passedOnRetry: /^PASS \S*?\.(?<name>(?:Test|Example|Fuzz)\S*) \(re-run \d+\)/,
  reports: [
    {
      heading: FAILED,
      followedBy: /^panic: /,
      lead: /^\s*--- FAIL: /,
      until: END_OF_PACKAGE,
      key: KEY,
    },
    {
      heading: FAILED,
      lead: /^\s*--- FAIL: /,
      indented: true,
      until: /^\s*--- (?:FAIL|PASS|SKIP): /,
      // Under gotestsum, the closing report decides.
      name: (draft) =>
        failsOnlyAsParent(draft) || (draft.body.length === 0 && GOTESTSUM_RESULT.test(draft.next))
          ? undefined
          : draft.name,
      ...ERROR_LAST,
    },
    // With -v, what a test logs comes before its result.
    {
      heading: /^ {4,}\S+\.go:\d+:(?: (?<message>.*))?$/,
      needsVerdict: true,
      including: /^ {4}(?! *--- )/,
      ...ERROR_LAST,
    },
    {
      heading: /^=== FAIL: \S+ (?<name>\S+) (?:\(re-run \d+\) )?\([\d.]+s\)$/,
      until: /^=== [A-Z]|^DONE \d/,
      address: ({ heading }) => ({ unit: `./${heading.unlabelled.split(' ')[2] ?? ''}`.replace('./.', '.') }),
      name: ({ name, body }) => (body.every((line) => line.startsWith('--- ')) ? undefined : name),
      ...ERROR_LAST,
    },
    { heading: /^WARNING: (?<message>DATA RACE)$/, precededBy: /^={18}$/, until: /^={18}$/, name: racingTest },
    {
      heading: /^(?<message>panic: test timed out after \S+)/,
      until: END_OF_PACKAGE,
      name: ({ body, running }) =>
        firstCapture(body, /^(Test\S*) \(\d/) ?? firstCapture(body, /\.(Test\w+)\(0x/) ?? running,
    },
  ],
  listings: [/^\s*--- (?:PASS|SKIP|FAIL): \S+ \(/, /^=== PAUSE /],
}

const GINKGO_PLACE = /^\S+\.go:\d+$/

export const ginkgo: Runner = {
  tool: 'ginkgo',
  keywords: [
    ...['• [', '• failure', '•! panic', '•... timeout', 'summarizing ', 'running suite: '],
    ...['success! -- ', 'fail! -- ', 'suite] [failed]', '-'.repeat(30)],
  ],
  section: /^Running Suite: /,
  // With -v, a spec's output lies between a rule and its result.
  outputs: [{ heading: /^-{30}$/, needsSection: true }],
  passed: /^• \[(?:SLOW TEST:)?[\d.]+ seconds\]$/,
  run: { begins: /^Running Suite: /, passed: /^SUCCESS! -- /, failed: /^FAIL! -- / },
  reports: [
    {
      heading:
        /^(?:•|\[\w+Suite\]) \[(?:FAILED|PANICKED|TIMEDOUT|INTERRUPTED)\]|^•(?: Failure|! Panic|\.\.\. Timeout)(?: in .*)? \[\d/,
      titleEnd: /^$/,
      until: /^-{30}$|^Summarizing \d|^Ran \d+ of/,
      name: ({ title }) =>
        title
          .filter((line) => !GINKGO_PLACE.test(line))
          .join(' ')
          .replace(/\[It\] | \[It\]$/, '') || 'suite setup',
      // The timeline mentions the failure too, before the message.
      key: [/^\s*\[(?:FAILED|PANICKED|TIMEDOUT|INTERRUPTED)\] (?!in \[)(?<message>.+)/],
      logsFirst: true,
    },
  ],
  summaries: [
    {
      heading: /^Summarizing \d+ Failures?:$/,
      until: /^Ran \d+ of/,
      entry: /^\s*\[(?:FAIL|Fail|PANICKED!|Panic!|TIMEDOUT|INTERRUPTED)\] (?<name>.+)/,
    },
  ],
}
