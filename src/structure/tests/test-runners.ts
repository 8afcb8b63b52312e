import { keywordsOf, KeywordTable } from '../../records/keywords.js'
import type { LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import { PatternSet } from '../pattern-set.js'
import type { Format, Reader } from '../reader.js'
import type { Scope } from '../scope.js'
import { lineOf } from './line.js'
import { isListing } from './listings.js'
import { RunnerReader, type Claim } from './runner-reader.js'
import { linesOfInterest, type Runner } from './runner.js'
import { RUNNERS } from './runners/index.js'

/** Every test runner that a table can describe. runner.ts explains the tables. */
export const testRunners: Format = { keywords: keywordsOf(RUNNERS), open: (outline) => new Dispatcher(outline) }

const LISTENERS = new KeywordTable(
  RUNNERS.map((runner) => ({ runner, keywords: runner.keywords, interests: new PatternSet(linesOfInterest(runner)) })),
)

/** Hands a record to the runners whose keywords it holds, until one claims it. */
class Dispatcher implements Reader {
  private readonly readers = new Map<Runner, RunnerReader>()
  private step: Scope | undefined
  private claim: (Claim & { readonly stream: string }) | undefined
  private pendingEnd: { readonly last: LogRecord; readonly end: () => void } | undefined

  constructor(private readonly outline: Outline) {}

  read(record: LogRecord): void {
    this.catchUp(record)
    if (this.claimOn(record)) return
    const line = lineOf(record)
    for (const { runner, interests } of LISTENERS.select(record.keywords)) {
      if (!interests.test(line.text)) continue
      const claim = this.readerOf(runner).read(line)
      if (!claim) continue
      this.claim = { end: claim.end, quotedEnd: claim.quotedEnd, stream: record.stream }
      return
    }
  }

  // This is asked of every record that anything may be found in, so a scope can end on time without a keyword.
  quotes(record: LogRecord): boolean {
    this.catchUp(record)
    const claim = this.claimOn(record)
    return claim ? record.index <= claim.quotedEnd : isListing(lineOf(record).text)
  }

  private claimOn({ index, stream }: LogRecord): Claim | undefined {
    const { claim } = this
    return claim && index <= claim.end && stream === claim.stream ? claim : undefined
  }

  private catchUp(record: LogRecord): void {
    if (!this.pendingEnd || record.index <= this.pendingEnd.last.index) return
    this.pendingEnd.end()
    this.pendingEnd = undefined
  }

  private readerOf(runner: Runner): RunnerReader {
    if (this.step !== this.outline.step) this.readers.clear()
    this.step = this.outline.step
    let reader = this.readers.get(runner)
    if (!reader) {
      reader = new RunnerReader(runner, this.outline, (last, end) => (this.pendingEnd = { last, end }))
      this.readers.set(runner, reader)
    }
    return reader
  }
}
