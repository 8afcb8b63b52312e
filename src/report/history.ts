import { code, counted } from '../diagnosis/prose.js'
import { CLEANER } from './clean.js'
import type { Finding, History, PastRun, Report } from './report.js'

/** Gives the causes their labels, which are cleaned like all else that enters a report. */
export function withHistory(report: Report, historyOf: (cause: Finding) => History | undefined): Report {
  const findings = report.findings.map((finding) => {
    const history = finding.role === 'cause' ? historyOf(finding) : undefined
    return history ? { ...finding, history: cleaned(history) } : finding
  })
  return { ...report, findings }
}

function cleaned({ label, runs, base }: History): History {
  return {
    label,
    runs: runs.map((run) => ({ ...run, url: CLEANER.line(run.url) })),
    ...(base && { base: { ...base, branch: CLEANER.name(base.branch) } }),
  }
}

/** The label and its grounds, to be followed by the runs that show it. */
export function historyLine({ label, runs, base }: History): string {
  if (!base) return 'Flaky: the same commit passed on another attempt'
  const branch = code(base.branch)
  const share = `${runs.length} of the last ${counted(base.runCount, 'run')}`
  switch (label) {
    case 'new':
      return `New in this change: not seen in the last ${counted(base.runCount, 'run')} on ${branch}`
    case 'base-failing':
      return `Also failing on the base branch: seen in ${share} on ${branch}, the latest included`
    case 'flaky':
      return `Flaky: it comes and goes on ${branch}, in ${share}`
  }
}

export function nameOfRun({ id, attempt }: PastRun, { base }: History): string {
  return base ? `run ${id}` : `attempt ${attempt}`
}
