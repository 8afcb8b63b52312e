import type { LogRecord } from '../records/record.js'
import { PatternSet } from './pattern-set.js'

const ECHOED_COMMAND = /^(?:\++ ?[\w./'"[(:]|\$ \S)/
const STACK_FRAME = /^\s+(?:at \S+[ (].*[:)\]]|at \S+:\d+|File ".*", line \d+|from \S+:\d+:in )/
const NUMBERED_SOURCE = /^[\s>]*\d+ +[|│](?: |$)/
const TICKED_OFF = /^\s*[✓✔√]/
// People describe errors in the commits that fix them.
const COMMIT_SUBJECT =
  /^(?:(?:HEAD is now at |\* )?(?=[a-f]{0,11}\d)[0-9a-f]{7,12} [A-Za-z(]|⧗ +input: |\s*[*-] (?:\*\*)?(?:fix|feat|chore|docs|perf)(?:\([\w-]+\))?!?:|.{0,20}\bcommit [0-9a-f]{7,40}: )/
const CHANGED_LINE = /^(?:[-+]\t|\s+[-+~] [\w"]+ += )/
const QUOTED = new PatternSet([ECHOED_COMMAND, STACK_FRAME, NUMBERED_SOURCE, TICKED_OFF, COMMIT_SUBJECT, CHANGED_LINE])
const PYTHON_FRAME = /^\s+File ".*", line \d+/

/** Whether a record, in any log, repeats a command, code or someone's words, instead of saying what went wrong. */
export function isQuotation(record: LogRecord): boolean {
  const { text } = record
  if (QUOTED.test(text)) return true
  return text.startsWith('    ') && PYTHON_FRAME.test(record.previous()?.text ?? '')
}
