import { excerptOf, type Excerpt } from '../../records/excerpt.js'
import { findAmong, preceding, REACH, type LogRecord } from '../../records/record.js'
import { isQuotation } from '../../structure/quotations.js'
import type { Baseline } from './baseline.js'
import { isBoilerplate, isExitNotice, isFarewell, isTally } from './boilerplate.js'
import { alarmOf, type Alarm } from './wording.js'

/** How a step, a stage or the log ended. */
export interface Ending {
  /** The last thing said before the wrappers' notices; or the command, if nothing was. */
  readonly excerpt: Excerpt
  /** The index of that passage's last record. */
  readonly stop: number
  readonly alarm: Alarm
  readonly isSilent: boolean
  /** A wrapper said that something exited badly. */
  readonly hasExitNotice: boolean
}

const LONGEST_ENDING = 12
const USAGE = /^\s*(?:usage|synopsis)\b.{0,80}:/i
const NOT_OF_A_MANUAL = /^[^\s-].*[^:]$/
const MOST_NOT_OF_A_MANUAL = 1 / 10
const SETTINGS = /^(?:shell: |with:$)/
const NAMES_A_PLACE = /\w\.\w{1,8}[:(]\d|\bline \d/

/** Looks back from the last record of a scope that began at index `start`. */
export function endingOf(last: LogRecord, start: number, baseline?: Baseline): Ending {
  const isNew = (record: LogRecord): boolean => !baseline?.has(record.text)
  const saysSomething = (record: LogRecord): boolean =>
    !isBoilerplate(record) && !isTally(record) && !isFarewell(record) && isNew(record)
  const { output, command } = outputBefore(last, start, saysSomething)
  const spoken = output.some(saysSomething)
    ? output.findIndex(saysSomething)
    : output.findIndex((each) => !isBoilerplate(each))
  const aftermath = spoken < 0 ? output : output.slice(0, spoken)
  const notices = aftermath.filter(isExitNotice)
  const hasExitNotice = notices.length > 0

  const paragraph = spoken < 0 ? [] : paragraphAtEndOf(withoutUsage(output.slice(spoken)), isNew)
  const [first, final] = [paragraph[0], paragraph.at(-1)]
  if (!first || !final) {
    const key = (command && commandOf(command, start)) ?? notices.at(-1) ?? last
    return { excerpt: excerptOf(key), stop: key.index, alarm: 0, isSilent: true, hasExitNotice }
  }
  const key = keyOf(paragraph) ?? final
  return {
    excerpt: excerptOf(key, first, final),
    stop: final.index,
    alarm: alarmOf(key),
    isSilent: false,
    hasExitNotice,
  }
}

/** What was printed since the last command, from the end and as far back as it can matter, and that command. */
function outputBefore(
  last: LogRecord,
  start: number,
  saysSomething: (record: LogRecord) => boolean,
): { output: LogRecord[]; command?: LogRecord } {
  const output: LogRecord[] = []
  // So many ordinary lines hold the last paragraph, and rule out a manual.
  const enough = Math.max(LONGEST_ENDING, Math.min(last.index - start, REACH.behind) * MOST_NOT_OF_A_MANUAL)
  let [hasSpoken, hasUsage, ordinaryLines] = [false, false, 0]
  for (const record of backFrom(last, start)) {
    if (endsCommand(record)) return { output, command: record }
    output.push(record)
    hasSpoken ||= saysSomething(record)
    hasUsage ||= hasSpoken && USAGE.test(record.text)
    const mayBeManual = hasUsage || !hasSpoken || !NOT_OF_A_MANUAL.test(record.text)
    if (!mayBeManual && ++ordinaryLines > enough) break
  }
  return { output }
}

function* backFrom(last: LogRecord, start: number): Generator<LogRecord> {
  if (last.index < start) return
  yield last
  yield* preceding(last, last.index - start)
}

/** A program that is called wrongly says so first, and then prints its manual. */
function withoutUsage(backwards: readonly LogRecord[]): readonly LogRecord[] {
  const usage = backwards.findIndex(({ text }) => USAGE.test(text))
  if (usage < 0) return backwards
  const manual = backwards.slice(0, usage)
  const isManual =
    manual.filter(({ text }) => NOT_OF_A_MANUAL.test(text)).length <= manual.length * MOST_NOT_OF_A_MANUAL
  const complaint = backwards.findIndex((record, at) => at > usage && !isBoilerplate(record))
  return isManual && complaint >= 0 ? backwards.slice(complaint) : backwards
}

/** In the order of the log. */
function paragraphAtEndOf(backwards: readonly LogRecord[], isNew: (record: LogRecord) => boolean): LogRecord[] {
  const end = backwards.findIndex(
    (record, at) => at === LONGEST_ENDING || isBoilerplate(record) || (at > 0 && !isNew(record)),
  )
  return backwards.slice(0, end < 0 ? undefined : end).reverse()
}

function keyOf(paragraph: readonly LogRecord[]): LogRecord | undefined {
  const said = paragraph.filter((record) => !isQuotation(record))
  const loudest = Math.max(...said.map(alarmOf))
  if (loudest > 0) return said.findLast((record) => alarmOf(record) === loudest)
  return said.find(({ text }) => NAMES_A_PLACE.test(text)) ?? said.at(-1)
}

function endsCommand(record: LogRecord): boolean {
  if (record.marker !== 'endgroup') return record.text.startsWith('$ ')
  const heading = findAmong(preceding(record, 100), /^(?!\s|env:$|$)/)
  return SETTINGS.test(heading?.text ?? '')
}

/** The last line of the script that the runner echoed, or the action's name. */
function commandOf(end: LogRecord, start: number): LogRecord | undefined {
  if (end.marker !== 'endgroup') return end
  const backwards = [...backFrom(end, start)]
  const settings = backwards.findIndex(({ text }) => SETTINGS.test(text))
  return backwards.slice(settings + 1).find(({ text }) => text !== '')
}
