import fc from 'fast-check'
import type { Role } from '../../src/report/report.js'
import { diagnosedJob, jobFinding, rawEvidence, reportOfJobs, RUN } from '../support/reports.js'

const FRAGMENTS = [
  ...[
    '`',
    '``',
    '```',
    '`'.repeat(300),
    '~~~',
    '\\',
    '*',
    '**',
    '_',
    '__',
    '~',
    '|',
    '[',
    ']',
    '(',
    ')',
    '!',
    '<',
    '>',
    '&',
  ],
  ...[
    ' ',
    '    ',
    '\t',
    '\n',
    '\n\n',
    '\r',
    '\u2028',
    '\u00a0',
    '\u200b',
    '\u202e',
    '\0',
    '\ud83d',
    '😀',
    'é',
    'a',
    '1',
    '.',
  ],
  ...[
    '# ',
    '- ',
    '+ ',
    '1. ',
    '2)',
    '> ',
    '---',
    '===',
    '| a |\n|---|',
    '[ ] ',
    '[^1]',
    '[a]: b',
    '[!NOTE]',
    '$x$',
    ':tada:',
  ],
  ...['<img src=x>', '</details>', '<!--', '&#64;', '&lt;', '![a](b)', '[a](b)', '<https://evil.test>'],
  ...['https://evil.test/a', 'www.evil.test', 'a@evil.test', '@', '@octocat', '#', '#12', 'GH-12', 'acme/shop#12'],
  ...[':', '::', '::error::', '##', '##[', '##[error]', '\x1b', '\x1b[31m', '\x1b]0;title\x07', '\x9b2J'],
]

/** Text made of everything that Markdown, GitHub, a runner or a terminal would act on. */
export const hostileText = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 12 }).map((parts) => parts.join(''))

const evidence = fc
  .record({ source: hostileText, step: hostileText, lines: fc.array(hostileText, { minLength: 2, maxLength: 3 }) })
  .map(rawEvidence)

const location = fc.record({ path: hostileText, line: fc.nat() })

const finding = fc
  .record({
    role: fc.constantFrom<Role>('cause', 'consequence', 'recovered', 'incidental'),
    fingerprint: fc.constantFrom('a', 'b', 'c'),
    title: hostileText,
    summary: hostileText,
    advice: hostileText,
    tests: fc.array(hostileText, { maxLength: 3 }),
    step: hostileText,
    location,
    failures: fc.array(fc.record({ name: hostileText, message: hostileText, location }), { maxLength: 3 }),
    commands: fc.array(fc.record({ purpose: fc.constant('fix' as const), command: hostileText }), { maxLength: 1 }),
    evidence: fc.array(evidence, { maxLength: 2 }),
  })
  .map(jobFinding)

export const hostileReport = fc
  .record({
    jobs: fc.array(fc.tuple(hostileText, fc.array(finding, { maxLength: 3 })), { maxLength: 3 }),
    warnings: fc.array(hostileText, { maxLength: 5 }),
    partial: fc.boolean(),
    workflow: hostileText,
  })
  .map(({ jobs, workflow, ...rest }) =>
    reportOfJobs(
      jobs.map(([name, findings], index) => ({ ...diagnosedJob(`${index}`, findings), name, url: RUN.url })),
      { ...rest, run: { ...RUN, workflow } },
    ),
  )
