// From a line's number in one version of a file to its number in an earlier one.
import { linesAboveHunk } from '../basics/hunks.js'

export type LineMap = (line: number) => number

/** How many neighbours on each side can tell equal lines apart. */
const CONTEXT = 20

/** By the patch from the earlier version to the later. A line that the patch added goes to the one above it. */
export function byPatch(patch: string): LineMap {
  return (line) => {
    let [earlier, later] = [0, 0]
    for (const row of patch.split('\n')) {
      const above = linesAboveHunk(row)
      if (above) {
        if (above.later >= line) break
        ;({ earlier, later } = above)
      } else if (later >= line) break
      else {
        if (/^[- ]/.test(row)) earlier++
        if (/^[+ ]/.test(row)) later++
      }
    }
    return Math.max(1, earlier + line - later)
  }
}

/** By the two versions: the equal line whose neighbours agree best, and of those the nearest. */
export function byText(earlierText: string, laterText: string): LineMap {
  const [earlier, later] = [earlierText.split('\n'), laterText.split('\n')]
  const agreement = (a: number, b: number, step: number): number => {
    let count = 0
    while (count < CONTEXT && earlier[a + step * (count + 1)] === later[b + step * (count + 1)]) count++
    return count
  }
  return (line) => {
    const at = line - 1
    const [best] = earlier
      .flatMap((text, index) =>
        text === later[at] ? { index, score: agreement(index, at, 1) + agreement(index, at, -1) } : [],
      )
      .sort((a, b) => b.score - a.score || Math.abs(a.index - at) - Math.abs(b.index - at))
    return best ? best.index + 1 : Math.min(line, earlier.length)
  }
}
