import type { Shell } from './shell.js'
import type { PlacedFailure, Subject } from './subject.js'

/** How one failure is run again or fixed. Failures whose invocations differ only in `item` share a command. */
export interface Invocation {
  readonly directory: string | undefined
  /** What selects it: a test's name, a pattern for that, or a file. */
  readonly item: string
  readonly command: (items: readonly string[]) => Shell | undefined
}

/** Gives undefined where the log does not say enough for a command that is right. */
export type Template = (failure: PlacedFailure, subject: Subject) => Invocation | undefined

/** By the name that a reader gives its tool. */
export type Templates = Readonly<Partial<Record<string, Template>>>
