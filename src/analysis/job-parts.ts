import { NEWLINE } from '../basics/bytes.js'
import { JOB_COLUMN_BYTES, jobNamedBy } from '../records/envelopes.js'
import { type ByteReader, CHUNK_BYTES } from '../sources/byte-reader.js'

/** A file, or what one job wrote in it. Its bytes must be read to their end before the next part is asked for. */
export interface Part {
  readonly bytes: AsyncIterable<Uint8Array>
  readonly firstLine: number
  readonly isJob: boolean
}

/** As many as a matrix can have. The last part takes whatever is left. */
const MAX_JOBS = 256

/** Cuts what `gh run view --log` printed where a job ends. Any other file is one part. */
export async function* jobPartsOf(content: ByteReader): AsyncGenerator<Part> {
  let line = 1

  async function* linesOf(job: string): AsyncGenerator<Buffer> {
    const column = Buffer.from(`${job}\t`)
    const isOfAnother = (start: Buffer): boolean =>
      !column.equals(start.subarray(0, column.length)) && (jobNamedBy(start) ?? job) !== job
    for (let hasEnded = false; !hasEnded;) {
      const ahead = await content.peek(CHUNK_BYTES + JOB_COLUMN_BYTES)
      let length = Math.min(ahead.length, CHUNK_BYTES)
      hasEnded = length === ahead.length
      for (let end = ahead.indexOf(NEWLINE); end >= 0 && end < length; end = ahead.indexOf(NEWLINE, end + 1)) {
        line++
        if (isOfAnother(ahead.subarray(end + 1))) [length, hasEnded] = [end + 1, true]
      }
      content.advance(length)
      yield ahead.subarray(0, length)
    }
  }

  for (let count = 1; ; count++) {
    const start = await content.peek(JOB_COLUMN_BYTES)
    if (count > 1 && start.length === 0) return
    const job = count < MAX_JOBS ? jobNamedBy(start) : undefined
    yield { bytes: job === undefined ? content.rest() : linesOf(job), firstLine: line, isJob: job !== undefined }
  }
}
