import { counted } from '../diagnosis/prose.js'
import type { JobDiagnosis } from '../diagnosis/finding.js'
import { cleanLine, cleanName, cleanProse } from './clean.js'
import { buildEvidence } from './evidence.js'
import { groupFindings, type Group } from './group.js'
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
}

const MAX_TITLE = 200
const MAX_PARAGRAPH = 1000
// Above the 256 jobs of a full matrix, so that each keeps its verdict.
const MAX_FINDINGS = 300
const MAX_EXCERPTS = 3
const MAX_TESTS = 200
const MAX_WARNINGS = 100

/** The one door into a report: all text is redacted here, so that no rendering can leak. */
export function buildReport({ run, jobs, warnings, partial }: ReportInput): Report {
  const groups = groupFindings(jobs.map(({ id, diagnosis }) => ({ id, findings: diagnosis.findings })))
  const kept = groups.slice(0, MAX_FINDINGS)
  return {
    tool: 'faultmark',
    version: 1,
    outcome: outcomeOf(jobs, partial),
    partial,
    ...(run && { run: buildRun(run) }),
    jobs: jobs.map(buildJob),
    findings: kept.map(buildFinding),
    warnings: [...buildWarnings(warnings), ...leftOut(groups.length - MAX_FINDINGS, 'finding'), ...testsLeftOut(kept)],
  }
}

function outcomeOf(jobs: readonly DiagnosedJob[], partial: boolean): Outcome {
  const outcomes = new Set(jobs.map((job) => job.diagnosis.outcome))
  if (outcomes.has('failed')) return 'failed'
  return outcomes.has('passed') && !outcomes.has('unknown') && !partial ? 'passed' : 'unknown'
}

function buildRun({ id, attempt, workflow, headSha, url }: Run): Run {
  return { id, attempt, workflow: cleanName(workflow), headSha: cleanName(headSha), url: cleanLine(url) }
}

function buildJob({ id, name, url, diagnosis }: DiagnosedJob): Job {
  return { id, name: cleanName(name), outcome: diagnosis.outcome, ...(url !== undefined && { url: cleanLine(url) }) }
}

function buildFinding(group: Group): Finding {
  const [{ finding: first }] = group
  const findings = group.map(({ finding }) => finding)
  const tests = testsOf(group).slice(0, MAX_TESTS).map(cleanName)
  const location = findings.find((finding) => finding.location)?.location
  return {
    cause: first.cause,
    rule: cleanName(first.rule),
    role: first.role,
    title: cleanProse(first.title, MAX_TITLE),
    summary: cleanProse(first.summary, MAX_PARAGRAPH),
    advice: cleanProse(first.advice, MAX_PARAGRAPH),
    confidence: first.confidence,
    transient: findings.every((finding) => finding.transient),
    count: findings.reduce((sum, finding) => sum + finding.count, 0),
    jobs: [...new Set(group.map(({ job }) => job))],
    fingerprint: cleanName(first.fingerprint),
    ...(tests.length > 0 && { tests }),
    ...(location && { location: { path: cleanName(location.path), line: location.line } }),
    evidence: bestEvidence(group),
  }
}

function testsOf(group: Group): string[] {
  return [...new Set(group.flatMap(({ finding }) => finding.tests))]
}

/** Each job's best excerpt comes before any job's second. */
function bestEvidence(group: Group): Evidence[] {
  return group
    .flatMap(({ job, finding }) => finding.evidence.map((raw, rank) => ({ job, raw, rank })))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_EXCERPTS)
    .map(({ job, raw }) => buildEvidence(raw, job))
}

function buildWarnings(warnings: readonly string[]): string[] {
  const distinct = [...new Set(warnings)]
  return [
    ...distinct.slice(0, MAX_WARNINGS).map((warning) => cleanProse(warning, MAX_PARAGRAPH)),
    ...leftOut(distinct.length - MAX_WARNINGS, 'warning'),
  ]
}

function testsLeftOut(groups: readonly Group[]): string[] {
  const excess = groups.reduce((sum, group) => sum + Math.max(0, testsOf(group).length - MAX_TESTS), 0)
  return leftOut(excess, 'failed test')
}

function leftOut(count: number, noun: string): string[] {
  return count > 0 ? [`The report leaves out ${counted(count, `more ${noun}`)}.`] : []
}
