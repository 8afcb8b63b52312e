import { PATH } from '../frames.js'

/** What a form's patterns capture, by the names of their groups. */
export type Captures = Partial<Record<'path' | 'line' | 'severity' | 'message', string>>

export interface Reporter {
  readonly tool: string
  readonly kind: 'compile' | 'lint'
}

/** How one tool prints a diagnostic. Patterns see a line without the labels of whatever relayed it. */
export interface DiagnosticForm extends Reporter {
  /** The headline holds one of these, in any case. */
  readonly keywords: readonly string[]
  /** Without a `severity`, the line's label decides; without either, `defaultSeverity`, or it is an error. */
  readonly headline: RegExp
  /** The label that a headline must have, where its shape alone proves nothing. */
  readonly label?: string
  /** The line that must stand above a run of headlines, most often to name their file. */
  readonly heading?: RegExp
  /** A line that must come within so many records, and captures what the headline lacks. */
  readonly sequel?: { readonly pattern: RegExp; readonly within: number }
  /** Lines just above the headline that belong to it. */
  readonly preamble?: RegExp
  /** Lines below that belong to it, besides source snippets. It spans blank lines only if this matches them. */
  readonly body?: RegExp
  /** How many lines of any shape may come before a snippet's caret. One by default: the source line. */
  readonly linesBeforeCaret?: number
  readonly defaultSeverity?: 'warning'
  /** A line that must come somewhere below, as the headline is also printed when something else has failed. */
  readonly confirmation?: RegExp
  /** An option, echoed earlier in the step, under which the findings that match do not fail it. */
  readonly leniency?: { readonly option: RegExp; readonly findings: RegExp }
  /** The line by which the tool says that its warnings fail the run. */
  readonly strictness?: { readonly keywords: readonly string[]; readonly pattern: RegExp }
  /** Another tool that prints the same form, told by a sign anywhere in the diagnostic. */
  readonly lookalike?: Reporter & { readonly sign: RegExp }
  /** It only says that it would lay the file out otherwise. */
  readonly isOfFormat?: boolean
  /** Words the message, for a tool that prints none. */
  readonly describe?: (captures: Captures) => string
  /** It may pass on another program's error, such as a failed download, so rules must see it. */
  readonly relaysErrors?: boolean
}

/** Flags `file:12: ` whatever the file, but not a stack frame or a logger's `file.go:12]`. */
export const AFTER_LINE_NUMBER = Array.from({ length: 10 }, (_, digit) => `${digit}: `)

export const INDENTED = /^\s+\S/
export const INDENTED_OR_BLANK = /^(?:\s|$)/

export const ANY_FILE = `(?<path>${PATH})`
export const LINE = String.raw`(?<line>\d+)`
export const MESSAGE = '(?<message>.+)'

/** Captures a path with one of the extensions, given as alternatives. Only an absolute one may hold spaces. */
export function file(extensions: string): string {
  const absolute = String.raw`(?:file:\/\/\/?)?(?:[A-Za-z]:[\\/]|\/)[^:'"]{1,300}?`
  return String.raw`(?<path>(?:${absolute}|[^\s:'"]{1,300})\.(?:${extensions}))`
}

/** A template tag for a pattern that is put together from fragments, with backslashes as in a literal. */
export function pattern(strings: TemplateStringsArray, ...fragments: string[]): RegExp {
  return new RegExp(String.raw(strings, ...fragments))
}
