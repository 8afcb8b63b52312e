import type { LogRecord } from './record.js'

/** When a record was written. A log that gives only the time of day yields an undated moment on 1970-01-01. */
export interface Moment {
  readonly milliseconds: number
  readonly dated: boolean
}

const LEADING_DATE_TIME = /^.{0,60}?(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,]\d+)?(Z|[+-]\d\d:\d\d)?/
const LEADING_CLOCK = /^(?:[IWEF]\d{4} |\W{0,2})(\d\d:\d\d:\d\d)\b/
const HTTP_DATE_HEADER = /\bDate\W{1,10}((?:Mon|Tue|Wed|Thu|Fri|Sat|Sun), \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d GMT)/i

/** Only times that say "now" count: a date amid a message is as likely to be an expiry. */
export function momentOf({ timestamp, text }: LogRecord): Moment | undefined {
  const dateTime = timestamp || (HTTP_DATE_HEADER.exec(text)?.[1] ?? leadingDateTime(text))
  if (dateTime !== undefined) return parse(dateTime, true)
  const clock = LEADING_CLOCK.exec(text)?.[1]
  return clock === undefined ? undefined : parse(`1970-01-01T${clock}Z`, false)
}

function parse(dateTime: string, dated: boolean): Moment | undefined {
  const milliseconds = Date.parse(dateTime)
  return Number.isNaN(milliseconds) ? undefined : { milliseconds, dated }
}

function leadingDateTime(text: string): string | undefined {
  const match = LEADING_DATE_TIME.exec(text)
  if (!match || /expir|valid|until|before|after/i.test(match[0])) return undefined
  const [, year = '', month = '', day = '', clock = '', zone = 'Z'] = match
  return `${year}-${month}-${day}T${clock}${zone}`
}
