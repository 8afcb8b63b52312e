import { namesItsSubject } from '../../rules/match.js'
import { isCustom, type Suspect } from '../judge/suspect.js'
import type { Group } from './story.js'

const NEARBY_RECORDS = 40

/** The lead is the suspect nearest to where the job stopped, but of several the first often tells most. */
export function inTellingOrder(lead: Suspect, suspects: readonly Suspect[]): Group {
  const inOrder = suspects.toSorted(
    (a, b) => Number(a.log !== lead.log) - Number(b.log !== lead.log) || a.start - b.start,
  )
  const first = inOrder.find((each) => tellsAsMuch(each, lead)) ?? lead
  const others = inOrder.filter((each) => each !== first)
  return [first, ...others.filter(({ failure }) => failure), ...others.filter(({ failure }) => !failure)]
}

function tellsAsMuch(earlier: Suspect, lead: Suspect): boolean {
  const { failure, sighting } = lead
  if (isCustom(lead)) return earlier === lead
  if (lead.cause === 'auth.teardown-loop') return true
  if (failure) {
    const isCrash = failure.kind === 'crash' || failure.kind === 'trace'
    return (
      !isCrash && earlier.failure?.kind === failure.kind && (earlier.failure.message !== '' || failure.message === '')
    )
  }
  if (!sighting) return lead.alarm === 4 || earlier.end >= lead.start - NEARBY_RECORDS
  const isMoreTelling =
    earlier.sighting !== undefined && namesItsSubject(earlier.sighting.match) && !namesItsSubject(sighting.match)
  return isMoreTelling && !earlier.sighting.isWarning && Math.abs(earlier.start - lead.start) <= NEARBY_RECORDS
}
