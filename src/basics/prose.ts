// The small parts of a sentence. As in all plain text here, `backticks` mark names.

export function code(name: string): string {
  return `\`${name.replaceAll('`', "'")}\``
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** "a, b and c", or "a, b and 5 more". */
export function listed(items: readonly string[], max = 3): string {
  const shown = items.length > max ? [...items.slice(0, max), `${items.length - max} more`] : [...items]
  const last = shown.pop() ?? ''
  return shown.length > 0 ? `${shown.join(', ')} and ${last}` : last
}

export function uncapitalised(text: string): string {
  return text.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase())
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ')
}

export function asSentence(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}.`
}

export function shortSha(sha: string): string {
  return sha.slice(0, 7)
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}
