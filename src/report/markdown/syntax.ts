import { counted } from '../../basics/prose.js'
import { visible } from '../plain.js'

/** The only kind of address that becomes a link. */
export const WEB_ADDRESS = /^https?:\/\/[!-~]+$/

// Untrusted text becomes Markdown only through this file.

// GitHub finds addresses, mentions, issues, commits, emoji and maths after it has undone escapes. Only code is spared.
const ACTIVE_WORD = /[@$]|#\d|gh-\d|:\/\/|www\.|:[a-z_+-][\w+-]*:|\b(?!\d+\b)[\da-f]{7,40}\b/i
const PUNCTUATED_WORD = /^([("']*)(.+?)([.,;:)"']{0,4})$/
const INLINE_SYNTAX = /[\\`*[\]<>&~|]|(?<![a-z\d])_|_(?![a-z\d])/gi
const PLAIN_LABEL = /^[\w ,.:/()-]{1,120}$/
const BLOCK_SYNTAX = /^(?=[#+=-])|(?=[.)](?: |$))(?<=^\d+)/

interface Piece {
  text: string
  readonly isCode: boolean
}

/** One line of Markdown that shows the text as it is, with `names` as code. */
export function prose(text: string): string {
  return inline(text, (name) => name)
}

function inline(text: string, escapeCode: (name: string) => string): string {
  const pieces: Piece[] = []
  for (const piece of piecesOf(visible(text).replace(/\s+/g, ' ').trim())) {
    const last = pieces.at(-1)
    // Two code spans that touch would be read as one with other delimiters.
    if (last?.isCode === piece.isCode) last.text += piece.text
    else if (piece.text !== '') pieces.push(piece)
  }
  return pieces
    .map((piece) =>
      piece.isCode ? `\`${escapeCode(piece.text.replaceAll('`', "'"))}\`` : piece.text.replace(INLINE_SYNTAX, '\\$&'),
    )
    .join('')
    .replace(BLOCK_SYNTAX, '\\')
}

function piecesOf(line: string): Piece[] {
  return line
    .split(/`([^`]+)`/)
    .flatMap((part, index) =>
      index % 2 === 1 ? { text: part, isCode: true } : part.split(/( )/).flatMap(piecesOfWord),
    )
}

function piecesOfWord(word: string): Piece[] {
  if (!ACTIVE_WORD.test(word)) return [{ text: word, isCode: false }]
  const [, before = '', core = word, after = ''] = PUNCTUATED_WORD.exec(word) ?? []
  return [
    { text: before, isCode: false },
    { text: core, isCode: true },
    { text: after, isCode: false },
  ]
}

/** The label alone when there is no web address to link it to. */
export function link(label: string, url: string | undefined): string {
  return linked(prose(label), url)
}

function linked(markdown: string, url: string | undefined): string {
  if (url === undefined || !WEB_ADDRESS.test(url)) return markdown
  return `[${markdown}](${url.replace(/[()<>\\`|]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)})`
}

export interface Cell {
  readonly text: string
  readonly url?: string | undefined
}

/** A column with nothing in it is left out. */
export function table(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  // A bar ends a cell even in code. Parsers disagree on one behind two backslashes, so a space parts them.
  const escapeBars = (name: string): string => name.replaceAll('\\|', '\\ |').replaceAll('|', '\\|')
  const isUsed = (_: unknown, column: number): boolean => rows.some((row) => row[column]?.text)
  const body = rows.map((row) => row.map(({ text, url }) => linked(inline(text, escapeBars), url)))
  return [headings, headings.map(() => '---'), ...body].map((row) => `| ${row.filter(isUsed).join(' | ')} |`).join('\n')
}

export function codeBlock(lines: readonly string[], language: 'text' | 'yaml' | 'sh' = 'text'): string {
  // GitHub's parser counts a fence only up to 255 backticks, so a longer run would close any fence.
  const text = visible(lines.join('\n')).replace(/(`{40})`+/g, '$1…')
  const longestRun = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length))
  const fence = '`'.repeat(longestRun + 1)
  return `${fence}${language}\n${text}\n${fence}`
}

/** The label is HTML, where nothing can be marked as code. So one that is not plain words gives way to `fallback`. */
export function folded(label: string, blocks: readonly string[], fallback = 'Details'): string[] {
  const isPlain = PLAIN_LABEL.test(label) && !ACTIVE_WORD.test(label)
  return blocks.length > 0 ? [`<details><summary>${isPlain ? label : fallback}</summary>`, ...blocks, '</details>'] : []
}

/** A list of at most `limit` items, which says how many it leaves out. */
export function bullets(items: readonly string[], limit: number, noun: string): string[] {
  const more = items.length - limit
  const shown = more > 0 ? [...items.slice(0, limit), `${counted(more, `more ${noun}`)} not shown`] : items
  return shown.length > 0 ? [shown.map((item) => `- ${item}`).join('\n')] : []
}
