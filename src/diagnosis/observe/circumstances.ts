import { findAmong, following, preceding, type LogRecord } from '../../records/record.js'
import type { CauseId } from '../../rules/causes.js'

const RETRY =
  /\bretry(?:ing)?\b|\bwill (?:be )?retr|\btry(?:ing)? again in\b|\btries remaining\b|\b(?:attempt|try) #?\d/i

/** Whether the program said, there or right beside it, that it would try again. */
export function isRetried(record: LogRecord): boolean {
  return RETRY.test(record.text) || findAmong([...preceding(record, 1), ...following(record, 2)], RETRY) !== undefined
}

const FAILS_TO_START =
  /\binit[ -]?containers?\b|\binitiali[sz](?:er|ation|ing)\b|\b(?:at|during|on) (?:start-?up|boot)|\bstart-?up (?:fail|error)|\bbootstrap(?:ping)? fail|\b(?:failed|unable|could not|cannot|error)(?: to| while)? (?:start|initiali[sz]e)(?:ing)?\b|\[emerg\]/i
const LOADS_ITS_SETTINGS = /\bConfigException\b|\bInit:CrashLoopBackOff\b|\blogs .{0,100}-c [\w-]{0,60}init\b/
const INIT_CONTAINER =
  /(?:^|[/_ -])init(?:iali[sz]er|-?container)(?:$|[/_. -])|\bpods?\/(?:[\w.-]+\/){0,3}(?:[\w-]+-)?init\b/i
// Tools that fetch things "initialise" their folders first.
const NOT_A_SERVICE = /\b(?:repository|submodules?|backend|provider plugins|modules)\b/i

// Python does not say which file it missed, but its traceback shows the call.
const LOADS_CERTIFICATE = /\.load_(?:cert_chain|verify_locations)\(/

/** Whether an error of another cause is, where it stands, a failure to set up TLS. */
export function breaksTlsStartUp(cause: CauseId, record: LogRecord, source: string): boolean {
  if (cause === 'config.missing') return findAmong(preceding(record, 2), LOADS_CERTIFICATE) !== undefined
  return cause === 'tls.verification' && isAtStartUp(record, source)
}

/** Whether an error came while a service, a client or an init container was starting. */
function isAtStartUp(record: LogRecord, source: string): boolean {
  if (INIT_CONTAINER.test(record.stream) || INIT_CONTAINER.test(source)) return true
  const nearby = [record, ...preceding(record, 4), ...following(record, 3)]
  const saysSo = (text: string): boolean =>
    FAILS_TO_START.test(text) && (text === record.text || !NOT_A_SERVICE.test(text))
  return nearby.some(({ text }) => saysSo(text) || LOADS_ITS_SETTINGS.test(text))
}

const GOES_ON_WITHOUT = /\(ignored\)|[,;.] (?:ignoring|continuing|using (?:the )?default|falling back)\b|\btelemetry\b/i

/** Whether the program said that it does without what failed. Ansible says so on the next line. */
export function isShruggedOff(record: LogRecord): boolean {
  return GOES_ON_WITHOUT.test(record.text) || record.next()?.text === '...ignoring'
}

const ASSERTION =
  /\bassert|\bexpect(?:s|ed|ing)?\b(?<!unexpected)|\bshould\b|^\s*(?:E\s+)?(?:Received|Actual|got|want)\b|^(?:E\s+|\s*)[-+] /i
const UNEXPECTED_ERROR = /\bunexpected error\b|\bno error\b|\bnot to have occurred\b|\bExpected success\b/i

/** Whether a line of a test's failure compares values, so that an error it mentions is only test data. */
export function isAssertion(text: string): boolean {
  const head = text.slice(0, 200)
  return ASSERTION.test(head) && !UNEXPECTED_ERROR.test(head)
}

const WAITING = /\b[Ww]aiting for\b|\b(?:rollout status|wait) .{0,400}--timeout/

/** Where an error's excerpt begins: on the line before it, if that says what was being waited for. */
export function withLeadIn(record: LogRecord): LogRecord {
  return findAmong(preceding(record, 1), WAITING) ?? record
}
