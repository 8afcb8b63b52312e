import { distinctTests } from '../../structure/tests/same-test.js'
import type { Assigned } from '../roles.js'

/** Leaves each test that failed the job in the first candidate that has it. One with nothing else to tell is dropped. */
export function withTestsOnce(assigned: readonly Assigned[]): Assigned[] {
  const isOfTests = ({ role, candidate }: Assigned): boolean => role === 'cause' && candidate.kind === 'test'
  const kept = distinctTests(assigned.filter(isOfTests).flatMap(({ candidate }) => candidate.failures))
  return assigned.flatMap((each) => {
    if (!isOfTests(each)) return each
    const { candidate, relation } = each
    const failures = candidate.failures.flatMap((failure) => kept.get(failure) ?? [])
    const namesACause = relation === 'verdict' || (relation === 'own-failure' && candidate.matches.length > 0)
    if (failures.length === 0) return namesACause ? each : []
    return { ...each, candidate: { ...candidate, failures } }
  })
}
