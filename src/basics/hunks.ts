/** The line that opens a hunk of a unified diff. A count that is left out is 1. */
export const HUNK = /^@@ -(?<from>\d+)(?:,(?<fromCount>\d+))? \+(?<to>\d+)(?:,(?<toCount>\d+))? @@/

/** How many lines of each version lie above the hunk that a row opens, if it opens one. */
export function linesAboveHunk(row: string): { earlier: number; later: number } | undefined {
  const { from, fromCount, to, toCount } = HUNK.exec(row)?.groups ?? {}
  // An empty range is given by the line before it.
  const above = (start?: string, count?: string): number => Number(start) - (count === '0' ? 0 : 1)
  return from === undefined ? undefined : { earlier: above(from, fromCount), later: above(to, toCount) }
}
