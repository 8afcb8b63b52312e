// Which findings a reader is shown, and how much of each.
import { GENERAL_ADVICE, HOW_NAMED } from '../diagnosis/finding.js'
import { driftToPin } from './drift.js'
import { isUnnamed, type CauseId, type Finding, type Report } from './report.js'

/** `line`: its title, with the details folded. `folded`: all of it folded. `hidden`: it is only in the JSON report. */
export type Prominence = 'cause' | 'line' | 'folded' | 'hidden'

/** They are worth knowing of even when they failed nothing. */
const HEADLINE_CLASSES: readonly CauseId[] = ['auth.teardown-loop', 'k8s.failed-scheduling', 'tls.init-failure']
const OF_THE_CODE: readonly CauseId[] = ['build.compile', 'build.lint', 'test.failure']

export function prominenceOf({ role, cause, custom, routine, tests }: Finding): Prominence {
  if (role === 'cause') return 'cause'
  if (custom === true || HEADLINE_CLASSES.includes(cause)) return 'line'
  // A cluster is mostly dumped by a step that passes, and a flaky test lets its step pass.
  const isOfNote = role === 'recovered' && (cause.startsWith('k8s.') || tests !== undefined)
  return routine === true && !isOfNote && role !== 'consequence' ? 'hidden' : 'folded'
}

export function shownAs(prominence: Prominence, { findings }: Report): Finding[] {
  return findings.filter((finding) => prominenceOf(finding) === prominence)
}

/** Whether its title and failures say all that its summary and advice would. */
export function speaksForItself({ role, cause, rule, custom, failures, location }: Finding): boolean {
  const isReported = /\.(?:failure|error|problem)$/.test(rule) && failures !== undefined
  const isPlacedCrash = rule.endsWith('.crash') && location !== undefined
  return role === 'cause' && custom !== true && (isPlacedCrash || (isReported && OF_THE_CODE.includes(cause)))
}

/** Nothing, where the title and the excerpt say as much, or it only tells how the cause's id was found. */
export function summaryToShow(finding: Finding): string {
  const isOfNaming = isUnnamed(finding) && Object.values(HOW_NAMED).includes(finding.summary)
  return speaksForItself(finding) || isOfNaming ? '' : finding.summary
}

/** Whether its title names what lies behind some tests, and so not the tests. */
export function hidesTests({ cause, custom, tests }: Finding): boolean {
  return tests !== undefined && (cause !== 'test.failure' || custom === true || tests.length > 1)
}

/** Nothing, where the advice would fit any failure of its kind or a command does what it says. */
export function adviceToShow(finding: Finding): string {
  const { role, advice, custom, commands = [] } = finding
  if (custom === true || driftToPin(finding)) return advice
  if (role !== 'cause') return prominenceOf(finding) === 'line' ? advice : ''
  const isMoot = speaksForItself(finding) || (isUnnamed(finding) && advice === GENERAL_ADVICE)
  if (isMoot || commands.some(({ purpose }) => purpose === 'fix')) return ''
  // Whether a re-run will help depends on the other causes too, and is said above.
  const isSaid = finding.transient || finding.history !== undefined || finding.origin?.kind === 'change'
  return isSaid ? advice.replace(/^Re-run the \w+\. /, '') : advice
}
