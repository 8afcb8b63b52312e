import { MASK } from './mask.js'

// Only the end of a name is matched, so DB_PASSWORD counts and `passwordFile` and `secretName` do not.
// PWD is also the working directory.
const PASSWORD = String.raw`pass(?:word|wd|phrase)|[_-]pass|pwd(?![=:] ?(?:/|[a-z]:\\))`
const KEY = String.raw`(?:api|access|account|app|auth|client|encryption|license|master|private|secret|signing|storage|subscription)[_-]?key`
const OTHER = String.raw`secret|token|credentials?|${KEY}|key[_-](?:data|base)|tls\.key|_auth|(?<=["'])auth(?=\\{0,8}["'])`
const NAME = `(?:(?<password>${PASSWORD})|${OTHER})`
const QUOTE = String.raw`\\{0,8}["'\`]`

// Each pattern ends where a value begins.
const ASSIGNMENT = new RegExp(
  String.raw`${NAME}(?<separator>(?:${QUOTE}\]?)?[ \t]{0,32}(?:=>|:=|=(?!=)|:(?!:))[ \t]{0,32})`,
  'gi',
)
const FLAG = new RegExp(String.raw`(?<![\w-])--[a-z-]{0,32}?${NAME}(?<separator> |${QUOTE}, ?)(?!-)`, 'gi')
const CONTAINER_VARIABLE = new RegExp(
  String.raw`${NAME}(?:${QUOTE})?(?:, ?|\n[^\n]{0,80}?|\\{1,8}n {0,32})(?:${QUOTE})?value(?<separator>(?:${QUOTE})?: ?)`,
  'gi',
)

const OPENING_QUOTE = new RegExp(String.raw`\[?[bu]?(${QUOTE})(?=\S)`, 'y')
// It runs to a space, a quote, an escaped newline or the next `name=` of a list.
const BARE_VALUE = /(?:(?![&;,][\w.-]{1,40}[=:]|\\{1,8}[nrt"']|[,;.)}]{1,4}(?:[\s"'`]|$))[^\s"'`])+/y

const PLACEHOLDER = /^(?:\*+|\[redacted\]|<[\w -]+>|\$[A-Z_]+|\$\{[\w:-]+\}?|\$\{\{.*|\$\(\w*\)?|%\w|[|>{[(][-\]}]?)$/
const STATE =
  /^(?:true|false|yes|no|not|none|null|nil|undefined|empty|unset|missing|required|expired|invalid|incorrect|revoked|denied|rejected|failed|error|unauthorized|forbidden|authentication|read|write|str|string|is|must|via|or|and|flag|option)[:!]?$/i
const WORD = /^(?:[A-Za-z][a-z]{0,15}\d?:?|\d{3})$/
const CALL = /^[A-Za-z_][\w.]*[([]/

interface Value {
  readonly start: number
  readonly end: number
  readonly quoted: boolean
}

/** Redacts what is assigned to a name such as `password` or `api_key`, and leaves messages about them readable. */
export function redactAssignments(text: string): string {
  return [CONTAINER_VARIABLE, FLAG, ASSIGNMENT].reduce(redactValuesAfter, text)
}

function redactValuesAfter(text: string, name: RegExp): string {
  let result = ''
  let copied = 0
  for (const match of text.matchAll(name)) {
    if (match.index < copied) continue
    const value = valueAt(text, match.index + match[0].length)
    if (!isSecret(text, value, match)) continue
    result += text.slice(copied, value.start) + MASK
    copied = value.end
  }
  return result + text.slice(copied)
}

function valueAt(text: string, position: number): Value {
  OPENING_QUOTE.lastIndex = BARE_VALUE.lastIndex = position
  const quote = OPENING_QUOTE.exec(text)?.[1]
  if (quote === undefined) {
    return { start: position, end: position + (BARE_VALUE.exec(text)?.[0].length ?? 0), quoted: false }
  }
  const start = OPENING_QUOTE.lastIndex
  let end = start
  // A quote with more backslashes than the opening one is part of the value.
  while (end < text.length && text[end] !== '\n' && !(text.startsWith(quote, end) && text[end - 1] !== '\\')) end++
  return { start, end, quoted: true }
}

function isSecret(text: string, { start, end, quoted }: Value, name: RegExpMatchArray): boolean {
  const value = text.slice(start, end)
  const separator = name.groups?.separator ?? ''
  if (value === '' || PLACEHOLDER.test(value) || STATE.test(value)) return false
  if (!quoted && separator.endsWith('= ') && CALL.test(value)) return false
  if (name.groups?.password !== undefined) return true

  // The other names are also ordinary words: "unexpected token: '}'", "fetch token: connection refused".
  if (value.length < 4) return false
  if (quoted || separator.includes('=')) return true
  // An image's tag or a host's port, as in `vault-token:1.2`.
  if (separator === ':') return value.length >= 16
  const opensSentence = WORD.test(value) && /^ \S/.test(text.slice(end, end + 2))
  return !opensSentence
}
