import { distinct, only, sum } from '../basics/lists.js'
import { counted } from '../basics/prose.js'
import type { JobDiagnosis } from '../diagnosis/finding.js'
import { Cleaner } from './clean.js'
import { cutTitle } from './cut.js'
import { buildDrift } from './drift-entries.js'
import { buildEvidence } from './evidence.js'
import { buildCommands, buildFailures, buildLocation } from './failures.js'
import { groupFindings, type Occurrences } from './group.js'
import type { SecretFinder } from './redact/span.js'
import type { Evidence, Finding, Job, Outcome, Report, Run } from './report.js'

export interface DiagnosedJob {
  readonly id: string
  readonly name: string
  readonly url?: string
  readonly diagnosis: JobDiagnosis
}

export interface ReportInput {
  readonly run?: Run
  readonly jobs: readonly DiagnosedJob[]
  readonly warnings: readonly string[]
  readonly partial: boolean
  /** Finds secrets besides those that are always redacted. */
  readonly findSecrets?: SecretFinder
}

const MAX_TITLE = 160
// Above the 256 jobs of a full matrix, so that each keeps its verdict.
const MAX_FINDINGS = 300
const MAX_EXCERPTS = 3
// A compiler says what matters first, and then goes on with notes.
const MAX_COMPILER_EXCERPT = 380
const MAX_TESTS = 200
const MAX_WARNINGS = 100

/** The one door into a report for log text: it is redacted here, so that no rendering can leak. */
export function buildReport({ run, jobs, warnings, partial, findSecrets }: ReportInput): Report {
  const clean = new Cleaner(findSecrets)
  const groups = groupFindings(jobs.map(({ id, diagnosis }) => ({ id, findings: diagnosis.findings })))
  const kept = groups.slice(0, MAX_FINDINGS)
  return {
    tool: 'faultmark',
    version: 1,
    outcome: outcomeOf(jobs, partial),
    partial,
    ...(run && { run: buildRun(run, clean) }),
    jobs: jobs.map((job) => buildJob(job, clean)),
    findings: kept.map((group) => buildFinding(group, clean)),
    warnings: [
      ...buildWarnings(warnings, clean),
      ...leftOut(groups.length - MAX_FINDINGS, 'finding'),
      ...testsLeftOut(kept),
    ],
  }
}

function outcomeOf(jobs: readonly DiagnosedJob[], partial: boolean): Outcome {
  const outcomes = new Set(jobs.map((job) => job.diagnosis.outcome))
  if (outcomes.has('failed')) return 'failed'
  return outcomes.has('passed') && !outcomes.has('unknown') && !partial ? 'passed' : 'unknown'
}

function buildRun({ id, attempt, workflow, headSha, url }: Run, clean: Cleaner): Run {
  return { id, attempt, workflow: clean.name(workflow), headSha: clean.name(headSha), url: clean.line(url) }
}

function buildJob({ id, name, url, diagnosis }: DiagnosedJob, clean: Cleaner): Job {
  return { id, name: clean.name(name), outcome: diagnosis.outcome, ...(url !== undefined && { url: clean.line(url) }) }
}

function buildFinding(group: Occurrences, clean: Cleaner): Finding {
  const [{ finding: first }] = group
  const findings = group.map(({ finding }) => finding)
  const tests = testsOf(group)
    .slice(0, MAX_TESTS)
    .map((test) => clean.name(test))
  const location = findings.find((finding) => finding.location)?.location
  const step = only(distinct(findings.map((finding) => finding.step)))
  const quoting = clean.quoting(first.evidence.flatMap(({ lines, context = lines }) => context))
  return {
    cause: first.cause,
    rule: clean.name(first.rule),
    role: first.role,
    title: cutTitle(quoting.line(first.title), MAX_TITLE),
    summary: quoting.prose(first.summary),
    advice: quoting.prose(first.advice),
    ...(first.runbook !== undefined && { runbook: clean.line(first.runbook) }),
    confidence: first.confidence,
    transient: findings.every((finding) => finding.transient),
    count: sum(findings.map((finding) => finding.count)),
    jobs: [...new Set(group.map(({ job }) => job))],
    ...buildDrift(findings, clean),
    fingerprint: clean.name(first.fingerprint),
    ...(tests.length > 0 && { tests }),
    ...(step !== undefined && { step: clean.name(step) }),
    ...buildFailures(findings, clean),
    ...buildCommands(findings, quoting),
    ...(first.custom && { custom: true }),
    ...(findings.every(({ routine }) => routine) && { routine: true }),
    ...buildLocation(location, clean),
    evidence: bestEvidence(group, clean),
  }
}

function testsOf(group: Occurrences): string[] {
  return [...new Set(group.flatMap(({ finding }) => finding.tests))]
}

/** Each job's best excerpt comes before any job's second. */
function bestEvidence(group: Occurrences, clean: Cleaner): Evidence[] {
  const room = group[0].finding.cause === 'build.compile' ? MAX_COMPILER_EXCERPT : undefined
  return group
    .flatMap(({ job, finding }) => finding.evidence.map((raw, rank) => ({ job, raw, rank })))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_EXCERPTS)
    .map(({ job, raw }) => buildEvidence(raw, job, clean, room))
}

function buildWarnings(warnings: readonly string[], clean: Cleaner): string[] {
  const unique = distinct(warnings)
  return [
    ...unique.slice(0, MAX_WARNINGS).map((warning) => clean.prose(warning)),
    ...leftOut(unique.length - MAX_WARNINGS, 'warning'),
  ]
}

function testsLeftOut(groups: readonly Occurrences[]): string[] {
  const excess = sum(groups.map((group) => Math.max(0, testsOf(group).length - MAX_TESTS)))
  return leftOut(excess, 'failed test')
}

function leftOut(count: number, noun: string): string[] {
  return count > 0 ? [`The report leaves out ${counted(count, `more ${noun}`)}.`] : []
}
