/** A pattern that matches the text alone, in the regular expressions of JavaScript, RE2, Ruby and PHP. */
export function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}
