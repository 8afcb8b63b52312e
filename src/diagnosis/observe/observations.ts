import type { Excerpt } from '../../records/excerpt.js'
import type { Outline } from '../../structure/outline.js'
import type { Scope } from '../../structure/scope.js'
import type { Baseline } from './baseline.js'
import type { Ending } from './endings.js'
import type { Sighting } from './sightings.js'
import type { Timelines } from './timelines.js'
import type { Alarm } from './wording.js'

/** A passage that sounds like an error, though no rule or format knows it. */
export interface Clue {
  readonly excerpt: Excerpt
  /** The index of its last record. */
  readonly end: number
  readonly alarm: Alarm
  readonly scopes: readonly Scope[]
}

/** All that is kept of a log once it has been scanned. */
export interface Observations {
  readonly source: string
  readonly outline: Outline
  readonly sightings: readonly Sighting[]
  readonly clues: readonly Clue[]
  /** What the same job prints when it passes, if that is known, and the error passages that are not in it. */
  readonly baseline: Baseline | undefined
  readonly novelties: readonly Clue[]
  readonly timelines: Timelines
  /** For steps and stages that did not pass. */
  readonly endings: ReadonlyMap<Scope, Ending>
  /** Undefined for a log without a record. */
  readonly ending: Ending | undefined
  /** How much memory it takes, counted in ordinary findings. */
  readonly load: number
  /** The caps that the log ran into. */
  readonly warnings: readonly string[]
}
