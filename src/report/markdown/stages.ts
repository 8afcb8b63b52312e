/** How much of a report is shown. */
export interface Stage {
  /** Causes in the table, and how many of them have a section. */
  readonly rows: number
  readonly causes: number
  /** Rows of failed tests or diagnostics, for each finding. */
  readonly failures: number
  /** Excerpts and commands. */
  readonly excerpts: boolean
  /** Other findings listed by title, and how many of them have details. */
  readonly listed: number
  readonly detailed: number
  /** The longest list of jobs or tests. */
  readonly names: number
  readonly warnings: number
}

/** From the fullest to the barest. The verdict's evidence is the last detail to go. */
export const STAGES: readonly Stage[] = [
  { rows: 300, causes: 300, failures: 200, excerpts: true, listed: 30, detailed: 30, names: 5, warnings: 20 },
  { rows: 50, causes: 20, failures: 50, excerpts: true, listed: 30, detailed: 8, names: 5, warnings: 10 },
  { rows: 50, causes: 10, failures: 10, excerpts: true, listed: 15, detailed: 0, names: 3, warnings: 5 },
  { rows: 20, causes: 1, failures: 5, excerpts: true, listed: 8, detailed: 0, names: 3, warnings: 3 },
  { rows: 3, causes: 1, failures: 0, excerpts: true, listed: 0, detailed: 0, names: 1, warnings: 0 },
  { rows: 1, causes: 1, failures: 0, excerpts: false, listed: 0, detailed: 0, names: 1, warnings: 0 },
]
