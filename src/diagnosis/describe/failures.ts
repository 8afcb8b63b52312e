import type { Failure } from '../../structure/failure.js'
import type { Candidate, Group } from '../candidate.js'
import type { ListedFailure } from '../finding.js'
import type { Locator } from '../locations.js'

/** Each failed test and diagnostic of a finding, with its own reason and place. */
export function failuresOf(group: Group, locator: Locator): ListedFailure[] {
  return group.flatMap((candidate) =>
    candidate.kind === 'trace' ? [] : candidate.failures.map((failure) => listed(failure, candidate, locator)),
  )
}

function listed(
  { name, message, locations, excerpt }: Failure,
  { directory }: Candidate,
  locator: Locator,
): ListedFailure {
  return {
    name: name || undefined,
    message,
    location: locator.locate(locations, directory),
    context: excerpt.context ?? excerpt.lines,
  }
}
