import { distinct, groupBy, sum } from '../../../basics/lists.js'
import type { Candidate } from '../../candidate.js'
import type { RuleMatch } from '../../collect/rule-matches.js'
import type { Note } from '../analyser.js'
import type { Resource } from './resources.js'

/** What was being removed, and what its error says of earlier attempts. */
export interface Removal {
  readonly resources: readonly Resource[]
  /** The function or the command that was to remove them. */
  readonly operation?: string | undefined
  /** It was refused more than once, even if the log shows only one attempt. */
  readonly isRepeated?: boolean
  readonly statedAttempts?: number | undefined
}

interface Tally {
  /** None when it only repeats the error of the attempt before: a response body, a chained exception. */
  attempts: number
  /** One file may show the same attempts in several: pytest's live and captured logs, two listings of events. */
  readonly view: string
  /** The last attempt that it counts was said not to be the last. */
  willRetry: boolean
}

/** A rejection of credentials that came while something was being removed. */
export interface Rejection extends Note {
  readonly kind: 'rejection'
  removal: Removal
  readonly tally: Tally
}

export function rejectionOf(removal: Removal, tally: Tally, subject?: string): Rejection {
  return {
    kind: 'rejection',
    key: ['removing', removal.resources[0]?.name, tally.view].join(),
    removal,
    tally,
    subject,
  }
}

export function isRejection(note: Note | undefined): note is Rejection {
  return note?.kind === 'rejection'
}

export function foldRejection(known: Rejection, { removal, tally }: Rejection): void {
  known.removal = { ...known.removal, isRepeated: removal.isRepeated === true || known.removal.isRepeated }
  known.tally.attempts += tally.attempts
  if (tally.attempts > 0) known.tally.willRetry = tally.willRetry
}

type Rejected = RuleMatch & { readonly note: Rejection }

export function rejectedIn({ matches }: Candidate): Rejected[] {
  return matches.filter((match): match is Rejected => isRejection(match.note) && match.cause === matches[0]?.cause)
}

export function removalsIn(candidates: readonly Candidate[]): Removal[] {
  return candidates.flatMap(rejectedIn).map(({ note }) => note.removal)
}

/** A JUnit file or a saved copy of the output tells of the same attempts again, so the fullest file counts. */
export function attemptsOf(candidates: readonly Candidate[]): number {
  const files = groupBy(candidates, ({ log }) => log)
  return files.reduce((max, inFile) => Math.max(max, attemptsIn(distinct(inFile.flatMap(rejectedIn)))), 0)
}

function attemptsIn(matches: readonly Rejected[]): number {
  // A failure is one attempt, however often its error repeats the rejection.
  const failures = groupBy(
    matches.filter(({ failure }) => failure),
    ({ failure }) => failure,
  )
  const raised = sum(failures.map(([{ note }]) => note.removal.statedAttempts ?? 1))
  const isRaisedOnce = failures.length === 1 || failures.every(([{ failure }]) => failure?.kind === 'test')
  const views = groupBy(
    matches.filter(({ failure }) => !failure),
    ({ note }) => note.tally.view,
  )
  return views.reduce((max, inView) => {
    const counted = inView.filter(({ note }) => note.tally.attempts > 0).sort((a, b) => a.last.index - b.last.index)
    // Retry libraries log every attempt but the last, whose error they raise.
    const unlogged = isRaisedOnce && counted.at(-1)?.note.tally.willRetry ? failures.length : 0
    return Math.max(max, sum(counted.map(({ note }) => note.tally.attempts)) + unlogged)
  }, raised)
}
