import { MAX_UNLABELLED } from '../../records/prefixes.js'
import type { LogRecord } from '../../records/record.js'

export function isBlank({ unlabelled }: LogRecord): boolean {
  return unlabelled === ''
}

/** The whole of a line from `text` on. A message is never cut here: half a secret would slip past redaction. */
export function uncut(record: LogRecord, text: string): string {
  const isWhole = record.text.length <= MAX_UNLABELLED
  return (isWhole ? text : record.text.slice(Math.max(0, record.text.indexOf(text)))).trim()
}
