import type { Moment } from '../records/time.js'

export function code(name: string): string {
  return `\`${name.replaceAll('`', "'")}\``
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function distinct<Item>(items: Iterable<Item | undefined>): Item[] {
  return [...new Set(items)].filter((item) => item !== undefined)
}

/** "a, b and c", or "a, b and 5 more". */
export function listed(items: readonly string[], most = 3): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : [...items]
  const last = shown.pop() ?? ''
  return shown.length > 0 ? `${shown.join(', ')} and ${last}` : last
}

export function uncapitalised(text: string): string {
  return text.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase())
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ')
}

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
