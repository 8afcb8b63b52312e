import { excerptOf } from '../../records/excerpt.js'
import { preceding, type LogRecord } from '../../records/record.js'
import {
  classify,
  isKind,
  isWrapperTrace,
  isWrapping,
  mayBeNotable,
  severityOf,
  testFor,
} from '../classify/classify.js'
import { worse, Severity } from '../classify/line.js'
import type { Failure, Location } from '../failure.js'
import { locationsIn } from '../frames.js'
import type { Region } from '../region.js'
import { messageAt, resumedBefore, showsWork, type Block } from './block.js'
import { failedTasksIn } from './failed-tasks.js'
import { ownMessageIn, silentCommandIn } from './script.js'

/** How a step, a stage or a task stopped. */
export interface Ending extends Block {
  /**
   * - `own-message`: its script printed this, and then exited.
   * - `command`: the last command that `set -x` traced failed without a word.
   * - `last-words`: the last thing said before the wrappers' notices.
   * - `silence`: there is nothing but those notices.
   */
  readonly by: 'own-message' | 'command' | 'last-words' | 'silence'
  /** The index of the innermost wrapper's notice, or else of its last record. What follows is the wrappers' epilogue. */
  readonly stop: number
  /** The commands and notices near the end, which say what ran. Nearest first. */
  readonly commands: readonly string[]
  /** The frames near the end, and the lines there that only say where an error lies. */
  readonly places: readonly { readonly index: number; readonly isFrame: boolean; readonly locations: Location[] }[]
  /** When several tasks without a prefix failed in it: the index at which each began, and how it stopped. */
  readonly tasks: readonly { readonly start: number; readonly ending: Ending }[]
}

