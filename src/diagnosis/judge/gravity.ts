import { hasPassed } from '../../structure/outline.js'
import type { JobLog } from '../job-log.js'
import type { Observations } from '../observe/observations.js'
import { saysFailed, standsAlone } from './lead.js'
import { suspectsIn } from './suspects.js'
import { weighAlone } from './weight.js'

// Each is more than any suspect weighs.
const RANK = { standsAlone: 2000, saysFailed: 1000, hasEvents: 500 }

/** How much a verdict would lose with a log, going by that log alone. 0 when nothing in it could be reported. */
export function gravityOf(observations: Observations): number {
  const log: JobLog = { ...observations, isOwnLog: false, url: undefined, reportedSteps: [] }
  const suspects = suspectsIn(log, [log])
  const open = suspects.filter((suspect) => !suspect.acquittal && !suspect.isLastWord && !hasPassed(suspect))
  const rank =
    (open.some(standsAlone) ? RANK.standsAlone : 0) +
    (saysFailed(log) ? RANK.saysFailed : 0) +
    // An event that is harmless itself may show that one in another file was overcome.
    (log.timelines.isEmpty ? 0 : RANK.hasEvents)
  const isWorthAMention = log.outline.outcome === 'passed' || suspects.some(({ isLastWord }) => !isLastWord)
  return rank + open.reduce((most, suspect) => Math.max(most, weighAlone(suspect)), Number(isWorthAMention))
}
