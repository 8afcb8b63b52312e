import type { output } from 'zod/mini'
import type { Confidence, Location, Outcome, Role } from '../diagnosis/finding.js'
import type { CauseId } from '../rules/causes.js'
import type {
  commandSchema,
  driftSchema,
  evidenceSchema,
  failureSchema,
  findingSchema,
  historySchema,
  jobSchema,
  originSchema,
  pastRunSchema,
  reportSchema,
  runSchema,
} from './schema.js'

export type { CauseId, Confidence, Location, Outcome, Role }

/** The JSON report, described in docs/report.md. Its text is redacted, but still untrusted. */
export type Report = output<typeof reportSchema>
export type Run = output<typeof runSchema>
export type Job = output<typeof jobSchema>
/** Title, summary and advice are plain text in which `backticks` mark names and commands. */
export type Finding = output<typeof findingSchema>
export type Failure = output<typeof failureSchema>
export type Command = output<typeof commandSchema>
export type Evidence = output<typeof evidenceSchema>
export type History = output<typeof historySchema>
export type Origin = output<typeof originSchema>
export type Drift = output<typeof driftSchema>
export type PastRun = output<typeof pastRunSchema>

/** It points at some lines without naming the failure, so unrelated failures can share its fingerprint. */
export function isGeneric(finding: Finding): boolean {
  return finding.cause === 'unknown' || finding.confidence === 'low'
}

/** When these come and go, the code, a tool or an advisory has changed, and a re-run will not undo that. */
const NEVER_FLAKY: readonly CauseId[] = ['build.compile', 'build.lint', 'dependency.audit']

export function mayBeFlaky(finding: Finding): boolean {
  return !isGeneric(finding) && !NEVER_FLAKY.includes(finding.cause)
}

export function isSurelyTransient(finding: Finding): boolean {
  return finding.transient && !isGeneric(finding)
}

/** No rule or reader knows it. The cause id does not tell: a rule may give `unknown`, and a step's program a cause. */
export function isUnnamed({ rule }: Pick<Finding, 'rule'>): boolean {
  return rule.startsWith('fallback.')
}

export function causesOf(report: Report): Finding[] {
  return report.findings.filter((finding) => finding.role === 'cause')
}
