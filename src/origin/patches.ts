import { linesAboveHunk } from '../basics/hunks.js'
import { code, listed } from '../basics/prose.js'
import type { ChangedFile } from '../github/diffs.js'

const PROSE_FILE = /\.(?:md|mdx|rst|adoc)$/i
const MAX_FILES_NAMED = 2

/** Every cause asks about the same patches. */
const changedWords = new WeakMap<ChangedFile, Words>()

/** "This change edits `a` and `b`", to be followed by why that matters. */
export function changeTo(files: readonly ChangedFile[]): string {
  const [{ action } = { action: 'edits' }] = files
  const names = files.map(({ path }) => code(path))
  return `This change ${files.every((file) => file.action === action) ? action : 'touches'} ${listed(names, MAX_FILES_NAMED)}`
}

/** The lines that a patch adds, as the new version numbers them. What it only removes lies halfway between two. */
export function changedLines(patch: string): number[] {
  const lines: number[] = []
  let next = 1
  for (const row of patch.split('\n')) {
    const above = linesAboveHunk(row)
    if (above) next = above.later + 1
    else if (row.startsWith(' ')) next++
    else if (row.startsWith('-') && lines.at(-1) !== next - 0.5) lines.push(next - 0.5)
    else if (row.startsWith('+')) {
      if (lines.at(-1) === next - 0.5) lines.pop()
      lines.push(next++)
    }
  }
  return lines
}

/** Whether a line that the change adds or removes has a name. Documentation does not count. */
export function changeMentions(file: ChangedFile, name: Words): boolean {
  const words = changedWords.get(file) ?? new Words(changedText(file))
  changedWords.set(file, words)
  return words.includes(name)
}

function changedText({ path, patch = '' }: ChangedFile): string {
  return PROSE_FILE.test(path) ? '' : (patch.match(/(?<=^[+-]).*/gm)?.join('\n') ?? '')
}

/** A text in which whole words are looked up. Package indexes ignore case, and take `-` and `_` for the same. */
export class Words {
  private readonly text: string
  private readonly all: ReadonlySet<string>

  constructor(text: string) {
    this.text = text.toLowerCase().replaceAll('_', '-')
    this.all = new Set(this.text.match(/[a-z\d-]+/g))
  }

  includes(name: Words): boolean {
    for (const word of name.all) if (!this.all.has(word)) return false
    return name.all.size > 0 && this.text.includes(name.text)
  }
}
