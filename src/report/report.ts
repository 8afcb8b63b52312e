import type { Confidence, Location, Outcome, Role } from '../diagnosis/finding.js'
import type { CauseId } from '../rules/causes.js'

export type { CauseId, Confidence, Location, Outcome, Role }

/** The JSON report, described in docs/report.md. Its text is redacted, but still untrusted. */
export interface Report {
  readonly tool: 'faultmark'
  readonly version: 1
  readonly outcome: Outcome
  /** A limit or a read error left input unread. */
  readonly partial: boolean
  readonly run?: Run
  readonly jobs: readonly Job[]
  /** Causes first, best first. */
  readonly findings: readonly Finding[]
  readonly warnings: readonly string[]
}

export interface Run {
  readonly id: number
  readonly attempt: number
  readonly workflow: string
  readonly headSha: string
  readonly url: string
}

export interface Job {
  readonly id: string
  readonly name: string
  readonly outcome: Outcome
  readonly url?: string
}

/** Title, summary and advice are plain text in which `backticks` mark names and commands. */
export interface Finding {
  readonly cause: CauseId
  readonly rule: string
  readonly role: Role
  readonly title: string
  readonly summary: string
  readonly advice: string
  readonly confidence: Confidence
  /** A re-run with no change is likely to pass. */
  readonly transient: boolean
  readonly count: number
  readonly jobs: readonly string[]
  readonly fingerprint: string
  readonly tests?: readonly string[]
  readonly location?: Location
  /** Best first. */
  readonly evidence: readonly Evidence[]
}

export interface Evidence {
  readonly source: string
  readonly line: number
  readonly column?: number
  readonly startLine: number
  readonly endLine: number
  readonly text: string
  readonly job?: string
  readonly step?: string
  readonly url?: string
}

export function causesOf(report: Report): Finding[] {
  return report.findings.filter((finding) => finding.role === 'cause')
}
