/** Where reading stops. They exist to end bombs and stalls, so the defaults lie well above real logs. */
export interface ReadLimits {
  /** Bytes after decompression, over all inputs. */
  readonly totalBytes: number
  /** Bytes of one text file, after decompression. */
  readonly fileBytes: number
  /** Layers around a file. A tar.gz is two. */
  readonly archiveDepth: number
  /** Files in one input, those of nested archives included. */
  readonly archiveEntries: number
  /** Time for all inputs, waiting and analysing included. */
  readonly seconds: number
  /** Bytes of one record. A longer one is read in pieces, so a message that spans two of them is missed. */
  readonly recordBytes: number
  /** Different errors kept from one file. Past it, those from the file's middle are left out. */
  readonly findings: number
}

const GIB = 1024 ** 3

export const DEFAULT_READ_LIMITS: ReadLimits = {
  totalBytes: 16 * GIB,
  fileBytes: 4 * GIB,
  archiveDepth: 8,
  archiveEntries: 200_000,
  seconds: 900,
  recordBytes: 16 * 1024,
  findings: 4000,
}

export class LimitReached extends Error {
  constructor(
    readonly limit: keyof ReadLimits,
    limits: ReadLimits,
  ) {
    super(`the ${limit} limit of ${limits[limit]} was reached`)
  }

  /** Whether the rest of the input is given up, rather than one file in it. */
  get endsInput(): boolean {
    return this.limit !== 'fileBytes' && this.limit !== 'archiveDepth'
  }
}
