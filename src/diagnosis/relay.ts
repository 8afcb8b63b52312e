// Pipelines that must collect diagnostics let the real step exit 0, and fail a small last step in its place.
import { preceding, type LogRecord } from '../records/record.js'
import { isKind } from '../structure/classify/classify.js'
import { remarks } from '../structure/classify/remarks.js'
import type { Ending } from '../structure/errors/ending.js'
import { outputStartOf, type Region } from '../structure/region.js'

/** A step that only passes on an earlier failure prints no more than this, and its wrappers no more than as much again. */
const RELAY_RECORDS = 30
const PASSES_ON = /^exit\b|outcome|conclusion|result|status|fail/i

/** Whether a step that stopped in this way, and with this message, only passes on an earlier failure. */
export function relays(step: Region, ending: Ending, message: string): boolean {
  if (ending.stop - outputStartOf(step) > RELAY_RECORDS) return false
  return ending.by === 'silence' ? scriptPassesOn(step) : remarks(message, 'blamesEarlier')
}

/** The same question, for when only the step and its `last` record are known. It errs towards yes. */
export function mayBeRelay(step: Region, last: LogRecord): boolean {
  const length = last.index - outputStartOf(step)
  if (length > 2 * RELAY_RECORDS) return false
  const blames = (record: LogRecord): boolean => remarks(record.text, 'blamesEarlier') && !isKind(record, 'exit')
  return scriptPassesOn(step) || [last, ...preceding(last, length)].some(blames)
}

function scriptPassesOn({ script, kind }: Region): boolean {
  return script?.some((line) => PASSES_ON.test(line)) ?? kind === 'stage'
}
