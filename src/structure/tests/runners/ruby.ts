import { firstCapture, NUMBERED, type Runner } from '../runner.js'

export const rspec: Runner = {
  tool: 'rspec',
  keywords: [
    ...NUMBERED,
    'failed examples:',
    'randomized with seed',
    ' examples, ',
    ' example, ',
    'an error occurred ',
  ],
  run: {
    begins: /^Randomized with seed \d+$/,
    passed: /^\d+ examples?, 0 failures(?:, \d+ pending)?$/,
    failed: /^\d+ examples?, (?:[1-9]|.* errors? occurred)/,
  },
  reports: [
    {
      heading: /^ {2}\d+\) (?<name>.+)/,
      // A pending example is numbered too, but gives its reason first.
      followedBy: /^ {5,}(?:Failure\/Error:|Got \d+ failures?|Expected pending )/,
      indented: true,
      including: /^(?! {2}\d+\) |Finished in |Top \d|Deprecation|Failed examples)/,
      trimmedTo: /^ +# \S+:\d+/,
      key: [/^ {7,}(?:expected\b|[A-Z]\w*(?:::\w+)*:$)/, /^ {7,}\S/],
    },
    {
      heading: /^An error occurred (?:while loading (?<name>\S+)\.$|in an? `(?<suite>\w+)\(:suite\)` hook)/,
      until: /^(?:Finished in |No examples found|Run options)/,
      trimmedTo: /^# \S+:\d+/,
      name: ({ name }) => name.replace(/\.$/, '(:suite) hook'),
      key: [/^[A-Z]\w*(?:::\w+)*:$/],
    },
  ],
  summaries: [
    {
      heading: /^Failed examples:$/,
      including: /^rspec /,
      entry: /^rspec '?(?<path>[^\s:[]+)(?<selector>:(?<line>\d+)|\[[\d:]+\])'? # (?<name>.+)/,
      address: ({ path, selector }) => ({ file: path, selector }),
    },
  ],
  listings: [/ \((?:FAILED - \d+|PENDING: [^()]*)\)$/],
}

const END_OF_MINITEST =
  /^ *\d+\) (?:Failure|Error|Skipped):$|^\d+ (?:runs|tests), |^(?:bin\/)?rails test |^={40}|^Finished in /

const UNEXPECTED_ERROR = /^Minitest::UnexpectedError: +(?<message>\S.*)/

/** Also Rails' runner, minitest-reporters and test-unit. */
export const minitest: Runner = {
  tool: 'minitest',
  keywords: ['failure:', 'error:', '# running', ' assertions, ', 'fail[', 'error[', 'fail ', 'error '],
  run: {
    begins: /^# Running(?: tests)?:$/,
    passed: /^\d+ (?:runs|tests), \d+ assertions, 0 failures, 0 errors/,
    failed: /^\d+ (?:runs|tests), \d+ assertions, (?:[1-9]|0 failures, [1-9])/,
  },
  reports: [
    {
      heading: /^(?: *\d+\) )?(?:Failure|Error):$/,
      followedBy: /^(?:\S.*#test_|test_.{0,300}\([^\s()]+\)).*:$/,
      titleEnd: /(?:#|^)test_.*:$/,
      until: END_OF_MINITEST,
      name: ({ title }) => firstCapture(title, /^(.+?)(?: \[\S+:\d+\])?:$/),
    },
    { heading: /^(?:Failure|Error): (?<name>test[_:].*?\([\w:]+\)): (?<message>.+)$/, until: END_OF_MINITEST },
    // test-unit moves a long message below the heading, and an assertion's below the trace and the source.
    {
      heading: /^(?:Failure|Error): (?<name>test[_:].*?\([\w:]+\)):?$/,
      until: END_OF_MINITEST,
      key: [/^(?!\S+:\d+:in | +(?:=> +)?\d+:)/],
    },
    // minitest-reporters, whose progress bar may come first on the line.
    {
      heading: /(?:FAIL|ERROR)\["test_.*\]$/,
      titleEnd: /^ test_.* \([\d.]+s\)$/,
      including: /^(?: test_|Minitest::| {6})/,
      name: ({ title }) => firstCapture(title, /^(.+) \(/),
      key: [UNEXPECTED_ERROR],
    },
    {
      heading: /^ ?(?:FAIL|ERROR)(?:\[".*\])? (?<name>\S.*#test_.*?) \([\d.]+s\)$/,
      including: /^(?:Minitest::| {6})/,
      key: [UNEXPECTED_ERROR],
    },
  ],
}

/** A step's error comes right after the line that names its definition. */
function isBehaveFailure(body: readonly string[]): boolean {
  return body.some(
    (line, index) => /\.py:\d+$/.test(line) && /^(?:Assertion Failed:|Traceback )/.test(body[index + 1] ?? ''),
  )
}

/** Cucumber for Ruby ends a message with the error's class, above the frames. */
function isRubyFailure(body: readonly string[]): boolean {
  return body.some(
    (line, index) =>
      /\([A-Z][\w:]+\)$/.test(line) && !line.includes('::Pending') && /^\S+:\d+:in /.test(body[index + 1] ?? ''),
  )
}

const SCENARIO = {
  heading: /^ {2}Scenario(?: Outline)?: (?<name>.*?\S) +# (?<path>\S+\.feature):(?<line>\d+)$/,
  until: /^(?:Feature: |Failing [Ss]cenarios:|\d+ (?:features?|scenarios?) )/,
  trimmedTo: /^ {6}/,
}

/** Cucumber for Ruby and JavaScript, Behat and behave. */
export const cucumber: Runner = {
  tool: 'cucumber',
  keywords: [') scenario', '  scenario', 'failing scenarios:', 'failed scenarios:'],
  reports: [
    {
      heading: /^\d+\) Scenario: (?<name>.+?)(?: \(attempt \d+\))? # (?<path>\S+):(?<line>\d+)$/,
      indented: true,
      name: ({ name, body }) =>
        body.some((line) => line.startsWith('✖')) && !name.endsWith('retried)') ? name : undefined,
      key: [/^ +✖ .*(?<message>)$/],
    },
    // These two print every scenario, with the error under the step that failed.
    { ...SCENARIO, name: ({ name, body }) => (isRubyFailure(body) ? name : undefined), key: [/^ {6}[^\s|"]/] },
    {
      ...SCENARIO,
      name: ({ name, body }) => (isBehaveFailure(body) ? name : undefined),
      key: [/^ {6}(?:Assertion Failed: |[\w.]+(?:Error|Exception)\b)/],
      keyIsLast: true,
    },
  ],
  summaries: [
    {
      heading: /^Failing Scenarios:$/,
      including: /^cucumber /,
      entry: /^cucumber (?:-p \S+ )?(?<path>\S+?):(?<line>\d+)(?::\d+){0,50} # Scenario(?: Outline)?: (?<name>.+)/,
    },
    {
      heading: /^(?:Failing|(?:--- )?Failed) scenarios:$/,
      including: /^(?: {2,}\S|\S+\.feature:\d)/,
      entry: /^ *(?=(?<path>\S+\.feature):(?<line>\d+))(?:\S+ +(?:# )?(?=[^\s(]))?(?<name>.+)/,
    },
  ],
}
