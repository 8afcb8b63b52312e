/** How much of a report is shown. */
export interface Stage {
  /** Causes shown in full. The others are listed with the findings that are not causes. */
  readonly causes: number
  readonly excerpts: boolean
  /** Findings listed by title, and how many of them have folded details. */
  readonly listed: number
  readonly detailed: number
  /** The longest list of jobs or tests. */
  readonly names: number
  readonly warnings: number
}

/** From the fullest to the barest. The verdict's evidence is the last detail to go. */
export const STAGES: readonly Stage[] = [
  { causes: 3, excerpts: true, listed: 30, detailed: 30, names: 5, warnings: 20 },
  { causes: 3, excerpts: true, listed: 30, detailed: 8, names: 5, warnings: 10 },
  { causes: 3, excerpts: true, listed: 15, detailed: 0, names: 3, warnings: 5 },
  { causes: 1, excerpts: true, listed: 8, detailed: 0, names: 3, warnings: 3 },
  { causes: 1, excerpts: true, listed: 0, detailed: 0, names: 1, warnings: 0 },
  { causes: 1, excerpts: false, listed: 0, detailed: 0, names: 1, warnings: 0 },
]
