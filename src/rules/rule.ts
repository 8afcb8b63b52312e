import type { CauseId } from './causes.js'

/**
 * How much a match says by itself.
 * - `decisive`: hardly ever printed by a job that goes on to pass.
 * - `ordinary`: often fatal, and often survived.
 * - `weak`: common in passing logs, so it counts only where the job stopped.
 * - `symptom`: says that something failed but not why, so another finding may explain it.
 */
export const STRENGTHS = ['decisive', 'ordinary', 'weak', 'symptom'] as const
export type Strength = (typeof STRENGTHS)[number]

/** What a rule needs of a regular expression, so that another engine can stand in for the built-in one. */
export interface Pattern {
  readonly source: string
  test(text: string): boolean
  exec(text: string): { readonly 0: string; readonly groups?: Readonly<Record<string, string | undefined>> } | null
}

/** A line, alone or with the title that it must give. */
export type Example = string | readonly [line: string, title: string]

/** One kind of message that tools print, and what it means. */
export interface Rule {
  /** Stable: reports and config files name it. */
  readonly id: string
  readonly cause: CauseId
  readonly strength: Strength
  /** Every line that a pattern matches must hold one of these, in any case. With none, all lines are tried. */
  readonly keywords: readonly string[]
  /** Named groups become captures. Unless a group gives them, `host` is an address on the line, and `line` the line. */
  readonly patterns: readonly Pattern[]
  /** Vetoes a match. */
  readonly unless?: Pattern
  /**
   * The first whose `{captures}` are all there is used, so the last has none. Those captures also tell findings apart.
   * A rule that knows only that a wait ran out has none, and the cause `unknown`: the error itself is its title.
   */
  readonly titles: readonly string[]
  /** Their named groups are captures too, for the title alone. They are tried on the lines around the match. */
  readonly details?: readonly RegExp[]
  /** What the message means, in a sentence. */
  readonly meaning: string
  readonly advice: string
  /** Advice for the tool whose sign is in the lines around the match, in place of the general one. */
  readonly adviceByTool?: readonly (readonly [sign: RegExp, advice: string])[]
  /** A re-run with no change is likely to pass. */
  readonly transient?: boolean
  /** It comes from a config file, so it outranks what is built in, and circumstances do not reword it. */
  readonly isCustom?: boolean
  readonly examples: {
    /** Lines for which this rule, of all rules, is the answer. */
    readonly match: readonly Example[]
    /** Lines that look alike, and that it must leave alone. */
    readonly ignore: readonly string[]
  }
}
