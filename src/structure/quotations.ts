import type { LogRecord } from '../records/record.js'

const ECHOED_COMMAND = /^(?:\++ ?[\w./'"[(:]|\$ \S)/
const STACK_FRAME = /^\s+(?:at \S+[ (].*[:)\]]|at \S+:\d+|File ".*", line \d+|from \S+:\d+:in )/
const NUMBERED_SOURCE = /^[\s>]*\d+ +[|│](?: |$)/
const TICKED_OFF = /^\s*[✓✔√]/
const PYTHON_FRAME = /^\s+File ".*", line \d+/

/** Whether a record, in any log, repeats a command, source code or a passed check's name, instead of saying what went wrong. */
export function isQuotation(record: LogRecord): boolean {
  const { text } = record
  if (ECHOED_COMMAND.test(text) || STACK_FRAME.test(text) || NUMBERED_SOURCE.test(text) || TICKED_OFF.test(text))
    return true
  return text.startsWith('    ') && PYTHON_FRAME.test(record.previous()?.text ?? '')
}
