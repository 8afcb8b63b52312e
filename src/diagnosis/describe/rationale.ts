import type { Ruling } from '../judge/roles.js'
import { isCustom, type Suspect } from '../judge/suspect.js'
import { distanceOf, isFollowedBySuccess, weigh, weighAlone } from '../judge/weight.js'
import { counted } from '../prose.js'

/** The reason for a ruling, and what went into its suspect's weight. */
export function rationaleOf({ suspect, reason }: Ruling): string {
  const weight = Math.round(weigh(suspect))
  const lostToPlace = Math.round(weighAlone(suspect)) - weight
  const factors = [
    ...kindsOf(suspect),
    suspect.sighting?.event ? 'a Kubernetes event' : `${counted(distanceOf(suspect), 'line')} before its step stopped`,
    suspect.sighting?.isWarning && 'worded as a warning',
    !suspect.sighting?.event && isFollowedBySuccess(suspect) && 'followed by a success',
    lostToPlace > 0 && `${lostToPlace} less for not being in the first step that failed`,
  ]
  return `Reason: ${reason}. Weight ${weight}: ${factors.filter(Boolean).join(', ')}.`
}

function kindsOf(suspect: Suspect): string[] {
  const { failure, sighting, isLastWord } = suspect
  const kinds = [
    ...(failure ? [`a reported ${failure.kind} failure`] : []),
    ...(sighting ? [`a ${isCustom(suspect) ? 'custom ' : ''}rule of strength ${sighting.match.rule.strength}`] : []),
  ]
  return kinds.length > 0 ? kinds : [isLastWord ? "a step's last words" : 'text that sounds like an error']
}
