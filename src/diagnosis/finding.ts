import type { Command } from '../commands/commands.js'
import type { CauseId } from '../rules/causes.js'
import type { Location } from '../structure/failure.js'
import type { Outcome } from '../structure/region.js'
import type { VersionKind } from '../structure/versions/version.js'

export { VERSION_KINDS } from '../structure/versions/version.js'
export type { Location, Outcome }
/** In the order in which findings are listed. */
export const ROLES = ['cause', 'consequence', 'recovered', 'incidental'] as const
export type Role = (typeof ROLES)[number]

export function byRole(a: { readonly role: Role }, b: { readonly role: Role }): number {
  return ROLES.indexOf(a.role) - ROLES.indexOf(b.role)
}

export type Confidence = 'high' | 'medium' | 'low'

/** How a failure can point to something whose version has moved, strongest first. */
export const TIES = ['raised-inside', 'named'] as const
export type Tie = (typeof TIES)[number]

/** Something that has another version than when the job last passed. */
export interface JobDrift {
  readonly name: string
  readonly from: string
  readonly to: string
  readonly kind?: VersionKind | undefined
  readonly tie?: Tie | undefined
}

/** For a failure that nothing names. */
export const GENERAL_ADVICE = 'Run the step locally, and start from this error.'

/** The summaries of such a failure that only say how it came by its cause id. */
export const HOW_NAMED = {
  program: 'No rule knows this message, so its kind is told from what the step ran.',
  wording: 'No rule knows this message, so its kind is told from its wording.',
}

export const CONSEQUENCE_ADVICE = 'Deal with the cause; this should then go away.'

/** Log text as it was printed: whole lines, secrets and all. */
export interface RawEvidence {
  readonly source: string
  /** The line that best says why. Lines are 1-based and count `\n` only. */
  readonly line: number
  /** The 1-based byte offset in that line, for a record rebuilt from a flattened one. */
  readonly column?: number
  readonly startLine: number
  readonly endLine: number
  /** The excerpt, one record a line. A very long one keeps only the part around the key record. */
  readonly lines: readonly string[]
  /** The same with what stood around them, if anything did. For redaction alone. */
  readonly context?: readonly string[]
  /** The index of the key record in `lines`. */
  readonly keyIndex: number
  /** The words of the key record that matter, to cut around when it is long. */
  readonly focus?: string
  readonly step?: string
  readonly url?: string
}

/** A failed test or a diagnostic, with its own reason. */
export interface ListedFailure {
  readonly name?: string
  readonly message: string
  readonly location?: Location
  /** The log's lines around it. For redaction alone. */
  readonly context?: readonly string[]
}

/** What a cause involves, for holding it against a diff. It does not enter the report. */
export interface Involved {
  /** The repository's files that its stack traces run through, innermost first, and that hold its failed tests. */
  readonly frames: readonly string[]
  readonly testFiles: readonly string[]
  /** The installed packages that its errors were raised inside. */
  readonly packages: readonly string[]
  /** The script of the step that printed it, and the folders in which that may have run. */
  readonly script: readonly string[]
  readonly directories: readonly string[]
  /** Of the whole log: its steps and, if it has a baseline, the files that pip installed from. */
  readonly stepNames: readonly string[]
  readonly requirements: readonly string[]
}

/**
 * One job's finding, not yet redacted or cut.
 * Title, summary and advice are plain text in which `backticks` mark names and commands.
 */
export interface JobFinding {
  readonly cause: CauseId
  readonly rule: string
  readonly role: Role
  readonly title: string
  readonly summary: string
  readonly advice: string
  /** The address of the team's own page on this failure. */
  readonly runbook?: string
  readonly confidence: Confidence
  readonly transient: boolean
  readonly count: number
  readonly fingerprint: string
  readonly tests: readonly string[]
  /** Of a cause: the step that it failed, which need not be the one that printed it. */
  readonly step?: string
  readonly failures?: readonly ListedFailure[]
  readonly commands?: readonly Command[]
  /** Of a cause whose job has a baseline that gives versions. */
  readonly drift?: readonly JobDrift[] | undefined
  /** A team's own rule names it. */
  readonly custom?: boolean
  /** A step or test that passed printed it, or the baseline has it too. */
  readonly routine?: boolean
  readonly location?: Location
  readonly involved?: Involved | undefined
  /** Best first. */
  readonly evidence: readonly RawEvidence[]
  /** Why it has its role and rank. It quotes nothing of a log. */
  readonly rationale?: string
}

export interface JobDiagnosis {
  readonly outcome: Outcome
  /** Causes first, best first. */
  readonly findings: readonly JobFinding[]
}

const CERTAINTY: Readonly<Record<Confidence, number>> = { high: 4, medium: 3, low: 2 }

/** How sure and how telling the first cause among some findings is. */
export function certaintyOfVerdict(findings: readonly JobFinding[]): number {
  const verdict = findings.find(({ role }) => role === 'cause')
  if (!verdict) return -1
  return verdict.cause === 'unknown' ? Math.min(verdict.evidence.length, 1) : CERTAINTY[verdict.confidence]
}
