import { NUMBERED, type ReportDraft, type Runner } from '../runner.js'
import { classFirst, JVM_FRAME } from './java-builds.js'

function inSuite({ name, section }: ReportDraft): string {
  return section === '' ? name : `${section}.${name}`
}

/** The `plain` and `brief` formatters of Ant's junit and junitlauncher tasks. */
export const antJUnit: Runner = {
  tool: 'junit',
  keywords: ['testcase: ', 'testsuite: ', ' failed: '],
  section: /^Test(?:suite|case): (?<name>(?:\w+\.)*[A-Z][\w$]*)$/,
  normalise: classFirst,
  reports: [
    {
      heading: /^Testcase: (?<name>.+) took [\d.,]+ sec$/,
      followedBy: /^\s+(?:FAILED|Caused an ERROR)$/,
      titleEnd: /^\s+(?:FAILED|Caused an ERROR)$/,
      until: /^Test(?:case|suite): |^Test \S+ FAILED|^BUILD /,
      trimmedTo: JVM_FRAME,
      name: inSuite,
    },
    {
      heading: /^Testcase: (?<name>.+):\s+(?:FAILED|Caused an ERROR)$/,
      until: /^Test(?:case|suite): |^Test \S+ FAILED|^BUILD /,
      trimmedTo: JVM_FRAME,
    },
    {
      heading: /^Test: (?<name>.+) took \d+ .*? FAILED: (?<message>.*)/,
      until: /^Test(?:case)?: |^Tests run: |^BUILD /,
      trimmedTo: JVM_FRAME,
      name: inSuite,
    },
  ],
}

/** JUnit's own launchers, which Bazel and Android's instrumentation also use. */
export const junitConsole: Runner = {
  tool: 'junit',
  keywords: [...NUMBERED, 'junit jupiter:', 'junit vintage:'],
  normalise: classFirst,
  reports: [
    {
      heading: /^ {2}JUnit (?:Jupiter|Vintage):(?<name>.+)/,
      indented: true,
      key: [/^ +=> (?<message>.+)/],
    },
    {
      heading: /^\d+\) (?<name>\w+(?:\[.*\])?\((?:\w+\.)*[A-Z][\w$]*\))(?<message>[\w.]+(?:Error|Exception).*)?$/,
      until: /^FAILURES!!!$/,
      trimmedTo: JVM_FRAME,
    },
  ],
}

export const testNg: Runner = {
  tool: 'testng',
  keywords: ['failed: ', 'failed configuration: '],
  reports: [
    {
      heading: /^FAILED(?: CONFIGURATION)?: (?<name>[@\w].*)/,
      followedBy: /^(?:[a-z]\w*\.)+[A-Z][\w$]*(?:Error|Exception|Failure)\b/,
      until: /^(?:PASSED|SKIPPED)\b|^={20}/,
      trimmedTo: JVM_FRAME,
    },
  ],
}

/** ScalaTest, MUnit and junit-interface, under sbt or not. */
export const sbt: Runner = {
  tool: 'sbt',
  keywords: ['*** failed ***', '*** aborted ***', '==> x ', ' failed: '],
  reports: [
    {
      heading: /^ *(?:- )?(?<name>\S.*?) \*\*\* (?:FAILED|ABORTED) \*\*\*/,
      including: /^ {2,}(?![- ])|^ {3,}/,
      until: /^$/,
    },
    {
      heading: /^==> X (?<name>.*?\S) +[\d.]+s (?<message>.+)/,
      until: /^ *\+ |^\S+:$|^(?:Failed|Passed): /,
      trimmedTo: JVM_FRAME,
    },
    { heading: /^Test (?<name>[\w$]+\.\S+) failed: (?<message>.*?)(?:, took [\d.]+ ?s(?:ec)?)?$/, indented: true },
  ],
}

/** Also Kaocha. */
export const clojureTest: Runner = {
  tool: 'clojure.test',
  keywords: ['fail in ', 'error in '],
  reports: [
    {
      heading: /^(?:FAIL|ERROR) in \(?(?<name>[^\s()]+(?: [^\s()]+)*?)\)? \((?<path>[^\s():]*):(?<line>\d*)\)$/,
      lead: /^lein test :only |^$/,
      until: /^lein test |^Testing \S+$|^Ran \d+ tests|^\d+ tests, \d+ assertions/,
      key: [/^ +actual: (?!\(not |nil$|false$)(?<message>.+)/, /^expected: /],
    },
  ],
}
