import { wordSet } from './names.js'

/**
 * What a value looks like by itself.
 * - `none`: a mask, a variable, a path or a word such as `true`, which stands where a secret could.
 * - `words`: words and numbers that a person would read, as in `db-cert` or `AccessDenied`.
 * - `numbered`: a word with digits in it, which may be `hunter2` or `AADSTS700016`.
 * - `opaque`: made up, by a generator or to be hard to guess.
 */
export type Look = 'none' | 'words' | 'numbered' | 'opaque'

const MASKED = /^(?:\W*|[x-]+|[[(<]+(?:redacted|masked|secure|hidden|filtered|sensitive|not set)\b.*|<[\w -]+>?)$/i
// A variable, a format verb or a member of an object: the value itself is elsewhere.
const REFERENCE =
  /^(?:\$(?:env:)?(?:[A-Z_][A-Z_\d]*|[a-z_]+|\d)|\$?\{\{.*|[$#]?\{[\w:?.-]+\}?|\$\(.*|%\w|%\w+%|(?:self|this|config|settings|process\.env|os\.environ|var|local|secrets|env|args|options)\.[\w.]+)$/
const PATH = /^(?:[@<]?(?:~|\.{1,2}|\$\{?[A-Z_]+\}?)?\/[a-z._][a-z\d._-]*(?:[/:]|$)|\/Users\/|[A-Za-z]:[\\/])/
const FILE = /^\S*\.(?:pem|key|crt|pub|p12|pfx|jks|json|ya?ml|toml|txt|env|conf|gpg|asc|gz|tgz|zip|log|xml)(?::\d+)*:?$/
const ADDRESS = /^(?:[a-z][a-z\d+]{1,15}:\/\/|arn:|vault:|error:|sha\d{1,3}[:-]|(?:id|type|src)=)/i

/** Words that say what is wrong with a secret, or that nobody would choose for one. */
const PLAIN_WORDS = wordSet(`true false yes no on off none null nil undefined empty unset read write str string bool int
  number boolean await new missing required expired invalid incorrect wrong revoked denied rejected refused failed error unauthorized
  forbidden unknown unexpected unable cannot can't could timeout eof blank authentication not must should too is was has
  does may will requires needs via or and to for in with when if instead flag option argument parameter value redacted`)

const SEPARATOR = /[\s_./:,=@'()[\]-]+/
const PARTS = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g
const UNSPEAKABLE = /[^aeiouy\d]{6}|[a-z]{21}|q[^ul\d]./i
// Kubernetes makes the suffixes of its names from these.
const NAME_SUFFIX = /(?<=[a-z]{2})(?:-[bcdfghj-np-tv-xz24-9]{5,10}){1,2}$/
const ERROR_NAME =
  /^(?:[A-Za-z.]+(?:Error|Exception)|ERR?_[A-Z_]+|E\d{3,5}|E(?:CONN|NO|TIMED|ACCES|PERM|ADDR|HOST|NET|AI_)[A-Z]*|SQLSTATE\[.*)$/
const QUANTITY = /^\d{1,3}(?:\.\d+)?$|^\d{4}-\d\d-\d\d[T\d:.Z+-]*$|^(?:[\d.]+(?:ms|[hms]))+$/
const VERSION = /^v?\d{1,3}\.\d{1,3}\.\d{1,4}(?:[-+][a-z\d.-]+)?$/
const MIN_OPAQUE_CHARACTERS = 6

export function lookOf(value: string): Look {
  const bare = value.replace(/[:.!?]+$/, '')
  if (
    isPlainWord(bare) ||
    [MASKED, REFERENCE, PATH, FILE, ADDRESS, ERROR_NAME, QUANTITY, VERSION].some((form) => form.test(bare))
  )
    return 'none'
  const segments = bare.replace(NAME_SUFFIX, '').split(SEPARATOR)
  if (segments.filter((segment) => !isReadable(segment)).join('').length >= MIN_OPAQUE_CHARACTERS) return 'opaque'
  return /[A-Za-z]\d|\d[A-Za-z]/.test(bare) ? 'numbered' : 'words'
}

/** Whether it could be a password, and is no mere word. */
export function looksChosen(value: string): boolean {
  return ['opaque', 'numbered'].includes(lookOf(value))
}

/** Whether it is mostly random letters of both cases and digits, as no commit, path or object's name is. */
export function isGenerated(value: string): boolean {
  if (/^[\da-f]{32}$/.test(value)) return true
  if (![/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(value))) return false
  const random = value.split(SEPARATOR).filter((segment) => /[A-Z]/.test(segment) && !isReadable(segment))
  const letters = random.join('')
  const inWords = letters.match(/[A-Z]?[a-z]{4,}|[A-Z]{6,}/g)?.join('') ?? ''
  return letters.length > 0.6 * value.length && inWords.length < 0.5 * letters.length
}

export function isPlainWord(word: string): boolean {
  return PLAIN_WORDS.has(word.toLowerCase())
}

/** Random letters change case too often to make words, and random digits fall in several places. */
function isReadable(segment: string): boolean {
  if (/[^\p{L}\d]/u.test(segment) || /\d{13}/.test(segment)) return false
  const parts = segment.match(PARTS) ?? []
  const numbers = parts.filter((part) => /\d/.test(part)).length
  const short = parts.filter((part) => part.length < 3).length
  const isSpeakable = parts.every((part) => !UNSPEAKABLE.test(part) || /^[A-Z]{6,12}$/.test(part))
  return numbers <= 1 && isSpeakable && (segment.length <= 6 || short <= Math.max(1, segment.length / 7))
}
