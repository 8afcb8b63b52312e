import type { CauseId } from './causes.js'

/**
 * How much a match says by itself.
 * - `decisive`: hardly ever printed by a job that goes on to pass.
 * - `ordinary`: often fatal, and often survived.
 * - `weak`: common in passing logs, so it counts only where the job stopped.
 * - `symptom`: says that something failed but not why, so another finding may explain it.
 */
export type Strength = 'decisive' | 'ordinary' | 'weak' | 'symptom'

/** One kind of message that tools print, and what it means. */
export interface Rule {
  /** Stable: reports and config files name it. */
  readonly id: string
  readonly cause: CauseId
  readonly strength: Strength
  /** Every line that a pattern matches must hold one of these, in any case. No other line is tried. */
  readonly keywords: readonly string[]
  /** Named groups become captures. `host` is also taken from an address on the line when no group gives it. */
  readonly patterns: readonly RegExp[]
  /** Vetoes a match. */
  readonly unless?: RegExp
  /** The first whose `{captures}` are all there is used, so the last has none. Those captures also tell findings apart. */
  readonly titles: readonly string[]
  /** What the message means, in a sentence. */
  readonly meaning: string
  readonly advice: string
  /** A re-run with no change is likely to pass. */
  readonly transient?: boolean
  readonly examples: {
    /** Lines for which this rule, of all rules, is the answer. */
    readonly match: readonly string[]
    /** Lines that look alike, and that it must leave alone. */
    readonly ignore: readonly string[]
  }
}
