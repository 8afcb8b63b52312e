/** What it takes, besides its name, to tell a test from its namesakes and to run it alone. As the log spells it. */
export interface TestAddress {
  /** Where it is declared, which need not be where it failed. */
  readonly file?: string | undefined
  readonly line?: number | undefined
  /** What it ran in: a Go package, a Gradle task, a Cargo target. */
  readonly unit?: string | undefined
  /** What the runner's filter knows it by, where that is not its name. */
  readonly selector?: string | undefined
  /** The suites or tests around it that its name leaves out, outermost first. */
  readonly parents?: readonly string[] | undefined
  /** It may be part of a parent's own code, and so run only if that does. */
  readonly needsParent?: boolean | undefined
}
