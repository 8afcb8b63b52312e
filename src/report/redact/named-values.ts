import { valueAfter, type LinkedValue } from './links.js'
import { kindOfName, MAY_TELL, type SecretName } from './names.js'
import { isPlainWord, lookOf } from './shapes.js'
import type { Span } from './span.js'
import { lineBefore, matchAt, type Value } from './values.js'

const REACH = 100
const MAX_NESTED = 8
const NAME = /[\w.-]+/g
// A parser's token, or the user in `https://ci-token:…@host`, whose value would take in the host.
const NOT_A_NAME = /(?:unexpected |:\/\/)$/i
const CODE = /^[A-Z][a-z]+<\w+>|^[A-Za-z_][a-z_.]*(?:[A-Z][a-z.]+)*[([](?:\\*["']|[a-z_][\w.]*[(),\]]|[a-z_.]*$)/
const OBJECT_NAME = /^(?:[a-z\d]+(?:[./-][a-z\d]+)+|[a-z]+(?:Password|Token|Key)|[A-Z]+(?:_[A-Z]+)+)$/
const CACHE_KEY = /^[A-Za-z][a-z]{2,}-[A-Za-z][a-z]+-/
const REST_OF_LINE = /[^\r\n]{0,200}/y

/** Finds the values of names such as `DB_PASSWORD` or `--api-key`, and passes over messages about them. */
export function findNamedValues(text: string): Span[] {
  const secrets: Span[] = []
  let open: Span[] = []
  for (const match of text.matchAll(NAME)) {
    if (match.index < (secrets.at(-1)?.end ?? 0) || !MAY_TELL.test(match[0])) continue
    const name = nameOf(text, match)
    const value = name && valueAfter(text, name)
    if (!value) continue
    // Reading a value again for each name inside it would take quadratic time, so one with many is hidden unread.
    open = [...open.filter(({ end }) => end > value.start), value]
    const secret = open.length > MAX_NESTED ? value : secretOf(text, name, value)
    if (secret) secrets.push(secret)
  }
  return secrets
}

function nameOf(text: string, match: RegExpExecArray): SecretName | undefined {
  const before = lineBefore(text, match.index, REACH)
  let name = match[0].slice(-REACH)
  // Test runners print PASS before a test's name.
  if (NOT_A_NAME.test(before) || (name === 'PASS' && text[match.index + name.length] !== '=')) return undefined
  // "API key" is one name, and so is "cache key".
  const phrase = `${/\b[a-z]+ $/i.exec(before)?.[0] ?? ''}${name}`
  if (/^key$/i.test(name) && kindOfName(phrase) !== 'hint') name = phrase
  const kind = name.endsWith('.') ? undefined : kindOfName(name)
  return kind && { text: name, kind, before, end: match.index + match[0].length }
}

function secretOf(text: string, name: SecretName, value: LinkedValue): Span | undefined {
  const { bond } = value
  const look = lookOf(value.text)
  const isPassword = name.kind === 'password'
  if (look === 'none' || isCode(value, name) || (!isPassword && value.text.length < 4)) return undefined

  const rest = value.isQuoted ? '' : (matchAt(REST_OF_LINE, text, value.end) ?? '')
  const isField = /^[\s-]*$/.test(name.before)
  const isPhrase = value.isQuoted && value.text.includes(' ')
  if (isPhrase && (bond !== 'bound' || !isPassword) && isMessage(value.text)) return undefined
  if (look === 'opaque') return name.kind === 'hint' && (isPhrase || CACHE_KEY.test(value.text)) ? undefined : value
  // The next link in a chain of errors.
  if (name.kind === 'hint' || (bond !== 'bound' && !value.isQuoted && value.text.endsWith(':'))) return undefined
  if (bond === 'loose') {
    const isSaid = value.isQuoted && /password$|phrase$/i.test(name.text) && !/["'`]$/.test(name.before)
    return isPassword && (look === 'numbered' || isSaid) ? value : undefined
  }
  // Kubernetes and its kin call the object that holds a secret by the same word.
  if (/^-*(?:secret|credentials?)$|pull.?secret|existing/i.test(name.text) && OBJECT_NAME.test(value.text))
    return undefined
  if (bond === 'bound') return isPassword || !/^\d{1,6}$/.test(value.text) ? value : undefined

  const inProse = /[A-Za-z] $/.test(name.before) && /^[A-Za-z][a-z]*$|^\w+ key$/.test(name.text)
  if (inProse && !isPassword) return undefined
  if (look === 'numbered' && isPassword) return value
  const opensSentence = inProse ? /^,? \S/.test(rest) : /^,? (?![\w-]+(?:: |=)|#)\S/.test(rest)
  if (!opensSentence) return value
  // A pass phrase needs no quotes in YAML.
  const isPassPhrase = isField && isPassword && /^[a-z ]+$/.test(rest) && !isMessage(rest)
  return isPassPhrase ? { start: value.start, end: value.end + rest.trimEnd().length } : undefined
}

function isMessage(text: string): boolean {
  return text.split(/[^A-Za-z']+/).some(isPlainWord)
}

/** A traceback quotes source, in which a value is a call or another name for the same thing. */
function isCode({ text, isQuoted }: Value, name: SecretName): boolean {
  return !isQuoted && (CODE.test(text) || text.toLowerCase() === name.text.replace(/^-+/, '').toLowerCase())
}
