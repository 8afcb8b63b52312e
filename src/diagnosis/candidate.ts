import type { Excerpt } from '../records/excerpt.js'
import { shapeOfTitle } from '../records/shape.js'
import type { CauseId } from '../rules/causes.js'
import type { Severity } from '../structure/classify/line.js'
import type { Block } from '../structure/errors/block.js'
import type { Ending } from '../structure/errors/ending.js'
import type { Failure, Location } from '../structure/failure.js'
import type { InRegions, Region } from '../structure/region.js'
import type { RuleMatch } from './collect/rule-matches.js'
import type { JobLog } from './job-log.js'

/** Why a candidate did not fail the job. */
export interface Clearance {
  readonly role: 'recovered' | 'incidental'
  /** A few words, for `--verbose`. */
  readonly reason: string
  /** A sentence for the report. */
  readonly explain: (group: Group) => string
  /** The log only suggests it, so the candidate can still explain a failure, or lead when nothing else can. */
  readonly isPresumed?: boolean
}

interface Common extends InRegions {
  readonly log: JobLog
  readonly task: string
  readonly directory: string | undefined
  /** The record indexes from its first line to its last. */
  readonly start: number
  readonly end: number
  /** The index of a line just above it that shows the step at other work, or -1. */
  readonly resumed: number
  /** The first is around its key line. */
  readonly excerpts: readonly [Excerpt, ...Excerpt[]]
  readonly message: string
  /** As the log spells them, best first. Few candidates become findings, so they are looked for only when asked. */
  readonly locations: () => readonly Location[]
  /** What readers reported in it, the one with the key line first. */
  readonly failures: readonly Failure[]
  /** The rules that matched in it and can name it, the one that does first. */
  readonly matches: readonly RuleMatch[]
  /** Set by an analyser that knows better than the rule. */
  readonly cause?: CauseId
  readonly clearedBy?: Clearance | undefined
  /** What accounts for it, when it only shows that something else went wrong. */
  readonly explainedBy?: Candidate | undefined
}

/** Something that may have failed the job. */
export type Candidate = Common &
  (
    | { readonly kind: 'test' }
    | { readonly kind: 'diagnostic' }
    | { readonly kind: 'trace'; readonly isWrapper: boolean }
    | { readonly kind: 'match'; readonly severity: Severity }
    /** Something whose state an analyser follows, such as a pod. Its place in a listing means nothing. */
    | { readonly kind: 'object'; readonly subject: string }
    /** With an `ending`, it is how its step or task stopped. */
    | {
        readonly kind: 'plain'
        readonly severity: Severity
        readonly isWrapper: boolean
        readonly heading: Block['heading']
        readonly isReport: boolean
        readonly ending?: Ending
      }
  )

/** The candidates of one finding, best first. */
export type Group = readonly [Candidate, ...Candidate[]]

/** The innermost step, stage or task around it that has a name. */
export function stepOf({ regions }: InRegions): Region | undefined {
  return regions.findLast(({ kind, name }) => (kind === 'step' || kind === 'stage') && name !== '')
}

export function isCustom({ matches: [match] }: Pick<Candidate, 'matches'>): boolean {
  return match?.rule.isCustom === true
}

/** Whether it is a candidate only for being how its step or task stopped. */
export function isEnding(candidate: Candidate): boolean {
  return candidate.kind === 'plain' && candidate.ending?.excerpt === candidate.excerpts[0]
}

/** The cause that an analyser or a rule gives it. */
export function matchedCause({ cause, matches: [match] }: Pick<Candidate, 'cause' | 'matches'>): CauseId | undefined {
  return cause ?? match?.cause
}

/** One fault of the environment shows in many ways, but two things that are missing are two faults. */
export function faultKeyOf({ matches: [match] }: Pick<Candidate, 'matches'>): string | undefined {
  return match && (isOfEnvironment(match.cause) ? match.cause : `${match.cause} ${shapeOfTitle(match.title)}`)
}

export function isOfEnvironment(cause: CauseId): boolean {
  return /^(?:auth|k8s|tls|network|resource)\./.test(cause)
}

/** Whether the log shows beyond doubt that it came to nothing. */
export function isRuledOut({ clearedBy }: Candidate): boolean {
  return clearedBy !== undefined && !clearedBy.isPresumed
}
