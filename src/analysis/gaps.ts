// A verdict that rests on finding nothing must not be given for a log that was not all there.
import { unexplained } from '../diagnosis/describe/findings.js'
import type { JobDiagnosis, JobFinding } from '../diagnosis/finding.js'
import { fingerprintOf } from '../diagnosis/fingerprint.js'
import { isUnnamed } from '../report/report.js'
import type { Reading } from './input-reader.js'

/** What is wrong with a job's own log. `unfinished` is one that was read to its end, which is not the job's. */
export type Gap = 'missing' | 'unread' | 'cut' | 'unfinished'

const TRY_AGAIN = "Open the job's own log, or run this step again once what the warning names is put right."

const TEXTS: Readonly<Record<Gap, Pick<JobFinding, 'title' | 'summary' | 'advice'>>> = {
  missing: {
    title: 'The job failed, and its log has expired or was never stored',
    summary: "GitHub keeps a log only for the repository's retention period, and has none from a runner that was lost.",
    advice: 'Re-run the job to get a new log.',
  },
  unread: {
    title: 'The job failed, and its log could not be read',
    summary: 'A warning says why.',
    advice: TRY_AGAIN,
  },
  cut: {
    title: 'The job failed, and only part of its log could be read',
    summary: 'The log was cut short, so the reason is probably in the part that is missing. A warning says why.',
    advice: TRY_AGAIN,
  },
  unfinished: {
    title: 'The job failed, and its log is cut off before the failure',
    summary: 'The stored log is incomplete, as it is when a runner is lost before it has sent the rest.',
    advice: "Look at the job's page for a note on its runner, and re-run the job to get a whole log.",
  },
}

export function gapIn({ logs, problems }: Reading): Gap | undefined {
  const [log] = logs
  if (log?.saysFailed) return undefined
  if (problems.some(({ isMissing }) => isMissing)) return 'missing'
  if (problems.some(({ leftUnread }) => leftUnread)) return log ? 'cut' : 'unread'
  // A whole log ends with the runner's own step, which passes.
  return log && log.outline.steps.at(-1)?.outcome !== 'passed' ? 'unfinished' : undefined
}

/** Qualifies a verdict that no rule names. One that found nothing, or only where reading stopped, is replaced. */
export function withGap(diagnosis: JobDiagnosis, gap: Gap | undefined): JobDiagnosis {
  const [verdict, ...others] = diagnosis.findings
  if (gap === undefined || verdict?.role !== 'cause' || !isUnnamed(verdict)) return diagnosis
  const isVoid = verdict.evidence.length === 0 || (gap === 'cut' && verdict.rule === 'fallback.last-words')
  const finding = isVoid
    ? { ...unexplained(false), ...TEXTS[gap], fingerprint: fingerprintOf(['unknown', gap]) }
    : { ...verdict, summary: `${TEXTS[gap].title}, so this may not be the reason. ${verdict.summary}` }
  return { ...diagnosis, findings: [finding, ...others] }
}
