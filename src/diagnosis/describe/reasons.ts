import type { Reason } from '../judge/roles.js'
import { placeOf } from './evidence.js'
import { code, counted, distinct, listed } from '../prose.js'
import type { Group } from './story.js'

const MOVED_ON: Record<string, string> = {
  'k8s.failed-scheduling': 'Every one of those pods was scheduled afterwards.',
  'k8s.failed-mount': 'The pods started afterwards.',
  'k8s.admission': 'The pods were created afterwards.',
}

/** A sentence on why a finding has its role. */
export function explainRole(reason: Reason, group: Group): string | undefined {
  const { step } = placeOf(group[0])
  const inStep = step === undefined ? '' : ` in ${code(step)}`
  switch (reason) {
    case 'stopped-the-job':
      return step === undefined || group[0].sighting?.event
        ? undefined
        : `It is the gravest error before ${code(step)} stopped.`
    case 'explains-symptom':
      return 'That accounts for where the job stopped.'
    case 'symptom':
      return `The job stopped here${inStep}, but only because of the cause above.`
    case 'relay':
      return 'The log blames this step, but it only passes on the failure of an earlier one.'
    case 'after-the-cause':
      return `It came${inStep} after the cause above, and most likely follows from it.`
    case 'moved-on':
      return MOVED_ON[group[0].cause] ?? 'The pods got past it afterwards.'
    case 'stopped-recurring':
      return 'It had long stopped recurring when the events were listed.'
    case 'being-stopped':
      return 'It came as the pods were being stopped.'
    case 'passed-on-retry':
      return 'It passed when it was run again.'
    case 'removed-later':
      return 'A later attempt succeeded.'
    case 'also-when-passing':
      return 'The job prints this when it passes too.'
    case 'came-up':
      return 'The service came up right afterwards.'
    case 'retried':
      return `It was retried${inStep}, and the job went on.`
    case 'passed-test':
      return passedTests(group)
    case 'passed-step':
      return `It was printed${inStep || ' by a step'}, which passed.`
    case 'passed-job':
      return 'Nothing shows that it stopped the job.'
    case 'unrelated':
      return 'Nothing ties it to where the job stopped.'
  }
}

function passedTests(group: Group): string {
  const names = distinct(
    group.map(({ scopes }) => scopes.find(({ kind, name }) => kind === 'test' && name !== '')?.name),
  )
  if (names.length === 0) return 'It was printed by tests that passed.'
  return `It was printed by ${counted(names.length, 'test')} that passed: ${listed(names.map(code))}.`
}
