import { excerptOf, type Excerpt } from '../../records/excerpt.js'
import { following, indentOf, preceding, type LogRecord } from '../../records/record.js'
import { isQuotation } from '../../structure/quotations.js'
import { isBoilerplate, isExitNotice } from './boilerplate.js'
import { alarmOf, type Alarm } from './wording.js'

/** Records that belong together: an error with its details. */
export interface Passage {
  readonly first: LogRecord
  readonly last: LogRecord
  readonly key: LogRecord
  readonly alarm: Alarm
}

/** How a step, a stage or the log ended. */
export interface Ending {
  /** The last thing said before the wrappers' notices; or those, if nothing was. */
  readonly excerpt: Excerpt
  /** The index of that passage's last record. */
  readonly stop: number
  readonly alarm: Alarm
  readonly isSilent: boolean
  /** A wrapper said that something exited badly. */
  readonly hasExitNotice: boolean
}

const LONGEST_PASSAGE = 200
const LONGEST_ENDING = 12

/** The passage that opens with `first`: it goes on through indented details and further complaints. */
export function passageFrom(first: LogRecord): Passage {
  let [key, last, alarm] = [first, first, alarmOf(first)]
  const indent = indentOf(first.text)
  for (const next of following(first, LONGEST_PASSAGE)) {
    const gap = next.index - last.index - 1
    if (next.text === '' && gap < 1) continue
    if (isBoilerplate(next) || next.marker === 'group' || /^[$+] /.test(next.text)) break
    const nextAlarm = isQuotation(next) ? 0 : alarmOf(next)
    const isDetail = indentOf(next.text) > indent || last.text.endsWith(':')
    if (!isDetail && nextAlarm < (gap > 0 ? 3 : 1)) break
    if (nextAlarm > alarm || (key === last && isBareHeading(key))) key = next
    if (nextAlarm > alarm) alarm = nextAlarm
    last = next
  }
  return { first, last, key, alarm }
}

function isBareHeading({ text }: LogRecord): boolean {
  return text.endsWith(':') && text.trim().split(' ').length <= 3
}

/** Looks back from the last record of a scope that began at index `start`. */
export function endingOf(last: LogRecord, start: number): Ending {
  const backwards = [last, ...preceding(last)].filter(({ index }) => index >= start)
  const spoken = backwards.findIndex((record) => !isBoilerplate(record) || isCommand(record))
  const notices = (spoken < 0 ? backwards : backwards.slice(0, spoken)).filter(isExitNotice)
  const hasExitNotice = notices.length > 0

  const paragraph: LogRecord[] = []
  for (const record of spoken < 0 ? [] : backwards.slice(spoken, spoken + LONGEST_ENDING)) {
    if (isBoilerplate(record) || isCommand(record)) break
    paragraph.push(record)
  }
  const [final] = paragraph
  if (!final) {
    const key = notices.at(-1) ?? last
    return { excerpt: excerptOf(key), stop: key.index, alarm: 0, isSilent: true, hasExitNotice }
  }
  const key = paragraph.reduce((best, record) => (alarmOf(record) > alarmOf(best) ? record : best))
  const excerpt = excerptOf(key, paragraph.at(-1), final)
  return { excerpt, stop: final.index, alarm: alarmOf(key), isSilent: false, hasExitNotice }
}

function isCommand(record: LogRecord): boolean {
  return record.marker === 'endgroup'
    ? /^(?:shell: |with:|env:|\s)/.test(record.previous()?.text ?? '')
    : record.text.startsWith('$ ')
}
