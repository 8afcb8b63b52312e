import { linesAboveHunk } from '../basics/hunks.js'
import { code, listed } from '../basics/prose.js'
import type { ChangedFile } from '../github/diffs.js'

const PROSE_FILE = /\.(?:md|mdx|rst|adoc)$/i
const MOST_FILES_NAMED = 2

/** "This change edits `a` and `b`", to be followed by why that matters. */
export function changeTo(files: readonly ChangedFile[]): string {
  const [{ action } = { action: 'edits' }] = files
  const names = files.map(({ path }) => code(path))
  return `This change ${files.every((file) => file.action === action) ? action : 'touches'} ${listed(names, MOST_FILES_NAMED)}`
}

/** The lines that a patch adds, and for each that it removes the one above, as the new version numbers them. */
export function changedLines(patch: string): number[] {
  const lines: number[] = []
  let next = 1
  for (const row of patch.split('\n')) {
    const above = linesAboveHunk(row)
    if (above) next = above.later + 1
    else if (row.startsWith('+')) lines.push(next++)
    else if (row.startsWith(' ')) next++
    else if (row.startsWith('-')) lines.push(next - 1)
  }
  return lines
}

/** Whether a line that the change adds or removes has a name as a whole word. Documentation does not count. */
export function changeMentions({ path, patch = '' }: ChangedFile, name: string): boolean {
  return !PROSE_FILE.test(path) && patch.split('\n').some((row) => /^[+-]/.test(row) && hasWord(row.slice(1), name))
}

/** Package indexes ignore case, and take `-` and `_` for the same. */
export function hasWord(text: string, word: string): boolean {
  const [within, sought] = [text, word].map((each) => each.toLowerCase().replaceAll('_', '-')) as [string, string]
  for (let at = within.indexOf(sought); at >= 0 && sought !== ''; at = within.indexOf(sought, at + 1)) {
    if (!/[a-z\d-]/.test(within.charAt(at - 1) + within.charAt(at + sought.length))) return true
  }
  return false
}
