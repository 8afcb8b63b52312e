import { excerptOf, type Excerpt } from '../../../records/excerpt.js'
import { following, preceding, type LogRecord } from '../../../records/record.js'
import type { Match } from '../../../rules/match.js'
import { outputStartOf, type Region } from '../../../structure/region.js'
import type { Note } from '../analyser.js'
import { keyFaultIn, type KeyFault } from './key-fault.js'

/** A line that may add to an error about a key: it speaks of TLS, or is the detail or the cause of the line above. */
const DETAIL = /ssl|tls|\bpem\b|\bkey|certificate|pass ?phrase|\b(?:DETAIL|HINT): |^Caused by: /i
const NOT_THE_PROGRAM = /^\s+at |^\+ |^\s*File "|\[(?:ssl:warn|info|note|system)\]|"level":"info"|\bINFO?\b/i
const STOPS = /\bemerg\]|\bfatal\b|\baborting\b|\bexiting\b/i
const RECORDS = { before: 4, after: 12, context: 20, gap: 2 }

/** An error that kept TLS from starting. */
export interface StartUpFailure extends Note {
  readonly kind: 'start-up'
  /** Undefined when a file is not what failed. */
  readonly fault: KeyFault | undefined
  /** The error with its detail lines. */
  readonly excerpt: Excerpt | undefined
}

export function startUpFailure(fault?: KeyFault, excerpt?: Excerpt): StartUpFailure {
  const key = ['start-up', fault?.file, fault?.reason?.clause].join()
  return { kind: 'start-up', key, cause: 'tls.init-failure', isFatal: true, fault, excerpt }
}

export function isStartUpFailure(note: Note | undefined): note is StartUpFailure {
  return note?.kind === 'start-up'
}

/** The first of the lines that follow the error and add to it. */
export function detailOf({ excerpt }: StartUpFailure): string | undefined {
  return excerpt?.lines
    .slice(excerpt.keyIndex + 1)
    .find(isDetail)
    ?.trim()
}

/** Whether the program said that it stopped, and so cannot have gone on with another certificate. */
export function hasStopped(failure: StartUpFailure | undefined): boolean {
  return failure?.excerpt?.lines.some((line) => STOPS.test(line)) === true
}

export function startUpFailureAt(
  record: LogRecord,
  { rule, captures }: Match,
  step: Region | undefined,
): StartUpFailure {
  const room = record.index - (step ? outputStartOf(step) : 0)
  const above = [...preceding(record, Math.min(RECORDS.context, room))]
  const [before, after] = [detailsIn(above.slice(0, RECORDS.before)), detailsIn(following(record, RECORDS.after))]
  const textOf = ({ text }: LogRecord): string => text.slice(0, 1000)
  const context = [...above.map(textOf), ...(step?.script ?? [])]
  const isLibrary = rule.id === 'tls.library'
  const fault = keyFaultIn(
    [record, ...after, ...before].map(textOf),
    isLibrary ? [] : context,
    isLibrary ? undefined : captures.file,
  )
  return startUpFailure(isLibrary && !fault.file ? undefined : fault, excerptOf(record, before.at(-1), after.at(-1)))
}

/** The details among some records that lead away from an error, up to where they stop. */
function detailsIn(records: Iterable<LogRecord>): LogRecord[] {
  const details: LogRecord[] = []
  let gap = 0
  for (const record of records) {
    if (record.marker !== '' || gap > RECORDS.gap) break
    gap = isDetail(record.text) ? 0 : gap + 1
    if (gap === 0) details.push(record)
  }
  return details
}

function isDetail(text: string): boolean {
  return DETAIL.test(text) && !NOT_THE_PROGRAM.test(text)
}
