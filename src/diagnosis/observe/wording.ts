import type { LogRecord } from '../../records/record.js'
import { isTally } from './boilerplate.js'

/**
 * How loudly a line says that something went wrong, going by its words alone:
 * 1 mentions trouble, 2 complains, 3 is labelled as an error, 4 marks a named check or test as failed.
 */
export type Alarm = 0 | 1 | 2 | 3 | 4

export const ALARM_KEYWORDS: readonly string[] = [
  ...['error', 'erro[', 'fail', 'fatal', 'exception', 'panic', 'abort', 'crash', 'err!', 'not ok', 'critical'],
  ...['cannot', "can't", 'could not', "couldn't", 'unable to', 'not found', 'no such', 'not exist', 'denied'],
  ...[
    'invalid',
    'illegal',
    'not defined',
    'not available',
    'not allowed',
    'not supported',
    'not permitted',
    'missing',
    'expected',
    'undefined',
    'unknown',
    'timed out',
    'exceeded',
    'mismatch',
    '✗',
    '✖',
    '✘',
    '❌',
  ],
]

const FAILED_MARK =
  /^[\s\-[•]{0,12}(?:FAIL(?:ED)?\b[\s:\]]+|not ok |[✗✘❌] )\S.*\w|[ .](?=\[?FAIL)(?<=\w.+)\[?(?:FAILED|FAIL)\]?(?: +[[(].{0,20})?$|\.{4}Failed$/
const ERROR_LABEL =
  /^\W{0,8}(?:error|fatal|fail|failed|failure|panic|critical|erro|not ok)\b(?![-./_=]\w)|^\s*(?:E: |[✗✖✘❌])|[\s[]\b(?:ERROR|FATAL|FAIL|FAILED|FAILURE)\b(?![-./_=]\w)|: (?:fatal )?error\b|\b\w+(?:Error|Exception)(?::| at | in )|\blevel"?[=:] ?"?(?:error|fatal)/
const ERROR_LABEL_ANY_CASE = /^\W{0,8}(?:[\w-]+ ){0,2}(?:error|fatal|failure)(?:\[\w+\])?(?::|\]| at )/i
const COMPLAINT =
  /(?<![-./_\w])(?:failed|fails|cannot|can't|could not|couldn't|unable to|not found|no such|not exist|denied|timed out|aborted|crashed|exceeded|an error|unexpected|invalid|illegal|mismatch|not (?:defined|available|allowed|supported|permitted))(?![-/_\w]|\.\w)/i
const MENTION =
  /(?<![-./_\w])(?:errors?|fail(?:ure|ing)?s?|fatal|exception|missing|expected|undefined|unknown)(?![-/_\w]|\.\w)/i
const ALL_CLEAR =
  /^\W{0,8}(?:ok|pass|passed|skip|skipped|xfail|checking|compiling|downloading|downloaded|installing|unpacking|setting up)\b|^\s*[✓✔√]|(?:\.\.\.|\s{2}) ?(?:ok|passed|skipped|ignored)\b|\b(?:PASSED|SKIPPED|STARTED)\b|^=== (?:RUN|PAUSE|CONT)|\(ignored\)$/i
const ENDS_BADLY = /\.\.\. ?(?:ERROR|FAILED)$/
const ZERO_COUNTS =
  /\b(?:0|no) (?:tests? )?(?:errors?|failures?|failed|failing)\b|\b(?:errors?|failures?|failed|fail)"?[:=] *(?:0|null|false|nil)\b/gi
const WARNING =
  /^.{0,80}?(?:(?<![-./_\w])(?:warn|warning|notice|deprecated|deprecation)\b(?![-./_]\w)|\bDEBUG\b|\w+Warning: )|^W\d{4} |^W: /i
const ERROR_FIRST = /^.{0,60}?\b(?:error|fatal)\b.*\bwarn/i
// Most lines fail these quick tests, and are spared the patterns above.
const MAY_ALARM = new RegExp(
  `erro|^\\s*E: |${ALARM_KEYWORDS.filter((word) => !word.startsWith('erro')).join('|')}`,
  'i',
)
const MAY_WARN = /warn|notice|deprec|debug|^W/i
const HEAD = 300

export function alarmOf(record: LogRecord): Alarm {
  const alarm = alarmOfWords(record)
  return alarm > 1 && isTally(record) ? 1 : alarm
}

function alarmOfWords({ text, marker }: LogRecord): Alarm {
  if (marker === 'error') return 3
  if (marker === 'warning') return 0
  const start = text.slice(0, HEAD)
  if (!MAY_ALARM.test(start)) return 0
  const head = start.replace(ZERO_COUNTS, '')
  const alarm = loudnessOf(head)
  return alarm === 0 || (ALL_CLEAR.test(head) && !ENDS_BADLY.test(head)) || isWarning(head) ? 0 : alarm
}

function loudnessOf(head: string): Alarm {
  if (FAILED_MARK.test(head)) return 4
  if (ERROR_LABEL.test(head) || ERROR_LABEL_ANY_CASE.test(head)) return 3
  if (COMPLAINT.test(head)) return 2
  return MENTION.test(head) ? 1 : 0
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
