/* eslint-disable no-control-regex -- finding control characters is this file's job */

const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/g
const TERMINAL_STRING = /\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/g
const SHORT_ESCAPE = /\x1b[ -/]*[0-~]/g
const LINE_BREAK = /\r\n?|[\u2028\u2029]/g
// Zero-width and bidirectional characters hide or reorder text; lone surrogates cannot be encoded.
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu

/** Keeps what a reader can see, with tabs and `\n`. */
export function visible(text: string): string {
  return text
    .replace(CONTROL_SEQUENCE, '')
    .replace(TERMINAL_STRING, '')
    .replace(SHORT_ESCAPE, '')
    .replace(LINE_BREAK, '\n')
    .replace(UNSEEN, '')
}

/** Makes untrusted text safe to print. A runner obeys `::command` at the start of a line and `##[command]` anywhere. */
export function inert(text: string): string {
  return visible(text)
    .replaceAll('##[', '## [')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
}
