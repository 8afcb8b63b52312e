import { keywordsOf, KeywordTable } from '../../records/keywords.js'
import { remembered, type LogRecord } from '../../records/record.js'
import { PatternSet } from '../../structure/pattern-set.js'
import { isTally } from './boilerplate.js'

/**
 * How loudly a line says that something went wrong, going by its words alone:
 * 1 mentions trouble, 2 complains, 3 is labelled as an error, 4 marks a named check or test as failed.
 */
export type Alarm = 0 | 1 | 2 | 3 | 4

/** A way to sound so loud. It is tried only on lines that hold one of its keywords. */
interface Sign {
  readonly alarm: Alarm
  readonly keywords: readonly string[]
  readonly pattern: RegExp
}

const CROSSES = ['✗', '✖', '✘', '❌']
const MARKS: readonly Sign[] = [
  {
    alarm: 4,
    keywords: ['fail', 'not ok', ...CROSSES],
    pattern: /^[\s\-[•]{0,12}(?:FAIL(?:ED)?\b[\s:\]]+|not ok |[✗✘❌] )\S.*\w/,
  },
  { alarm: 4, keywords: ['fail'], pattern: /FAIL(?<=\w.*[ .]\[?FAIL)(?:ED)?\]?(?: +[[(].{0,20})?$/ },
  { alarm: 4, keywords: ['fail'], pattern: /\.{4}Failed$/ },
]
const LABELS: readonly Sign[] = [
  {
    alarm: 3,
    keywords: ['error', 'fatal', 'fail', 'panic', 'critical', 'not ok', ...CROSSES],
    pattern: /^\W{0,8}(?:error|fatal|fail|failed|failure|panic|critical|not ok)\b(?![-./_=]\w)|^\s*[✗✖✘❌]/,
  },
  { alarm: 3, keywords: [], pattern: /^\W{0,8}erro\b(?![-./_=]\w)|^\s*E: / },
  {
    alarm: 3,
    keywords: ['error', 'fatal', 'fail'],
    pattern: /^\W{0,8}(?:[\w-]+ ){0,2}(?:error|fatal|failure)(?:\[\w+\])?(?::|\]| at )/i,
  },
  { alarm: 3, keywords: ['error'], pattern: /ERROR(?<=[\s[]ERROR)\b(?![-./_=]\w)|Error(?<=\wError)(?::| at | in )/ },
  { alarm: 3, keywords: ['error'], pattern: /error(?:(?<=: (?:fatal )?error)\b|(?<=\blevel"?[=:] ?"?error))/ },
  { alarm: 3, keywords: ['fatal'], pattern: /fatal(?<=\blevel"?[=:] ?"?fatal)/ },
  { alarm: 3, keywords: ['fatal', 'fail'], pattern: /FA(?<=[\s[]FA)(?:TAL|IL|ILED|ILURE)\b(?![-./_=]\w)/ },
  { alarm: 3, keywords: ['exception'], pattern: /Exception(?<=\wException)(?::| at | in )/ },
]
const COMPLAINTS = [
  ...[word(2, 'fail', 'fail(?:ed|s)'), word(2, 'abort', 'aborted'), word(2, 'crash', 'crashed')],
  ...[word(2, 'error', 'an error'), word(2, 'expected', 'unexpected')],
  ...[
    ...['cannot', "can't", 'could not', "couldn't", 'unable to', 'not found', 'no such', 'not exist', 'denied'],
    ...['timed out', 'exceeded', 'invalid', 'illegal', 'mismatch'],
    ...['not defined', 'not available', 'not allowed', 'not supported', 'not permitted'],
  ].map((keyword) => word(2, keyword)),
]
const MENTIONS = [
  ...[word(1, 'error', 'errors?'), word(1, 'fail', 'fail(?:ure|ing)?s?')],
  ...['fatal', 'exception', 'missing', 'expected', 'undefined', 'unknown'].map((keyword) => word(1, keyword)),
]
/** Loudest first. */
const SIGNS = new KeywordTable([...MARKS, ...LABELS, ...COMPLAINTS, ...MENTIONS])

export const ALARM_KEYWORDS: readonly string[] = [...new Set([...keywordsOf(SIGNS.entries), 'erro[', 'err!'])]

/** A word on its own, and no part of a path or a name. */
function word(alarm: Alarm, keyword: string, forms = keyword): Sign {
  return {
    alarm,
    keywords: [keyword],
    pattern: new RegExp(String.raw`${forms}(?<![-./\w]${forms})(?![-/\w]|\.\w)`, 'i'),
  }
}

const ALL_CLEAR = new PatternSet([
  /^\W{0,8}(?:ok|pass|passed|skip|skipped|xfail|checking|compiling|downloading|downloaded|installing|unpacking|setting up)\b|^\s*[✓✔√]|^=== (?:RUN|PAUSE|CONT)|\(ignored\)$/i,
  /ok(?<=(?:\.\.\.|\s\s) ?ok)\b|ignored(?<=(?:\.\.\.|\s\s) ?ignored)\b|\b(?:passed|skipped|started)\b/i,
])
const ENDS_BADLY = /\.\.\. ?(?:ERROR|FAILED)$/
const ZERO_COUNTS =
  /\b(?:0|no) (?:tests? )?(?:errors?|failures?|failed|failing)\b|\b(?:errors?|failures?|failed|fail)"?[:=] *(?:0|null|false|nil)\b/gi
const WARNING =
  /^.{0,80}?(?:(?<![-./_\w])(?:warn|warning|notice|deprecated|deprecation)\b(?![-./_]\w)|\bDEBUG\b|\w+Warning: )|^W\d{4} |^W: /i
const ERROR_FIRST = /^.{0,60}?\b(?:error|fatal)\b.*\bwarn/i
// Most lines fail this quick test, and are spared the two above.
const MAY_WARN = /warn|notice|deprec|debug|^W/i
const HEAD = 300

export const alarmOf = remembered((record): Alarm => {
  const alarm = alarmOfWords(record)
  return alarm > 1 && isTally(record) ? 1 : alarm
})

function alarmOfWords({ text, marker, keywords }: LogRecord): Alarm {
  if (marker === 'error') return 3
  if (marker === 'warning') return 0
  const start = text.slice(0, HEAD)
  const head = keywords.has('error') || keywords.has('fail') ? start.replace(ZERO_COUNTS, '') : start
  const alarm = SIGNS.select(keywords).find(({ pattern }) => pattern.test(head))?.alarm ?? 0
  return alarm === 0 || (ALL_CLEAR.test(head) && !ENDS_BADLY.test(head)) || isWarning(head) ? 0 : alarm
}

/** Whether the program itself rated the line as less than an error. */
export function isWarning(text: string): boolean {
  const head = text.slice(0, HEAD)
  return MAY_WARN.test(head) && WARNING.test(head) && !ERROR_FIRST.test(head)
}

/** Whether a line reports that something went well. */
export function isAllClear(text: string): boolean {
  return ALL_CLEAR.test(text) || /\b(?:success\w*|done|OK|PASS)\b/i.test(text)
}
