import { excerptOf, type Excerpt } from '../../records/excerpt.js'
import { following, indentOf, preceding, memoisedByRecord, type LogRecord } from '../../records/record.js'
import { classify, classifyText, isKind, severityOf } from '../classify/classify.js'
import { worse, Severity, type LineKind } from '../classify/line.js'
import { remarks } from '../classify/remarks.js'

/** An error with its details. */
export interface Block {
  readonly excerpt: Excerpt
  /** The indexes of its first and last record. */
  readonly start: number
  readonly end: number
  readonly task: string
  readonly severity: Severity
  readonly keyKind: LineKind
  /** Set when it opens with a banner or a failed result, whose reason is below. */
  readonly heading?: 'banner' | 'result' | undefined
  readonly message: string
  /** The index of the nearest line above that shows the step at other work, or -1. */
  readonly resumed: number
}

/** What the lines around one say of it. */
export interface Surroundings extends Pick<Block, 'excerpt' | 'end' | 'severity' | 'resumed'> {
  readonly lineKind: LineKind
  readonly isRetried: boolean
}

interface Extent {
  readonly records: readonly [LogRecord, ...LogRecord[]]
  readonly last: LogRecord
  /** With the heading above it, and the calm lines that end its paragraph. */
  readonly shown: readonly [LogRecord, LogRecord]
  readonly severity: Severity
}

const MAX_RECORDS = { block: 200, aroundMatch: 40, leadIn: 8, trailing: 3, reason: 3, lookBack: 15 }
const FIRST_ITEM = /^\s*1[.)] \S/
const ENDS_BLOCK: readonly LineKind[] = ['marker', 'filler', 'exit', 'command', 'shell-trace']

/** Finds the blocks of one log, in order. It remembers the latest, so that no line is in two. */
export class Blocks {
  private latest: Extent | undefined

  covers({ index, task }: LogRecord): boolean {
    return this.latest !== undefined && index <= this.latest.last.index && task === this.latest.last.task
  }

  open(first: LogRecord): Block {
    const { records, last, shown, severity } = (this.latest = extentFrom(first))
    const { kind } = classify(first)
    const heading = kind === 'banner' || kind === 'result' ? kind : undefined
    const key = keyLineOf(records)
    const { kind: keyKind } = classify(key)
    const excerpt = excerptOf(key, ...shown)
    return {
      excerpt,
      start: first.index,
      end: last.index,
      task: first.task,
      severity,
      keyKind,
      heading,
      resumed: resumedBefore(first),
      message: messageAt(key, records),
    }
  }

  /** For a line that a rule matched, which is then the key. */
  around(record: LogRecord): Surroundings {
    if (!this.latest || !this.covers(record)) this.latest = extentFrom(record)
    const { last, shown, severity } = this.latest
    const [above, [below, further]] = [[...preceding(record, 1)], [...following(record, 2)]]
    const isShort = last.index - shown[0].index <= MAX_RECORDS.aroundMatch
    const isLedUpTo =
      severity === Severity.Error && shown[0] !== record && record.index - shown[0].index <= MAX_RECORDS.leadIn
    const first = isLedUpTo ? shown[0] : (above.find(({ text }) => remarks(text, 'waits')) ?? record)
    const { kind: lineKind, severity: own } = classify(record)
    const isWarning = own === Severity.Warning || remarks(record.text, 'goesOn') || below?.text === '...ignoring'
    return {
      excerpt: isShort ? excerptOf(record, first, shown[1]) : excerptOf(record),
      end: isShort ? last.index : record.index,
      severity: isWarning ? Severity.Warning : severity > Severity.Warning ? severity : Severity.None,
      lineKind,
      resumed: resumedBefore(record),
      isRetried: [record, ...above, below, further].some((each) => remarks(each?.text ?? '', 'retries')),
    }
  }
}

