import { keywordsOf, KeywordTable } from '../../records/keywords.js'
import type { LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import type { PassingLine } from '../passing-lines.js'
import { PatternSet } from '../pattern-set.js'
import type { Format, Reader } from '../reader.js'
import type { Region } from '../region.js'
import { isListing } from './listings.js'
import { RunnerReader, type Claim } from './runner-reader.js'
import { linesOfInterest, type Runner } from './runner.js'
import { goTest } from './runners/go.js'
import { RUNNERS } from './runners/index.js'

/** Every test runner that a table can describe. runner.ts explains the tables. */
export const testRunners: Format = {
  keywords: keywordsOf(RUNNERS),
  passing: RUNNERS.flatMap(({ passing }) => passing ?? []),
  open: (outline) => new Dispatcher(outline),
}

const MAX_READERS = 2000
const LISTENERS = new KeywordTable(
  RUNNERS.map((runner) => ({ runner, keywords: runner.keywords, interests: new PatternSet(linesOfInterest(runner)) })),
)

/** Hands a record to the runners whose keywords it holds, until one claims it. */
class Dispatcher implements Reader {
  private readonly readers = new Map<string, RunnerReader>()
  private step: Region | undefined
  private readonly claims = new Map<string, Claim>()
  private pendingEnd: { readonly last: LogRecord; readonly end: () => void } | undefined

  constructor(private readonly outline: Outline) {}

  read(record: LogRecord): void {
    this.catchUp(record)
    if (this.claimOn(record)) return
    for (const { runner, interests } of LISTENERS.select(record.keywords)) {
      if (!interests.test(record.unlabelled) && !(record.test !== '' && runner === goTest)) continue
      const claim = this.readerOf(runner, record.task).read(record)
      if (!claim) continue
      this.claims.set(record.task, claim)
      return
    }
  }

  // This is asked of every record that anything may be found in, so a region can end on time without a keyword.
  quotes(record: LogRecord): boolean {
    this.catchUp(record)
    const claim = this.claimOn(record)
    return claim ? record.index <= claim.quotedEnd : isListing(record.unlabelled)
  }

  counts({ of, isResult }: PassingLine, index: number): boolean {
    const runner = RUNNERS.find(({ passing }) => passing === of)
    if (!runner || this.claimOn({ index, task: '' })) return false
    return !isResult || this.readerOf(runner, '').countsPass()
  }

  private claimOn({ index, task }: Pick<LogRecord, 'index' | 'task'>): Claim | undefined {
    const claim = this.claims.get(task)
    return claim && index <= claim.end ? claim : undefined
  }

  private catchUp(record: LogRecord): void {
    if (!this.pendingEnd || record.index <= this.pendingEnd.last.index) return
    this.pendingEnd.end()
    this.pendingEnd = undefined
  }

  private readerOf(runner: Runner, task: string): RunnerReader {
    if (this.step !== this.outline.step || this.readers.size === MAX_READERS) {
      this.readers.clear()
      this.claims.clear()
    }
    const key = `${RUNNERS.indexOf(runner)} ${task}`
    this.step = this.outline.step
    let reader = this.readers.get(key)
    if (!reader) {
      reader = new RunnerReader(runner, this.outline, (last, end) => (this.pendingEnd = { last, end }))
      this.readers.set(key, reader)
    }
    return reader
  }
}