/** In records, but for `commands`. `gap` lies between the notices of two wrappers. */
const MAX = { paragraph: 12, lastWords: 20, gap: 25, commands: 12, placed: 60 }
const saysWhatRan = testFor('command', 'shell-trace', 'exit', 'notice')
const USAGE = /^\s*(?:usage|synopsis)\b.{0,80}:/i
const NOT_OF_A_MANUAL = /^[^\s-].*[^:]$/
const MAX_NOT_OF_A_MANUAL = 1 / 10
const HEADS_WITH_PLACE = /^[\s│]*(?:on|In|-->|[┌╭]─+\[?|\[\d+\]) ?\S+\.\w+(?::| line )\d/
const NAMES_A_PLACE = /\w\.\w{1,8}[:(]\d|\bline \d/

/** Looks back from the last record of a region. `latest` is the latest reported failure; `isRoutine` knows a passing run's lines. */
export function endingOf(
  region: Region,
  last: LogRecord,
  latest: Failure | undefined,
  isRoutine: (text: string) => boolean,
): Ending {
  const { script, outputStart = region.start, outputEnd = Infinity } = region
  const all = lastRecordsOf(region, last)
  const backwards = all.filter(({ index }) => index >= outputStart && index < outputEnd)
  const wrapper = latest && isWrapperTrace(latest) ? latest : undefined
  const isTelling = (record: LogRecord): boolean =>
    isKind(record, 'output', 'result') && !isRoutine(record.text) && !(wrapper && isOfTrace(record, wrapper))
  const notice = innermostNoticeIn(backwards)
  const stop = notice?.index ?? last.index
  const places = backwards.slice(0, MAX.placed).flatMap((record) => {
    const isFrame = isKind(record, 'frame')
    return isFrame || HEADS_WITH_PLACE.test(record.text)
      ? { index: record.index, isFrame, locations: locationsIn([record.text]) }
      : []
  })
  const bare = (by: Ending['by'], key: LogRecord, records: readonly LogRecord[] = [key]): Ending => ({
    ...{
      by,
      stop,
      tasks: [],
      places,
      commands: commandsIn(backwards),
      task: region.kind === 'step' ? '' : key.task,
      start: key.index,
      end: (records.at(-1) ?? key).index,
    },
    ...{ excerpt: excerptOf(key, records[0], records.at(-1)), message: messageAt(key, records) },
    resumed: resumedBefore(key),
    ...{ severity: severityOf(key), keyKind: classify(key).kind },
  })

  const tasks = failedTasksIn(backwards).flatMap((output) => {
    const words = lastWordsIn(output, isTelling)
    return words && !showsWork(words[0])
      ? { start: output.at(-1)?.index ?? 0, ending: bare('last-words', ...words) }
      : []
  })
  const ending = (...parts: Parameters<typeof bare>): Ending => ({ ...bare(...parts), tasks })

  const own = ownMessageIn(backwards, script)
  const sentence = own?.find(({ text }) => text.trim().split(' ').length > 2) ?? own?.[0]
  if (sentence && !isWrapping(classify(sentence).kind)) return ending('own-message', sentence, own)
  const command = silentCommandIn(backwards)
  if (command) return ending('command', command)

  const wrapped = backwards.filter(({ index, task }) => index <= stop && (!notice?.task || task === notice.task))
  const epilogue = backwards.filter(({ index }) => index > stop)
  const before = lastWordsIn(withoutUsage(wrapped), isTelling)
  const after = lastWordsIn(epilogue, isTelling)
  // Some wrappers give their notice first, and the reason under it.
  const isAfterWorse =
    after && severityOf(after[0]) > worse(Severity.Warning, before ? severityOf(before[0]) : Severity.None)
  const words = isAfterWorse ? after : (before ?? after)
  // A line that only shows work says less than a wrapper's word on what failed.
  if (words && !showsWork(words[0])) return ending('last-words', ...words)
  const anything = backwards.findLast((record) => isKind(record, 'advice', 'tally', 'notice', 'banner'))
  if (anything) return ending('last-words', anything)
  if (words) return ending('last-words', ...words)
  const echo = all.findLast(({ text }) => text.trim() === script?.at(-1))
  return ending(
    'silence',
    echo ?? all.find((record) => isKind(record, 'command') || record.marker === 'group') ?? notice ?? last,
  )
}

/** Last first. An artifact may hold thousands of files that end with no sign of failure, so little of those is read. */
function lastRecordsOf({ start, outcome }: Region, last: LogRecord): LogRecord[] {
  const recent = [last, ...preceding(last, Math.min(MAX.gap, last.index - start))]
  const mayHaveFailed =
    outcome === 'failed' || recent.some((record) => mayBeNotable(record) && isKind(record, 'exit', 'notice'))
  return mayHaveFailed ? [last, ...preceding(last, last.index - start)] : recent
}

/** A wrapper's trace says nothing but for its message, in which some repeat what the command printed. */
function isOfTrace({ index, text }: LogRecord, { start, end, excerpt }: Failure): boolean {
  return index >= start && index <= end && (index <= excerpt.index || /^(?:\s|\}|Tasks: )|:\d+:in /.test(text))
}

/** The first of the notices with which wrappers, one around another, end a region. */
function innermostNoticeIn(backwards: readonly LogRecord[]): LogRecord | undefined {
  let notice: LogRecord | undefined
  for (const record of backwards) {
    const gap = (notice ?? backwards[0] ?? record).index - record.index
    if (gap > MAX.gap || isKind(record, 'success', 'command', 'shell-trace')) break
    if (isKind(record, 'exit', 'notice')) notice = record
  }
  return notice
}

function commandsIn(backwards: readonly LogRecord[]): string[] {
  const commands = backwards.filter(saysWhatRan).slice(0, MAX.commands)
  // npm prints a script's name, and under it the command.
  return commands.flatMap((record) =>
    record.text.startsWith('> ') ? [record.next()?.text ?? '', record.text] : record.text,
  )
}

/** A program that is called wrongly says so first, and then prints its manual. */
function withoutUsage(backwards: readonly LogRecord[]): readonly LogRecord[] {
  const usage = backwards.findIndex(({ text }) => USAGE.test(text))
  const manual = backwards.slice(0, Math.max(usage, 0)).filter((record) => !isWrapping(classify(record).kind))
  const isManual = manual.filter(({ text }) => NOT_OF_A_MANUAL.test(text)).length <= manual.length * MAX_NOT_OF_A_MANUAL
  const above = backwards.slice(usage + 1)
  return isManual && above.some((record) => isKind(record, 'output')) ? above : backwards
}

/** The worst of the last lines that say something, and its paragraph in the order of the log. */
function lastWordsIn(
  backwards: readonly LogRecord[],
  isTelling: (record: LogRecord) => boolean,
): [LogRecord, LogRecord[]] | undefined {
  const spoken = backwards.findIndex(isTelling)
  if (spoken < 0) return undefined
  // An error above them is a candidate of its own.
  const near = upTo(
    backwards.slice(spoken, spoken + MAX.lastWords),
    (record) =>
      isKind(record, 'marker', 'command', 'shell-trace', 'success') ||
      (record !== backwards[spoken] && severityOf(record) >= Severity.Complaint),
  )
  const worst = near.filter(isTelling).reduce((a, b) => (severityOf(b) > severityOf(a) ? b : a))
  const at = near.indexOf(worst)
  const isBreak = (record: LogRecord): boolean => !isTelling(record) && !isKind(record, 'frame', 'quotation', 'banner')
  const below = upTo(near.slice(0, at).reverse(), isBreak)
  const paragraph = [...upTo(near.slice(at, at + MAX.paragraph), isBreak).reverse(), ...below]
  if (severityOf(worst) > Severity.None) return [worst, paragraph]
  const telling = paragraph.filter(isTelling)
  const listed = telling.find((_, place) => telling[place - 1]?.text.endsWith(':'))
  return [telling.find(({ text }) => NAMES_A_PLACE.test(text)) ?? listed ?? worst, paragraph]
}

function upTo(records: readonly LogRecord[], isEnd: (record: LogRecord) => boolean): LogRecord[] {
  const end = records.findIndex(isEnd)
  return records.slice(0, end < 0 ? undefined : end)
}
