import { firstCapture, NUMBERED, type Runner } from '../runner.js'

export const phpUnit: Runner = {
  tool: 'phpunit',
  keywords: [
    ...NUMBERED,
    'there was 1 ',
    'there were ',
    ' triggered ',
    'by sebastian bergmann',
    'ok (',
    'ok, but ',
    'failures!',
    'errors!',
  ],
  run: {
    begins: /^PHPUnit \S+ .*by Sebastian Bergmann/,
    passed: /^OK \(\d+ tests?, |^OK, but (?:incomplete|some tests were skipped)/,
    failed: /^(?:FAILURES|ERRORS)!$/,
  },
  // Skipped, risky and deprecated tests are numbered alike, each kind in its own list.
  section: /^There (?:was 1|were \d+) (?<name>[\w ]+?)s?:$|^\d+ tests? triggered \d+ /,
  reports: [
    {
      heading: /^\d+\) (?<name>[\w\\]+(?:::\w+(?: with data set (?:#\d+|"[^"]*"))?|: .+|$))/,
      needsSection: true,
      until: /^(?:FAILURES!|ERRORS!|WARNINGS!|--|OK, but .*|There (?:was|were) \d.*:)$|^Tests: \d/,
      name: ({ name, section }) => (section === 'failure' || section === 'error' ? name : undefined),
    },
  ],
}

/** Also Laravel's `artisan test`. */
export const pest: Runner = {
  tool: 'pest',
  keywords: ['  failed  '],
  reports: [
    {
      heading: /^ {3}FAILED {2}(?<name>\S+ > .+?)(?: {2,}\w+)?$/,
      until: /^ {2}─{20}|^ {2}Tests: /,
    },
  ],
}

const PHPT_RESULT = /^FAIL (.+ \[\S+\.phpt\])$/

/** run-tests.php, with which PHP extensions are tested. */
export const phpt: Runner = {
  tool: 'phpt',
  keywords: ['=diff=', '.phpt]'],
  reports: [
    {
      heading: /^={8}DIFF={8}$/,
      through: /^[A-Z]+ .+ \[\S+\.phpt\]/,
      name: ({ body }) => firstCapture(body.slice(-1), PHPT_RESULT),
      key: [/^\d+\+ /],
    },
    { heading: /^FAIL (?<name>.+ \[\S+\.phpt\])$/ },
  ],
  listings: [/^(?:PASS|SKIP|XFAIL|WARN) .+ \[\S+\.phpt\]/],
}
