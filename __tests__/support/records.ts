import { Prefilter } from '../../src/records/prefilter.js'
import type { LogRecord } from '../../src/records/record.js'
import { scan } from '../../src/records/scan.js'

export async function* inChunks(bytes: Uint8Array, size = Infinity) {
  for (let offset = 0; offset < bytes.length; offset += size) yield bytes.subarray(offset, offset + size)
}

/** Every record of a log that holds a vowel or a digit. */
export async function recordsOf(content: string | Uint8Array, chunkBytes?: number) {
  const records: Pick<LogRecord, 'line' | 'column' | 'text' | 'stream'>[] = []
  const visit = ({ line, column, text, stream }: LogRecord) => void records.push({ line, column, text, stream })
  const prefilter = new Prefilter([...'aeiou0123456789'])
  await scan(inChunks(Buffer.from(content), chunkBytes), prefilter, { visit, finish() {} }, { batchBytes: chunkBytes })
  return records
}
