import { MIB } from '../../basics/bytes.js'
import { InvalidReport, REPORT_FILE_NAME } from '../../report/json.js'
import type { Report } from '../../report/report.js'
import type { ByteReader } from '../../sources/byte-reader.js'

/** A JSON report that was found among the inputs. Whoever could write a log could have written it. */
export interface SavedReport {
  readonly source: string
  readonly report: Report
}

const OPENING = /^\s*\{\s*"tool"\s*:\s*"faultmark"/
const OPENING_BYTES = 128
/** It drops a byte order mark, which JSON does not allow. */
const UTF8 = new TextDecoder()
// Unlike a log, a report is held in memory whole.
const MAX_MIB = { each: 4, inAll: 64 }

/** By its first field, or by its name in case a tool has sorted the fields. Consumes nothing. */
export async function isSavedReport(name: string, content: ByteReader): Promise<boolean> {
  return name.split('/').at(-1) === REPORT_FILE_NAME || OPENING.test(UTF8.decode(await content.peek(OPENING_BYTES)))
}

/** Loads reports within one budget of memory. */
export class ReportLoader {
  private bytesLeft = MAX_MIB.inAll * MIB

  /** Throws `InvalidReport`. */
  async load(source: string, content: ByteReader): Promise<SavedReport> {
    const bytes = await content.peek(MAX_MIB.each * MIB + 1)
    if (bytes.length > MAX_MIB.each * MIB) throw new InvalidReport(`it is larger than ${MAX_MIB.each} MiB`)
    this.bytesLeft -= bytes.length
    if (this.bytesLeft < 0) throw new InvalidReport(`the reports together are larger than ${MAX_MIB.inAll} MiB`)
    // Imported here, as few runs have a report to check and the schema is slow to load.
    const { parseReport } = await import('../../report/parse.js')
    return { source, report: parseReport(UTF8.decode(bytes)) }
  }
}
