import { Severity, type Forms } from './line.js'

const CROSSES = ['✗', '✖', '✘', '❌', '🚨', '⨯', '🚫', '⛔', '🛑', '💥']

/** A line's own label. Of several, the first in the line decides. */
export const LABELS: readonly Forms<Severity>[] = [
  {
    means: Severity.Error,
    keywords: [
      'erro',
      'err!',
      'fatal',
      'fail',
      'panic',
      'critical',
      'exception',
      'not ok',
      '\ne: ',
      'emerg',
      ...CROSSES,
    ],
    forms: [
      [
        /^\W{0,8}(?:error|erro|fatal|failure|panic|critical)\b(?![-./_=]\w)/i,
        'Error loading the theme',
        'ERRO[0003] no route',
      ],
      [
        /^\W{0,8}(?:fail|failed|not ok)\b(?![-./_=]\w)|^\s*(?:[Ee]: |[✗✖✘❌⨯🚨🚫⛔🛑💥])/u,
        'failed to start',
        'E: no package',
        '✖ bad name',
      ],
      [
        /^\W{0,8}(?:[\w-]+ ){1,2}(?:error|err!|fatal|failure)(?:\[\w+\])?(?::|\]| at )|^npm (?:error|ERR!) /i,
        'Parse error: comma',
        'npm error 404',
      ],
      [
        /(?<=[\s[|:])(?:ERROR|FATAL|CRITICAL|FAIL(?:ED|URE)?)\b(?![-./_=]\w)|\[(?:error|fatal|emerg)\]/,
        '10:02 ERROR debug build broke',
      ],
      [/(?:Error(?<=\wError)|Exception(?<=\wException))(?::| at | in | \[\w+\]:)/, 'KeyError: started'],
      [
        /(?<=: )(?:[Ff]atal )?[Ee]rror\b(?![-./_=]\w)|\b(?:level|severity)"?[=:] ?"?(?:error|fatal)/,
        'tar: Error is not recoverable',
        'level=error msg=x',
      ],
    ],
  },
  {
    means: Severity.Warning,
    keywords: [],
    forms: [
      [
        /^\W{0,8}(?:[\w-]+:? ){0,2}(?:warn|warning|notice|deprecated|debug)(?:\[[\w-]+\])?[:\]]/i,
        'warning: cannot cache',
        '[debug] error: none',
      ],
      [
        /^\W{0,8}(?:(?:npm|yarn|pnpm) )?(?:warn|warning|notice|deprecation)\b(?![-./_]\w)|^(?:W\d{4}|[Ww]:) |^\s*⚠/i,
        'npm warn failed',
        'W: not found',
      ],
    ],
  },
  {
    means: Severity.Warning,
    keywords: ['warn', 'debug', 'deprecation'],
    forms: [
      [
        /(?<![^\s[|:])(?:WARN(?:ING)?|DEBUG|DEPRECATION)(?![^\s\]|:[])|\[(?:warn|warning|debug)\]/,
        '10:02 WARN cannot cache',
      ],
      [
        /Warning: (?<=\wWarning: )|[Ww]arning\b(?<=(?:: |\d {2}).{7})|\b(?:level|severity)"?[=:] ?"?(?:warn|debug)/,
        'a.c:3: warning: error unused',
        'UserWarning: failed',
      ],
    ],
  },
]

/** A word on its own, and no part of a path or a name. */
function words(alternatives: string): RegExp {
  return new RegExp(String.raw`\b(?<![-./])(?:${alternatives})(?![-/\w]|\.\w)`, 'i')
}

const CANNOT = ['cannot', "can't", 'could not', "couldn't", 'unable to', 'not found', 'no such', 'not exist', 'denied']
const REFUSALS = ['not defined', 'not available', 'not allowed', 'not supported', 'not permitted', 'timed out']
const FAULTS = ['exceeded', 'invalid', 'illegal', 'mismatch', 'unexpected', 'aborted', 'crashed', 'an error']

/** For a line with no label, strongest first. */
export const WORDS: readonly Forms<Severity>[] = [
  {
    means: Severity.Complaint,
    keywords: ['fail', ...CANNOT, ...REFUSALS, ...FAULTS],
    forms: [
      [words(['fail(?:ed|s)', ...CANNOT, ...REFUSALS, ...FAULTS].join('|')), 'the emulator could not be started'],
    ],
  },
  {
    means: Severity.Mention,
    keywords: [],
    forms: [
      [
        words(
          'errors?|fail(?:ure|ing)?s?|fatal|exception|missing|expect(?:ed|ing)|undefined|unknown|unrecogni[sz]ed|unsupported',
        ),
        'missing header',
      ],
      [
        words(
          String.raw`must|requires?|required|needs?|should|differs?|differen(?:t|ces?)|exceeds|too (?:many|long|large|big|old)|not|\w+n't|no longer`,
        ),
        'the title must name a scope',
      ],
      [
        words(
          'bad|wrong|broken|stale|outdated|out.of.(?:date|sync)|unused|duplicated?|incorrect(?:ly)?|conflicts?|violat(?:es|ions?)|regress(?:ed|ions?)|rejected|refus(?:ed|ing)',
        ),
        'two stale files',
      ],
    ],
  },
]

/** "0 errors" reports no error. */
export const COUNTS_OF_NONE =
  /^✖ \d+ problems? (?=\(0 errors)|\b(?:0|no) (?:tests? )?(?:errors?|failures?|failed|failing)\b|\b(?:errors?|failures?|failed|fail)(?:(?: \w+)?"?[:=] *(?:0|null|false|nil)\b(?![.:]\d)| +0$)/gi
