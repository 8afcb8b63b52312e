import type { TestAddress } from '../address.js'
import type { ReportDraft, Runner } from '../runner.js'

export const JVM_FRAME = /^\s+(?:at \S|\.\.\. \d+ (?:more|common))/

/** `method(com.example.Class)`, as JUnit 4 has it, becomes `com.example.Class.method`. */
export function classFirst(name: string): string {
  const [, method, suite] = /^(.+)\(((?:[a-z_]\w*\.)*[A-Z][\w$]*Tests?|(?:[a-z_]\w*\.)+[A-Z][\w$]*)\)$/.exec(name) ?? []
  if (method === undefined || suite === undefined) return name
  if (method.startsWith(suite)) return method
  // In `com.example.Class.method(java.io.File)` the brackets hold a parameter.
  return /^[\w.$]+\.\w+$/.test(method) ? name : `${suite}.${method}`
}

const END_OF_SUMMARY = /^Tests run: \d|^(?:Errors|Flakes|Tests in error|Flaked tests):$|^-{20}/

/** Maven's Surefire and Failsafe, from 2.x on. */
export const surefire: Runner = {
  tool: 'surefire',
  keywords: [
    '<<< ',
    'running ',
    'tests run: ',
    'failures:',
    'errors:',
    'flakes:',
    'ed tests:',
    'tests in error:',
    't e s t s',
  ],
  run: {
    begins: /^ T E S T S$/,
    passed: /^Tests run: \d+, Failures: 0, Errors: 0, Skipped: \d+(?:, Flakes: \d+)?$/,
    failed: /^Tests run: \d+, Failures: (?:[1-9]\d*, Errors: \d+|0, Errors: [1-9]\d*), Skipped: \d+(?:, Flakes: \d+)?$/,
  },
  outputs: [{ heading: /^Running (?<name>(?:[a-z_]\w*\.)+[A-Z][\w$]*|[A-Z]\w*(?:Tests?|IT|Suite))$/ }],
  passed: /^Tests run: \d+, Failures: 0, Errors: 0, .*Time elapsed: [\d.,]+ s(?:ec)?(?: --? in (?<name>.+))?$/,
  failed: /^Tests run: \d+, .*<<< (?:FAILURE|ERROR)!(?: --? in (?<name>.+))?$/,
  passing: {
    starts: ['\nrunning ', '\n[info] running '],
    results: ['\ntests run: ', '\n[info] tests run: '],
    inResults: [', failures: 0, errors: 0, skipped: ', ', time elapsed: '],
  },
  normalise: classFirst,
  reports: [
    {
      heading: /^(?!Tests run: )(?<name>\S.*?)(?: --| ) Time elapsed: [\d.,]+ s(?:ec)? +<<< (?:FAILURE|ERROR)!$/,
      lead: /^Tests run: .*<<< /,
      until: /^(?:Running \S+$|Results ?:|Tests run: \d)/,
      trimmedTo: JVM_FRAME,
    },
  ],
  summaries: [
    {
      heading: /^(?:Failures|Errors|Failed tests|Tests in error):(?: {2,}\S.*)?$/,
      until: END_OF_SUMMARY,
      entry:
        /^ {2}(?<name>[A-Z][\w$]*(?:>[\w$]+)?\.[a-z_]\w*(?=:\d| »)|[a-z_]\w*(?:\[.*\])?\([\w.$]+\))(?::\d+(?:->\S+)?)?:?(?: (?:» )?(?<message>.+))?$/,
    },
    {
      heading: /^(?:Flakes|Flaked tests):$/,
      until: END_OF_SUMMARY,
      entry: /^(?<name>[\w$]+[.([](?:\S|(?<=,) )+)$/,
      ofFlakyTests: true,
    },
  ],
}

const TEST_WORKERS = /^(?:Gradle (?:suite|test|Test (?:Run \S+|Executor \d+)) > )+/

function inTask({ section }: ReportDraft): TestAddress {
  return section === '' ? {} : { unit: section }
}

export const gradle: Runner = {
  tool: 'gradle',
  keywords: [' failed', ' passed', ' standard_', '> task '],
  section: /^> Task (?<name>:\S+)/,
  outputs: [{ heading: /^(?<name>[^\s>].* > .+) STANDARD_(?:OUT|ERROR)$/, indented: true, presumedToPass: true }],
  // The cases of a parameterised test may share a name, so one of them passing is no retry.
  passed: /^(?<name>[^\s[>][^[]* > [^[]+) PASSED(?: \(\S+\))?$/,
  repeatsOnRetry: true,
  normalise: (name) => name.replace(TEST_WORKERS, ''),
  reports: [
    { heading: /^(?<name>[^\s>].*? > .+?) ?FAILED(?: \(\S+\))?$/, indented: true, address: inTask },
    {
      heading: /^(?<name>(?:[a-z_]\w*\.)+[A-Z][\w$]*\.\S.*) FAILED$/,
      followedBy: /^ {4}\S/,
      indented: true,
      address: inTask,
    },
  ],
  listings: [/\S > .* (?:PASSED|SKIPPED|STARTED)(?: \(\S+\))?$/],
}
