import type { Runner } from '../runner.js'

// These run whole test programs. A program's own report, where it is shown, is read by its own runner.

export const ctest: Runner = {
  tool: 'ctest',
  keywords: [' test #', ' test  #', ' test   #', '    start ', 'the following tests failed'],
  outputs: [{ heading: /^ {4,}Start +\d+: (?<name>.+)/ }],
  passed: /^ *(?:\d+\/\d+ )?Test +#\d+: (?<name>.+?) \.* +Passed /,
  failed: /^ *(?:\d+\/\d+ )?Test +#\d+: (?<name>.+?) \.*\*\*\*/,
  repeatsOnRetry: true,
  reports: [
    {
      heading:
        /^ *(?:\d+\/\d+ )?Test +#\d+: (?<name>.+?) \.*(?:\*\*\*(?!Skipped|Not Run \(Disabled)|(?=Subprocess|Child))(?<message>\S.*?) +[\d.]+ sec$/,
      until: /^ +Start +\d+: |^ *(?:\d+\/\d+ )?Test +#\d+: |^\d+% tests passed/,
      isWrapper: true,
      key: [/\b(?:error|assert\w*|fail(?:ed|ure)|exception|fatal|expected)\b/i],
    },
  ],
  summaries: [
    { heading: /^The following tests FAILED:$/, indented: true, entry: /^\s+\d+ - (?<name>.+) \((?<message>[^()]+)\)/ },
  ],
}

export const automake: Runner = {
  tool: 'automake',
  keywords: ['fail: ', 'xpass: '],
  reports: [
    // test-suite.log, with each failed program's output under an underlined heading.
    {
      heading: /^(?:FAIL|XPASS): (?<name>[\w./+-]+)$/,
      followedBy: /^={7,}$/,
      through: /^(?:FAIL|XPASS) \S+ \(exit status: \d+\)$/,
      until: /^(?:SKIP|XFAIL|ERROR): \S+$|^={70}/,
      isWrapper: true,
      key: [/\b(?:error|assert\w*|fail(?:ed|ure)|fatal|expected)\b/i],
    },
    { heading: /^(?:FAIL|XPASS): (?<name>[\w./+-]*[a-z_][\w./+-]*)(?: \d+ .*)?$/ },
  ],
  listings: [/^(?:PASS|SKIP|XFAIL): [\w./+-]+(?: \d+ .*)?$/],
}

export const meson: Runner = {
  tool: 'meson',
  keywords: [' fail  ', ' timeout  ', ' error  ', ' unexpectedpass '],
  reports: [
    {
      heading:
        /^ *\d+\/\d+ (?<name>\S+(?: \S+)*) +(?:FAIL|TIMEOUT|ERROR|UNEXPECTEDPASS) +[\d.]+ ?s(?: +(?<message>.+))?$/,
    },
  ],
  listings: [/^ *\d+\/\d+ \S+(?: \S+)* +(?:OK|SKIP|EXPECTEDFAIL) +[\d.]+ ?s/],
}

export const bazel: Runner = {
  tool: 'bazel',
  keywords: [' failed in ', ' timeout in ', ' flaky, failed in '],
  passedOnRetry: /^(?<name>@{0,2}[\w.~+-]*\/\/[^\s:]*:\S+) +FLAKY, failed in /,
  reports: [{ heading: /^(?<name>@{0,2}[\w.~+-]*\/\/[^\s:]*:\S+) +(?<message>(?:FAILED|TIMEOUT) in .+)/ }],
  listings: [/^\/\/\S+ +(?:\(cached\) )?(?:PASSED in |SKIPPED$|NO STATUS$)/],
}
