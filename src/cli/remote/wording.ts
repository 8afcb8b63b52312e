import type { Analysis } from '../../analysis/analyse.js'
import { code } from '../../basics/prose.js'
import type { WorkflowRun } from '../../github/runs.js'
import { withWarnings } from '../../report/clean.js'

/** Adds what a reader must know of the choice of runs. As warnings, they are in every format. */
export function withNotes(analysis: Analysis, notes: readonly string[]): Analysis {
  return { ...analysis, report: withWarnings(analysis.report, notes) }
}

/** "passed", "is still going" or "ended as `cancelled`". */
export function resultOf({ conclusion }: WorkflowRun): string {
  if (conclusion === undefined) return 'is still going'
  if (conclusion === 'action_required') return 'waits for approval'
  return { success: 'passed', failure: 'failed' }[conclusion] ?? `ended as ${code(conclusion)}`
}
