import { hasPassed } from '../../structure/outline.js'
import type { JobLog } from '../job-log.js'
import type { Observations } from '../observe/observations.js'
import { saysFailed, standsAlone } from './lead.js'
import { suspectsIn } from './suspects.js'
import { weighAlone } from './weight.js'

/** What a verdict would lose with a log, going by that log alone. */
export interface Gravity {
  readonly weight: number
  /** The kinds of trouble in it that could be blamed. There are only as many kinds as there are rules and tools. */
  readonly kinds: readonly string[]
  readonly hasErrors: boolean
}

// Each is more than any suspect weighs.
const RANK = { standsAlone: 2000, saysFailed: 1000, hasEvents: 500 }

export function gravityOf(observations: Observations): Gravity {
  const log: JobLog = { ...observations, isOwnLog: false, url: undefined, reportedSteps: [] }
  const errors = suspectsIn(log, [log]).filter(({ isLastWord }) => !isLastWord)
  const open = errors.filter((suspect) => !suspect.acquittal && !hasPassed(suspect))
  const rank =
    (open.some(standsAlone) ? RANK.standsAlone : 0) +
    (saysFailed(log) ? RANK.saysFailed : 0) +
    // An event that is harmless itself may show that one in another file was overcome.
    (log.timelines.isEmpty ? 0 : RANK.hasEvents)
  const kinds = open.map(({ cause, sighting, failure }) => `${cause} ${sighting?.match.rule.id ?? failure?.tool ?? ''}`)
  return {
    weight: rank + open.reduce((most, suspect) => Math.max(most, weighAlone(suspect)), Number(errors.length > 0)),
    kinds: [...new Set([...kinds, log.outline.outcome])],
    hasErrors: errors.length > 0,
  }
}
