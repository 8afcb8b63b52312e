import type { Excerpt } from '../../records/excerpt.js'
import type { CauseId } from '../../rules/causes.js'
import type { Strength } from '../../rules/rule.js'
import type { Failure } from '../../structure/failure.js'
import type { Scope } from '../../structure/scope.js'
import type { JobLog } from '../job-log.js'
import type { Sighting } from '../observe/sightings.js'
import type { Alarm } from '../observe/wording.js'

/** Something that may have failed the job. With neither a failure nor a sighting, it only sounds bad. */
export interface Suspect {
  readonly log: JobLog
  readonly cause: CauseId
  readonly scopes: readonly Scope[]
  /** The record indexes from its first occurrence to its last. */
  readonly start: number
  readonly end: number
  readonly excerpt: Excerpt
  readonly alarm: Alarm
  readonly failure?: Failure
  /** The match that names its cause. */
  readonly sighting?: Sighting
  /** It is a suspect only for being the last thing that a step said. */
  readonly isLastWord?: boolean
  /** Set when the log itself shows that it came to nothing. */
  readonly acquittal?: Acquittal | undefined
}

export interface Acquittal {
  readonly role: 'recovered' | 'incidental'
  readonly grounds: Grounds
}

export type Grounds =
  | 'moved-on'
  | 'stopped-recurring'
  | 'being-stopped'
  | 'passed-on-retry'
  | 'removed-later'
  | 'came-up'
  | 'also-when-passing'

export function strengthOf({ sighting }: Suspect): Strength | undefined {
  return sighting?.match.rule.strength
}

/** A rule from the config file names it. */
export function isCustom({ sighting }: Pick<Suspect, 'sighting'>): boolean {
  return sighting?.match.rule.isCustom === true
}

/** The innermost step or stage around it that has a name. */
export function stepOf({ scopes }: Pick<Suspect, 'scopes'>): Scope | undefined {
  return scopes.findLast(({ kind, name }) => (kind === 'step' || kind === 'stage') && name !== '')
}

export function isInPassedTest({ scopes }: Suspect): boolean {
  return scopes.some(({ kind, outcome }) => (kind === 'test' || kind === 'suite') && outcome === 'passed')
}

export function overlaps(a: Suspect, b: Suspect): boolean {
  const touches = (x: Excerpt, y: Excerpt): boolean =>
    x.column === undefined ? x.startLine <= y.endLine && y.startLine <= x.endLine : Math.abs(x.index - y.index) <= 1
  return (
    a.log === b.log && stepOf(a) === stepOf(b) && touches(a.sighting?.last ?? a.excerpt, b.sighting?.last ?? b.excerpt)
  )
}
