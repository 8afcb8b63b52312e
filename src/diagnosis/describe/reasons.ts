import { distinct } from '../../basics/lists.js'
import { code, counted, listed } from '../../basics/prose.js'
import { hasPassed } from '../../structure/region.js'
import type { Candidate, Clearance, Group } from '../candidate.js'
import { decidingCriterion } from '../rank.js'
import type { Assigned } from '../roles.js'
import { Strength, strengthOf } from '../strength.js'
import { stepNameOf } from './step.js'

export const CLEARANCES = {
  passedOnRetry: { role: 'recovered', reason: 'passed on retry', explain: () => 'It passed when it was run again.' },
  cameUp: { role: 'recovered', reason: 'came up later', explain: () => 'The service came up right afterwards.' },
  passedTest: { role: 'incidental', reason: 'in a passed test', explain: passedTests },
  inBaseline: {
    role: 'incidental',
    reason: 'also in the baseline',
    explain: () => 'The job prints this when it passes too.',
  },
  retried: {
    role: 'recovered',
    reason: 'retried',
    isPresumed: true,
    explain: (group) => `It was retried${inStep(group)}, and the job went on.`,
  },
  survived: { role: 'incidental', reason: 'survived', isPresumed: true, explain: () => 'The step went on after it.' },
  passedStep: {
    role: 'incidental',
    reason: 'in a passed step',
    isPresumed: true,
    explain: (group) => `It was printed${inStep(group) || ' by a step'}, which passed.`,
  },
} as const satisfies Record<string, Clearance>

export function isRoutine(candidate: Candidate): boolean {
  const { clearedBy } = candidate
  return clearedBy !== undefined && (hasPassed(candidate) || clearedBy === CLEARANCES.inBaseline)
}

/** A sentence on why a finding has its role. */
export function explainRole({ relation, candidate }: Assigned, group: Group): string | undefined {
  switch (relation) {
    case 'verdict':
    case 'same-failure':
    case 'own-failure':
      return undefined
    case 'symptom':
      return `The job stopped here${inStep(group)}, but only because of the cause above.`
    case 'relay':
      return 'The log blames this step, but it only passes on the failure of an earlier one.'
    case 'later':
      return `It came${inStep(group)} after the cause above, and most likely follows from it.`
    case 'unrelated':
      return candidate.clearedBy?.explain(group) ?? 'Nothing shows that it stopped the job.'
  }
}

/** For `--verbose`. It quotes nothing of a log. */
export function rationaleOf({ candidate, relation }: Assigned, [leader, runnerUp]: readonly Candidate[]): string {
  const what = `Kind: ${candidate.kind}. Strength: ${Strength[strengthOf(candidate)]}.`
  if (candidate.clearedBy && relation === 'unrelated') return `${what} Cleared: ${candidate.clearedBy.reason}.`
  if (!leader) return `${what} Nothing shows that the job failed.`
  if (relation === 'verdict' && leader.explainedBy) return `${what} It explains the candidate that ranked first.`
  if (candidate !== leader)
    return `${what} Ranked below the first by: ${decidingCriterion(leader, candidate) ?? 'order of the files'}.`
  return `${what} ${runnerUp ? `Ranked first by: ${decidingCriterion(leader, runnerUp) ?? 'order of the files'}` : 'The only candidate'}.`
}

function inStep([first]: Group): string {
  const step = stepNameOf(first)
  return step === undefined ? '' : ` in ${code(step)}`
}

function passedTests(group: Group): string {
  const names = distinct(
    group.map(({ regions }) => regions.find(({ kind, name }) => kind === 'test' && name !== '')?.name),
  )
  if (names.length === 0) return 'It was printed by tests that passed.'
  return `It was printed by ${counted(names.length, 'test')} that passed: ${listed(names.map(code))}.`
}
