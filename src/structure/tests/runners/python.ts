import type { Runner } from '../runner.js'

/** Also nose, and Django's runner. */
export const unittest: Runner = {
  tool: 'unittest',
  keywords: ['fail: ', 'error: ', 'unexpected success: '],
  reports: [
    {
      heading: /^(?:FAIL|ERROR|UNEXPECTED SUCCESS)(?: \[[\d.]+s\])?: (?<name>.+)/,
      precededBy: /^={70}$/,
      lead: /^={70}$/,
      titleEnd: /^-{70}$/,
      until: /^={70}$|^Ran \d+ tests? in |^Name +Stmts/,
      trimmedTo: /[^-]/,
      // The last exception is the one that ended the test.
      key: [/^[A-Za-z_][\w.]*(?:Error|Exception|Exit|Failure)\w*(?::|$)/, /^(?!Traceback)[A-Za-z_][\w.]*(?:: |$)/],
      keyIsLast: true,
      captured: /^-+ >> begin captured|^Std(?:out|err):$/,
    },
  ],
  listings: [/ \.\.\. (?:ok|FAIL|expected failure|skipped ['"].*['"])$/, /\) \.\.\. ERROR$/],
}
