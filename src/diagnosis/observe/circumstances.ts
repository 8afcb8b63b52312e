import { findAmong, following, preceding, type LogRecord } from '../../records/record.js'

const RETRY =
  /\bretry(?:ing)?\b|\bwill (?:be )?retr|\btry(?:ing)? again in\b|\btries remaining\b|\b(?:attempt|try) #?\d/i

/** Whether the program said, there or right beside it, that it would try again. */
export function isRetried(record: LogRecord): boolean {
  return RETRY.test(record.text) || findAmong([...preceding(record, 1), ...following(record, 2)], RETRY) !== undefined
}

const FAILS_TO_START =
  /\binit[ -]?containers?\b|\binitiali[sz](?:er|ation|ing)\b|\b(?:at|during|on) (?:start-?up|boot)|\bstart-?up (?:fail|error)|\bbootstrap(?:ping)? fail|\b(?:failed|unable|could not|cannot|error)(?: to| while)? (?:start|initiali[sz]e)(?:ing)?\b|\[emerg\]/i
const INIT_CONTAINER = /(?:^|[/_ -])init(?:iali[sz]er|-?container)?(?:$|[/_. -])/i
// git says this of every repository that it makes or clones.
const NOT_A_SERVICE = /\b(?:repository|submodule|backend|provider plugins|modules)\b/i

/** Whether an error came while a service, a client or an init container was starting. */
export function isAtStartUp(record: LogRecord, source: string): boolean {
  if (INIT_CONTAINER.test(record.stream) || INIT_CONTAINER.test(source)) return true
  const nearby = [record, ...preceding(record, 4), ...following(record, 3)]
  return nearby.some(({ text }) => FAILS_TO_START.test(text) && (text === record.text || !NOT_A_SERVICE.test(text)))
}

const ASSERTION =
  /\bassert|\bexpect(?:s|ed|ing)?\b(?<!unexpected)|\bshould\b|^\s*(?:E\s+)?(?:Received|Actual|got|want)\b|^(?:E\s+|\s*)[-+] /i
const UNEXPECTED_ERROR = /\bunexpected error\b|\bno error\b|\bnot to have occurred\b|\bExpected success\b/i

/** Whether a line of a test's failure compares values, so that an error it mentions is only test data. */
export function isAssertion(text: string): boolean {
  const head = text.slice(0, 200)
  return ASSERTION.test(head) && !UNEXPECTED_ERROR.test(head)
}

const WAITING = /\b[Ww]aiting for\b|\b(?:rollout status|wait) .*--timeout/

/** Where an error's excerpt begins: on the line before it, if that says what was being waited for. */
export function withLeadIn(record: LogRecord): LogRecord {
  return findAmong(preceding(record, 1), WAITING) ?? record
}
