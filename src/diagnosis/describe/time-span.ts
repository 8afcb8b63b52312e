import { counted } from '../../basics/prose.js'
import type { Moment } from '../../records/time.js'

/** "from 09:12:40 to 11:15:02 GMT on 2026-03-02, about 2 hours"; nothing when the moments are one. */
export function timeSpan(moments: readonly Moment[]): string | undefined {
  const dated = moments.some((moment) => moment.dated)
  const times = moments.filter((moment) => moment.dated === dated).map((moment) => moment.milliseconds)
  const [first, last] = [Math.min(...times), Math.max(...times)]
  if (!(last - first >= 1000)) return undefined
  const day = (time: number): string => new Date(time).toISOString().slice(0, 10)
  const clock = (time: number): string => new Date(time).toISOString().slice(11, 19)
  const clocks = `from ${clock(first)} to ${clock(last)}`
  const days = day(first) === day(last) ? ` on ${day(first)}` : ` (${day(first)} to ${day(last)})`
  return `${clocks}${dated ? ` GMT${days}` : ''}, about ${duration(last - first)}`
}

function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000)
  if (seconds < 120) return counted(seconds, 'second')
  if (seconds < 2 * 3600) return counted(Math.round(seconds / 60), 'minute')
  return seconds < 72 * 3600
    ? counted(Math.round(seconds / 3600), 'hour')
    : counted(Math.round(seconds / 86_400), 'day')
}
