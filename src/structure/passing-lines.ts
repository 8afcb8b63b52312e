/**
 * How to tell by keywords alone that a line only says that a test has begun, or passed. In a run of such lines no test
 * printed anything, so all but the first and the last are counted without being read.
 */
export interface PassingLines {
  /** In lower case. Such a line holds one of these. */
  readonly starts: readonly string[]
  readonly results: readonly string[]
  /** A result holds all of these too. */
  readonly inResults?: readonly string[]
  /** Several tests may begin in a row. */
  readonly overlap?: boolean
}

export interface PassingLine {
  /** The place of the format that it belongs to. */
  readonly place: number
  readonly of: PassingLines
  readonly isResult: boolean
}

/** Where tests do not overlap, what looks like a second start is the first test's output. */
export function mayHeadOutput(line: PassingLine, after: PassingLine): boolean {
  return !line.isResult && !after.isResult && !line.of.overlap
}

/** The passing lines of some formats. */
export class PassingLineIndex {
  readonly keywords: readonly string[]
  private readonly byMark = new Map<string, PassingLine>()

  constructor(formats: readonly { readonly passing?: readonly PassingLines[] }[]) {
    for (const [place, { passing = [] }] of formats.entries()) {
      for (const of of passing) {
        for (const mark of [...of.starts, ...of.results])
          this.byMark.set(mark, { place, of, isResult: of.results.includes(mark) })
      }
    }
    this.keywords = [...this.byMark].flatMap(([mark, { of }]) => [mark, ...(of.inResults ?? [])])
  }

  /** A line with any other keyword, such as a word of trouble in the test's name, is none. */
  lineWith(words: readonly string[]): PassingLine | undefined {
    const mark = words.find((word) => this.byMark.has(word)) ?? ''
    const line = this.byMark.get(mark)
    if (!line) return undefined
    const marks = line.isResult ? [mark, ...(line.of.inResults ?? [])] : [mark]
    const isPartOfMark = (word: string): boolean => marks.some((each) => each.includes(word.toLowerCase()))
    return marks.every((each) => words.includes(each)) && words.every(isPartOfMark) ? line : undefined
  }
}
