import type { LogRecord } from '../records/record.js'
import type { Checkout } from './ci/checkout.js'
import type { DirectoryNotice } from './directories.js'
import type { FailureReport } from './failure.js'
import type { ClusterEvent } from './kubernetes/event.js'
import type { Outline } from './outline.js'
import type { PassingLine, PassingLines } from './passing-lines.js'

/** A kind of log that has a structure. Register it in formats.ts. */
export interface Format {
  /** Its reader sees only records that hold one of these, in any case. It can walk to their neighbours. */
  readonly keywords: readonly string[]
  readonly passing?: readonly PassingLines[]
  /** Starts on one file. */
  open(outline: Outline): Reader
}

/** Tells the outline where regions begin and end. A format that has no regions needs only a `Parser`. */
export interface Reader {
  read(record: LogRecord): void
  /** Whether a record only quotes something (a script, source code, a test's name), and so says nothing of the run. */
  quotes?(record: LogRecord): boolean
  /** Takes note of the line at an index without a record. Says no if it has to read it after all. */
  counts?(line: PassingLine, index: number): boolean
  finish?(last: LogRecord): void
}

export interface Parsed {
  readonly failures?: readonly FailureReport[]
  readonly events?: readonly ClusterEvent[]
  readonly artifactId?: number
  readonly checkout?: Checkout
  readonly directory?: DirectoryNotice
}

/** Returns what a record reports, and changes nothing but itself. */
export interface Parser extends Pick<Reader, 'quotes'> {
  parse(record: LogRecord): Parsed | undefined
}

export type OutlineView = Readonly<Pick<Outline, 'step' | 'failureAt'>>

export function parsedFormat(keywords: readonly string[], open: (outline: OutlineView) => Parser): Format {
  return {
    keywords,
    open: (outline) => {
      const parser = open(outline)
      return {
        quotes: parser.quotes?.bind(parser),
        read: (record) => {
          const parsed = parser.parse(record)
          if (!parsed) return
          for (const failure of parsed.failures ?? []) outline.addFailure(failure, record)
          for (const event of parsed.events ?? []) outline.observer.clusterEvent(event)
          // A job may go on to check out other repositories.
          if (parsed.checkout && outline.checkout?.merge === undefined) outline.checkout = parsed.checkout
          if (parsed.directory) outline.addDirectory(parsed.directory)
          if (parsed.artifactId !== undefined) outline.addUpload(parsed.artifactId)
        },
      }
    },
  }
}
