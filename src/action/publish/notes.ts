// What the action has to say beside the report, as plain text in which `backticks` mark names.
import { code, listed } from '../../basics/prose.js'
import type { Investigation } from '../../investigation/investigate.js'
import { starterRule } from '../../report/starter-rule.js'
import type { Step } from '../step.js'

const MAX_NAMES = 30

const SET_UP_A_JOB =
  'There was nothing to read: a job cannot read its own log while it runs. Save the output to a file, as in ' +
  '`make test 2>&1 | tee test.log` with `shell: bash`, and name the file in the `paths` input. Or move this step to ' +
  'a last job that `needs` this one and has `if: ${{ !cancelled() }}`, where it reads the log by itself.'
const SET_UP_A_RUN =
  'There was nothing to read. Upload the logs as an artifact with `log` in its name, or name them in the ' +
  '`artifacts` or `paths` input.'

/** How to set the step up, when it had nothing to explain a failure with. */
export function setupNotes({ settings }: Step, { scope, report, nothingToRead }: Investigation): string[] {
  if (!nothingToRead) return []
  if (scope.kind !== 'run') return [SET_UP_A_JOB]
  // There were logs, and the warnings say why they could not be read.
  if (report.partial) return []
  return [settings.jobLogs ? SET_UP_A_RUN : `${SET_UP_A_RUN} Or turn \`job-logs\` back on.`]
}

export function noPostFromALeg(post: 'comment' | 'issue'): string {
  return (
    `A matrix leg writes no ${post}, because the legs would overwrite each other. For one ${post} that merges what ` +
    'they all found, upload the file in the `report-path` output as an artifact with `faultmark` in its name, and ' +
    'add a last job that `needs` this one and runs faultmark with `if: ${{ !cancelled() }}`.'
  )
}

/** For the comment, whose reader may never open the summary. */
export function starterRuleNotes({ report }: Investigation): string[] {
  return starterRule(report).length > 0
    ? ["To have this failure named next time, start from the rule in the run's summary."]
    : []
}

export function unreadArtifactNotes({ unreadArtifacts }: Investigation): string[] {
  return [
    ...naming('Artifacts not read, as the `artifacts` input leaves them out', unreadArtifacts.filteredOut),
    ...naming('Artifacts not read, as they come from another job or an earlier attempt', unreadArtifacts.unrelated),
  ]
}

export function allowedFailureNotes({ scope }: Investigation): string[] {
  const allowed = scope.jobs.filter(({ state }) => state === 'allowed').map(({ name }) => name)
  return naming('Jobs that did not pass, which the run allows with `continue-on-error`', allowed)
}

function naming(lead: string, names: readonly string[]): string[] {
  return names.length === 0 ? [] : [`${lead}: ${listed(names.map(code), MAX_NAMES)}.`]
}
