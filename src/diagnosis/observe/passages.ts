import { following, indentOf, preceding, type LogRecord } from '../../records/record.js'
import { isQuotation } from '../../structure/quotations.js'
import { isSuccess } from '../../structure/successes.js'
import { isBoilerplate } from './boilerplate.js'
import { alarmOf, type Alarm } from './wording.js'

/** Records that belong together: an error with its details. */
export interface Passage {
  readonly first: LogRecord
  readonly last: LogRecord
  /** `last`, or the calm lines after it that end its paragraph. */
  readonly lastShown: LogRecord
  readonly key: LogRecord
  readonly alarm: Alarm
}

const LONGEST_PASSAGE = 200
const TRAILING_LINES = 3

/** The passage that opens with `first`: it goes on through indented details and further complaints. */
export function passageFrom(first: LogRecord): Passage {
  let [key, last, alarm] = [first, first, alarmOf(first)]
  const indent = indentOf(first.text)
  for (const next of following(first, LONGEST_PASSAGE)) {
    const gap = next.index - last.index - 1
    if (next.text === '' && gap < 1) continue
    if (isBoilerplate(next) || next.marker === 'group' || /^[$+] /.test(next.text)) break
    const nextAlarm = isQuotation(next) ? 0 : alarmOf(next)
    const isDetail = indentOf(next.text) > indent || last.text.endsWith(':') || isBareHeading(last)
    if (!isDetail && nextAlarm < (gap > 0 ? 3 : 1)) break
    if ((nextAlarm > alarm && alarm < 3) || (key === last && isBareHeading(key))) key = next
    if (nextAlarm > alarm) alarm = nextAlarm
    last = next
  }
  return { first: headingOf(first) ?? first, last, lastShown: restOfParagraph(last), key, alarm }
}

function isBareHeading({ text }: LogRecord): boolean {
  return text.endsWith('... ERROR') || (text.endsWith(':') && text.trim().split(' ').length <= 3)
}

/** The line that an indented error stands under, such as its file's name. */
function headingOf(record: LogRecord): LogRecord | undefined {
  const [above] = preceding(record, 1)
  const isHeading =
    above && indentOf(above.text) < indentOf(record.text) && !isBoilerplate(above) && !isQuotation(above)
  return isHeading ? above : undefined
}

/** An error's last words often hold no word of alarm. They belong to it if its paragraph ends with them. */
function restOfParagraph(last: LogRecord): LogRecord {
  let end = last
  for (const next of following(last, TRAILING_LINES + 1)) {
    if (isBoilerplate(next)) return end
    if (isSuccess(next) || alarmOf(next) > 1) break
    end = next
  }
  return last
}
