import type { Span } from './span.js'

// Only the end of a name is matched, so DB_PASSWORD counts and `passwordFile` and `secretName` do not.
// PWD is also the working directory.
const PASSWORD = String.raw`pass(?:word|wd|phrase)|[_-]pass|pwd(?![=:] ?(?:/|[a-z]:\\))`
const KEY = String.raw`(?:api|access|account|app|auth|client|encryption|license|master|private|secret|signing|storage|subscription)[_-]?key`
const OTHER = String.raw`secret|token|credentials?|${KEY}|key[_-](?:data|base)|tls\.key|_auth|(?<=["'])auth(?=\\{0,8}["'])`
const NAME = `(?:(?<password>${PASSWORD})|${OTHER})`
const QUOTE = String.raw`\\{0,8}["'\`]`
// In `https://ci-token:…@host` the value would take in the host.
const NOT_URL_USER = String.raw`(?<!://[\w-]{1,32})`

// Each pattern ends where a value begins.
const ASSIGNMENT = new RegExp(
  String.raw`${NAME}${NOT_URL_USER}(?<separator>(?:${QUOTE}\]?)?[ \t]{0,32}(?:=>|:=|=(?!=)|:(?!:))[ \t]{0,32})`,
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

/** Those that search the whole text. */
export const NAME_PATTERNS = { ASSIGNMENT, FLAG, CONTAINER_VARIABLE }

const ALREADY_MASKED = /^(?:\*+|\[(?:redacted|masked|secure)\]|<[\w -]+>)$/i
// A variable, a format verb, or the start of a block: the value itself is elsewhere.
const REFERENCE = /^(?:\$[A-Z_]+|\$\{[\w:-]+\}?|\$\{\{.*|\$\(\w*\)?|%\w|[|>{[(][-\]}]?)$/
const PLAIN_WORDS = new Set(
  `true false yes no none null nil undefined empty unset read write str string await
  missing required expired invalid incorrect revoked denied rejected failed error unauthorized forbidden authentication
  is not must via or and flag option`.split(/\s+/),
)
const WORD = /^(?:[A-Za-z][a-z]{0,15}\d?:?|\d{3})$/
const CALL = /^[A-Za-z_][\w.]*[([]/

interface Value extends Span {
  readonly quoted: boolean
}

/** Finds what is assigned to a name such as `password` or `api_key`, and passes over messages about them. */
export function findAssignedSecrets(text: string): Span[] {
  return Object.values(NAME_PATTERNS).flatMap((name) => secretsAfter(text, name))
}

function secretsAfter(text: string, name: RegExp): Span[] {
  const secrets: Span[] = []
  for (const match of text.matchAll(name)) {
    const position = match.index + match[0].length
    // Reading a secret again for each name inside it would take quadratic time.
    if (position < (secrets.at(-1)?.end ?? 0)) continue
    const value = valueAt(text, position)
    if (isSecret(text, value, match)) secrets.push(value)
  }
  return secrets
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
  if (value === '' || ALREADY_MASKED.test(value) || REFERENCE.test(value)) return false
  if (PLAIN_WORDS.has(value.toLowerCase().replace(/:$/, ''))) return false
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
