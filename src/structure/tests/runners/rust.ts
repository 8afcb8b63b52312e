import type { Runner } from '../runner.js'

const KEY = [
  /^\S+:\d+:\d+: error: /,
  /thread '.*panicked at \S+:\d+:(?<message>)$/,
  /thread '.*panicked at '(?<message>.*?)(?:', \S+:\d+)?$/,
  /^\s*(?:Error: |error(?:\[\w+\])?: |note: test did not panic)/,
]

export const cargoTest: Runner = {
  tool: 'cargo test',
  keywords: ['... failed', ' stdout ----', 'failures:', 'test result: ', 'running ', 'panicked at ', 'to rerun pass '],
  run: { begins: /^running \d+ tests?$/, passed: /^test result: ok\./, failed: /^test result: FAILED\./ },
  // With --show-output, passing tests get the same headings, under "successes:".
  section: /^failures:$/,
  closing: /^error: (?:doc)?test failed, to rerun pass [`'](?<unit>.+)[`']$/,
  failed: /^test (?<name>.+?)(?: - should panic)? \.\.\. FAILED$/,
  reports: [
    { heading: /^test (?<name>.+?)(?: - (?:should panic|compile(?: fail)?))? \.\.\. FAILED$/ },
    { heading: /^---- (?<name>.+) stdout ----$/, needsSection: true, until: /^failures:$|^test result: /, key: KEY },
    // With --nocapture, a panic is printed as it happens, even one that was expected.
    {
      heading: /^thread '(?<name>[^']+)' (?:\(\d+\) )?panicked at (?:'(?<message>.*?)(?:', \S+:\d+)?$)?/,
      needsVerdict: true,
      until: /^$|^test |^thread '/,
    },
  ],
  summaries: [{ heading: /^failures:$/, including: /^ {4}\S/, entry: /^ {4}(?<name>\w+(?:::\w+)*)$/ }],
  listings: [/^test \S.* \.\.\. (?:ok|ignored)\b/],
}

export const nextest: Runner = {
  tool: 'nextest',
  keywords: ['fail [', 'timeout [', 'abort [', 'sigsegv [', 'sigabrt [', 'sigkill [', ' flaky ', ' try '],
  passedOnRetry: /^ +(?:FLAKY \d+\/\d+|TRY \d+ PASS) \[ *[\d.]+s\] (?:\([^)]*\) )?(?<name>.+)/,
  reports: [
    {
      heading: /^ +(?:TRY \d+ )?(?:FAIL|TIMEOUT|ABORT|SIG[A-Z]+) \[ *[\d.]+s\] (?:\([^)]*\) )?(?<name>.+)/,
      until:
        /^ +(?:TRY \d+ |RETRY |FLAKY )?[A-Z\d/]+ \[[ >]*[\d.s]*\]|^ +(?:Summary|Cancell?ing) |^[-─]{12}$|^error: test run/,
      key: KEY,
    },
  ],
  listings: [/^ +(?:PASS|SKIP|SLOW|START|LEAK) \[[ >]*[\d.s]*\] /],
}
