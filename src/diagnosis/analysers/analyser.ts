import type { Excerpt } from '../../records/excerpt.js'
import type { LogRecord } from '../../records/record.js'
import type { CauseId } from '../../rules/causes.js'
import type { Match } from '../../rules/match.js'
import type { Rule } from '../../rules/rule.js'
import type { ClusterEvent } from '../../structure/kubernetes/event.js'
import type { Region } from '../../structure/region.js'
import type { Candidate, Group } from '../candidate.js'
import type { FindingText } from '../describe/text.js'
import type { JobLog } from '../job-log.js'

/** Knows one subject better than rules can. Register it in index.ts. */
export interface Analyser {
  /** The causes of the rules that it makes findings of. A step with such a match is read closely even if it passed. */
  readonly causes: RegExp
  /** So is a step with one of these, which no rule can know. */
  readonly keywords?: readonly string[]
  /** Starts on one log. */
  collector(source: string): Collector
  /** Renames and clears its own candidates, and returns the others as they are. */
  review?(candidates: readonly Candidate[], logs: readonly JobLog[]): Candidate[]
  /** Rewords its own findings. `plain` is what the rule alone would say. */
  describe(group: Group, plain: FindingText): FindingText | undefined
}

/** Sees a log while its records are in reach. */
export interface Collector {
  /** Adds what the lines around a built-in rule's match show. */
  onMatch?(match: Match, record: LogRecord, regions: readonly Region[]): Note | undefined
  /** Sees every event. One that a rule matched is kept only if some analyser gives it a note. */
  onEvent?(event: ClusterEvent, match: EventMatch | undefined): Note | undefined
  /** Has a note of its own take in that of a later match with the same key. Others' notes it leaves alone. */
  fold?(known: Note, later: Note): void
  finish?(): FileNote | undefined
}

export interface EventMatch {
  readonly rule: Rule
  readonly excerpt: Excerpt
}

/** What an analyser keeps of a whole log. Like a `Note`, it is plain data, so that it can pass between threads. */
export interface FileNote {
  /** Tells the analyser which are its own. */
  readonly kind: string
  /** How much it keeps, counted in ordinary findings. */
  readonly load: number
  readonly warning?: string | undefined
}

/** What an analyser keeps with a match. */
export interface Note {
  readonly kind: string
  /** Matches fold into one only if their notes have the same key. */
  readonly key: string
  /** Replaces the rule's. */
  readonly cause?: CauseId
  /** No program goes on after it; or the opposite, that it is often harmless. */
  readonly isFatal?: boolean
  readonly isWeak?: boolean
  /** The name of the object that the match is about. */
  readonly subject?: string | undefined
}