/** A block goes on through indented details, what stands under a heading, and further complaints. */
function extentFrom(first: LogRecord): Extent {
  const records: [LogRecord, ...LogRecord[]] = [first]
  let [last, severity] = [first, classify(first).severity]
  let reasonLines = classify(first).kind === 'banner' ? MAX_RECORDS.reason : 0
  for (const next of following(first, MAX_RECORDS.block)) {
    const { kind, severity: nextSeverity } = classify(next)
    const gap = next.index - last.index - 1
    const isUnderBanner = classify(last).kind === 'banner'
    if (kind === 'filler' && (isUnderBanner ? gap < MAX_RECORDS.reason : gap < 1 && next.text === '')) continue
    const isNextResult = kind === 'result' && indentOf(next.text) <= indentOf(first.text) && last !== first
    if (ENDS_BLOCK.includes(kind) || isNextResult) break
    const isReason = reasonLines-- > 0 && (gap === 0 || last === first) && kind !== 'success'
    const isDetail =
      isReason ||
      indentOf(next.unlabelled) > indentOf(first.unlabelled) ||
      last.text.endsWith(':') ||
      (last === first && FIRST_ITEM.test(next.text))
    if (!isDetail && nextSeverity < (gap > 0 ? Severity.Error : Severity.Mention)) break
    if (nextSeverity > severity && kind !== 'tally') severity = nextSeverity
    records.push((last = next))
  }
  return { records, last, shown: [headingOf(first) ?? first, restOfParagraph(last)], severity }
}

/** The first of the worst lines that say something themselves. Under a banner or a failed result, that is the reason. */
function keyLineOf(records: Extent['records']): LogRecord {
  const telling = records.filter((record) => isKind(record, 'output'))
  const worst = telling.map(severityOf).reduce(worse, Severity.Mention)
  const worstOnes = telling.filter((record) => severityOf(record) === worst)
  const worded = worstOnes.find(saysItItself) ?? worstOnes[0]
  const isDetail = worded && (worst > Severity.Mention || indentOf(worded.text) > indentOf(records[0].text))
  if (isKind(records[0], 'result')) return isDetail ? worded : records[0]
  return (
    (worst > Severity.Mention ? worded : telling[0]) ??
    records.findLast((record) => isKind(record, 'banner')) ??
    records[0]
  )
}

/** npm and Maven label every line that they relay, and a line that ends in a colon only leads up to the next. */
function saysItItself({ text, unlabelled }: LogRecord): boolean {
  return !text.endsWith(':') && (unlabelled === text || classifyText(unlabelled).severity >= Severity.Complaint)
}

/** The key line, and the lines that finish what it or its banner began. */
export function messageAt(key: LogRecord, records: readonly LogRecord[]): string {
  const at = records.indexOf(key)
  const above = records[at - 1]
  const isReason =
    above !== undefined && classify(above).kind === 'banner' && classify(key).severity < Severity.Complaint
  const length = isReason ? MAX_RECORDS.reason : key.text.endsWith(':') ? 2 : 1
  return records
    .slice(at, at + length)
    .map(({ text }) => text.trim())
    .join(' ')
}

export function resumedBefore(record: LogRecord): number {
  for (const above of preceding(record, MAX_RECORDS.lookBack)) if (showsWork(above)) return above.index
  return -1
}

export const showsWork = memoisedByRecord(
  (record) => remarks(record.text, 'works') && severityOf(record) === Severity.None,
)

/** The line that an indented error stands under, such as its file's name. */
function headingOf(record: LogRecord): LogRecord | undefined {
  const [above] = preceding(record, 1)
  return above && indentOf(above.text) < indentOf(record.text) && classify(above).kind === 'output' ? above : undefined
}

/** An error's last words often hold no word of trouble. They belong to it if its paragraph ends with them. */
function restOfParagraph(last: LogRecord): LogRecord {
  let end = last
  for (const next of following(last, MAX_RECORDS.trailing + 1)) {
    const { kind } = classify(next)
    if (kind === 'filler' || kind === 'exit' || kind === 'marker') return end
    if (kind === 'success' || (kind !== 'tally' && severityOf(next) > Severity.Mention)) break
    end = next
  }
  return last
}
