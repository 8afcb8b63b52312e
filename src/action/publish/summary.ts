import { summary } from '@actions/core'
import { MIB } from '../../basics/bytes.js'
import { renderMarkdown } from '../../report/markdown.js'
import type { Investigation } from '../../investigation/investigate.js'
import { jobsToExplain, type Scope } from '../../investigation/scope.js'
import type { Step } from '../step.js'

/** GitHub drops a larger summary whole. */
const MAX_SUMMARY_BYTES = MIB

export async function writeSummary(
  { settings, run }: Step,
  { scope, report }: Investigation,
  notes: readonly string[],
): Promise<void> {
  const headline = report.outcome === 'unknown' ? whyUndecided(scope, run) : undefined
  await summary
    .addRaw(
      renderMarkdown(report, {
        maxBytes: MAX_SUMMARY_BYTES,
        notes,
        headline,
        starterRuleFor: settings.config,
        listsDrift: true,
      }),
    )
    .write()
}

function whyUndecided(scope: Scope, { conclusion }: Step['run']): string {
  if (scope.kind !== 'run') return 'This job was cancelled before it could pass or fail.'
  if (jobsToExplain(scope).length > 0) return 'It is not known whether this run failed.'
  if (conclusion?.endsWith('failure')) return "The run failed, but no job is to blame. The run's page may say why."
  return 'No job has failed, but the run is not green: it was cancelled, has not finished or skipped every job.'
}
