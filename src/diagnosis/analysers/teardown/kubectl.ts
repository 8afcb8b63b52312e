import { following, preceding, type LogRecord } from '../../../records/record.js'

const REFUSAL = /^error: You must be logged in to the server\b/
const PARTS_ATTEMPTS = /^\++ (?:kubectl|oc) |\b(?:attempt|try|retry) #?\d|\bretrying\b/i
const ONE_COMMAND = /^(?:kubectl|oc) [^;&|]*$/
const MAX_OBJECTS = 100

/**
 * kubectl gives one error for each object that it was to delete. A silent loop looks the same, so errors in a row
 * are one attempt only if a line beside them marks where attempts part, or the step is that one command.
 */
export function isOfSameCommand(record: LogRecord, script: readonly string[]): boolean {
  if (![record, ...preceding(record, 1)].every(({ text }) => REFUSAL.test(text))) return false
  const beside = [preceding(record, MAX_OBJECTS), following(record, MAX_OBJECTS)].map((records) =>
    [...records].find(({ text }) => !REFUSAL.test(text)),
  )
  return ONE_COMMAND.test(script.join(';')) || beside.some((each) => PARTS_ATTEMPTS.test(each?.text ?? ''))
}
