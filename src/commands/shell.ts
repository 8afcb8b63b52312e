/** Shell text in which every value is quoted. Only `sh` makes it. */
export interface Shell {
  readonly text: string
}

type Part = string | readonly string[] | Shell | undefined

/** Control and invisible characters, what stands for lost or masked text, and what tools take for options or @files. */
const UNFIT = /[\p{C}\p{Zl}\p{Zp}\uFFFD]|\*{3}|^[-@]|^$/u
const PLAIN = /^[\w./:][\w./:,+-]*$/

/**
 * A template tag. Its own text is trusted, and each string that is put into it becomes one word.
 * Gives undefined if a part is missing or cannot be passed safely.
 */
export function sh(literals: TemplateStringsArray, ...parts: readonly Part[]): Shell | undefined {
  const texts = parts.map(textOf)
  if (texts.includes(undefined)) return undefined
  // An empty part takes the space before it along.
  const pieces = literals.map((literal, at) => (texts[at] === '' ? literal.trimEnd() : literal + (texts[at] ?? '')))
  return { text: pieces.join('').trim() }
}

function textOf(part: Part): string | undefined {
  if (part === undefined || (typeof part === 'object' && 'text' in part)) return part?.text
  const values = [part].flat()
  return values.some((value) => UNFIT.test(value)) ? undefined : values.map(quoted).join(' ')
}

function quoted(value: string): string {
  return PLAIN.test(value) ? value : `'${value.replaceAll("'", String.raw`'\''`)}'`
}

/** Matches the whole of a name against any of some patterns. */
export function anyOf(patterns: readonly string[]): string {
  return patterns.length > 1 ? `^(${patterns.join('|')})$` : `^${patterns.join('')}$`
}
