import { kindOfName, MAY_TELL, type NameKind } from './names.js'
import { isPlainWord, shapeOf } from './shapes.js'
import type { Span } from './span.js'
import { ARGUMENT_GAP, lineBefore, matchAt, QUOTE, valueAt, valueIn, type Value } from './values.js'

/**
 * How surely what follows a name is its value. After `=` it is. After a `colon` it may be the rest of a message, and
 * after a `loose` link it mostly is.
 */
type Tie = 'bound' | 'colon' | 'loose'

interface Name {
  readonly text: string
  readonly kind: NameKind
  /** What precedes it in its line. */
  readonly before: string
  readonly end: number
}

const REACH = 100
const NAME = /[\w.-]+/g
const sticky = (source: string): RegExp => new RegExp(source, 'iy')

// What may stand between a name and its value. The first that fits is taken.
const LINKS = {
  // A name and a value that are each a field: a container's variable, an XML setting, a pair of options.
  pair: sticky(
    String.raw`${QUOTE}?(?:</\w{1,20}>\s{0,80}<|,?[ \t]{0,8}\n[^\n]{0,80}?|[\s,]{1,80}-{0,2}| type=\S{1,20} )${QUOTE}?(?:(?:parameter|default|secret-)?value|(?<=[<-])string|secret-string)(?:${QUOTE}? ?[:=] ?|>|(?<=-\w{1,8}) )`,
  ),
  element: sticky(String.raw`${QUOTE}?(?: [^<>\n]{1,80})?>(?:<!\[CDATA\[|\s{0,40})(?=[^<\n]{1,200}\s{0,9}</)`),
  equals: sticky(
    String.raw`(?:${QUOTE}?\]?|: \w{1,9}(?= ))[ \t]{0,40}(?:=>|[:?]=|=(?!=)|%3D)(?:[ \t]{1,40}(?!\w{1,40}=[^=\s]))?`,
  ),
  below: sticky(String.raw`:[ \t]{0,8}[\r\n] {1,40}(?:- )?`),
  colon: sticky(String.raw`(?:${QUOTE}\]?)?[ \t]{0,40}:(?!:)[ \t]{0,40}`),
  call: sticky(String.raw` ?\((?=${QUOTE})`),
  phrase: sticky(
    String.raw`${QUOTE}?(?: (?:is|was|set to|provided|used|value)\b:?| (?:for|of) [^\s:]{1,60}(?: [^\s:]{1,60})?(?::| is)| {1,40}(?:\||-?->|│)) {1,40}`,
  ),
  gap: sticky(String.raw`${ARGUMENT_GAP}(?!-)|\t{1,8}`),
}
type Link = keyof typeof LINKS

// These make `name value` a setting: a command that sets one, a Dockerfile, a line of .netrc.
const SETTER =
  /\b(?:config(?:ure)?(?:\W{1,8}(?:set|add))?|(?:npm|yarn) set|setx|setenv|ENV|set -\w{1,3}|(?:machine|login) \S{1,24})(?: --[a-z]{1,9})?(?:[ \\"',]{1,12}| \/\/\S{1,80}:)$/
// A parser's token, or the user in `https://ci-token:…@host`, whose value would take in the host.
const NOT_A_NAME = /(?:unexpected |:\/\/)$/i
const BLOCK_SCALAR = /^[|>][+\d-]{0,2}$/
const CODE = /^[A-Za-z_][a-z_.]*(?:[A-Z][a-z.]+)*[([](?:\\*["']|[\w.]*[)\],]*$)/
const OBJECT_NAME = /^(?:[a-z\d]+(?:[./-][a-z\d]+)+|[a-z]+(?:Password|Token|Key)|[A-Z]+(?:_[A-Z]+)+)$/
const REST_OF_LINE = /[^\r\n]{0,200}/y

export const NAME_PATTERNS = { NAME, SETTER, ...LINKS }

/** Finds the values of names such as `DB_PASSWORD` or `--api-key`, and passes over messages about them. */
export function findNamedValues(text: string): Span[] {
  const secrets: Span[] = []
  for (const match of text.matchAll(NAME)) {
    // Reading a secret again for each name inside it would take quadratic time.
    if (match.index < (secrets.at(-1)?.end ?? 0) || !MAY_TELL.test(match[0])) continue
    const name = nameOf(text, match)
    const secret = name && secretAfter(text, name)
    if (secret) secrets.push(secret)
  }
  return secrets
}

function nameOf(text: string, match: RegExpExecArray): Name | undefined {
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

function secretAfter(text: string, name: Name): Span | undefined {
  for (const [link, pattern] of Object.entries(LINKS) as [Link, RegExp][]) {
    const between = matchAt(pattern, text, name.end)
    if (between === undefined) continue
    const start = name.end + between.length
    const value = between.includes('>') && link === 'element' ? elementAt(text, start) : valueAt(text, start)
    if (link === 'colon' || link === 'pair') {
      if (BLOCK_SCALAR.test(value.text)) return name.kind === 'hint' ? undefined : blockAfter(text, value.end)
    }
    if (value.isQuoted || !isCode(value, name)) return secretOf(text, name, tieOf(link, between, name, value), value)
    return undefined
  }
  return undefined
}

function tieOf(link: Link, between: string, name: Name, value: Value): Tie | undefined {
  if (link === 'pair' || link === 'element' || link === 'equals') return 'bound'
  // Without a space it may be an image's tag, a host's port or a line's number.
  if (link === 'colon') return between === ':' && !value.isQuoted && name.kind !== 'password' ? 'loose' : 'colon'
  if (link === 'gap' && /^[\w.-]+=[^=]/.test(value.text)) return undefined
  if (link === 'gap' && (name.text.startsWith('-') || SETTER.test(name.before))) return 'bound'
  if (link === 'gap' && name.kind === 'password' && name.before.trim() === '' && !between.includes(',')) return 'colon'
  // "key 3B4FE6ACC0B21F32" and "secret 'a1b2c3d4'" say which one is meant.
  return /^(?:keys?|secrets|auth|pin)$/i.test(name.text) ? undefined : 'loose'
}

function secretOf(text: string, name: Name, tie: Tie | undefined, value: Value): Span | undefined {
  const shape = shapeOf(value.text)
  const isPassword = name.kind === 'password'
  if (tie === undefined || shape === 'none' || (!isPassword && value.text.length < 4)) return undefined

  const rest = value.isQuoted ? '' : (matchAt(REST_OF_LINE, text, value.end) ?? '')
  const isField = /^[\s-]*$/.test(name.before)
  const isPhrase = value.text.includes(' ')
  if (isPhrase && (tie !== 'bound' || !isPassword) && isMessage(value.text)) return undefined
  if (shape === 'opaque') return isPhrase && name.kind === 'hint' ? undefined : value
  // The next link in a chain of errors.
  if (name.kind === 'hint' || (tie !== 'bound' && !value.isQuoted && value.text.endsWith(':'))) return undefined
  if (tie === 'loose') {
    const isSaid = value.isQuoted && /password$|phrase$/i.test(name.text) && !/["'`]$/.test(name.before)
    return isPassword && (shape === 'numbered' || isSaid) ? value : undefined
  }
  // Kubernetes and its kin call the object that holds a secret by the same word.
  if (/^-*(?:secret|credentials?)$|pull.?secret|existing/i.test(name.text) && OBJECT_NAME.test(value.text))
    return undefined
  if (tie === 'bound') return isPassword || !/^\d{1,6}$/.test(value.text) ? value : undefined

  const inProse = /[A-Za-z] $/.test(name.before) && /^[A-Za-z][a-z]*$|^\w+ key$/.test(name.text)
  if ((inProse && !isPassword) || /^\d{1,3}$/.test(value.text)) return undefined
  if (shape === 'numbered' && isPassword) return value
  const opensSentence = inProse ? /^,? \S/.test(rest) : /^,? (?![\w-]+[:=]|#)\S/.test(rest)
  if (!opensSentence) return value
  // A pass phrase needs no quotes in YAML.
  const isPassPhrase = isField && isPassword && /^[a-z ]+$/.test(rest) && !isMessage(rest)
  return isPassPhrase ? { start: value.start, end: value.end + rest.trimEnd().length } : undefined
}

function isMessage(text: string): boolean {
  return text.split(/[^A-Za-z']+/).some(isPlainWord)
}

/** A traceback quotes source, in which a value is a call or another name for the same thing. */
function isCode({ text }: Value, name: Name): boolean {
  return CODE.test(text) || text.replace(/\]$/, '').toLowerCase() === name.text.replace(/^-+/, '').toLowerCase()
}

function elementAt(text: string, start: number): Value {
  const content = text.slice(start, text.indexOf('<', start))
  return { ...valueIn(text, start, start + content.replace(/\]\]>$/, '').trimEnd().length), isQuoted: true }
}

const FIRST_OF_BLOCK = /[ \t]{0,8}[\r\n] {1,80}(?=\S)/y
const NEXT_OF_BLOCK = /[\r\n]{1,4}( *)[^\r\n]*/y

/** The lines of a YAML block scalar, which are those indented as far as its first. */
function blockAfter(text: string, position: number): Span | undefined {
  const lead = matchAt(FIRST_OF_BLOCK, text, position)
  if (lead === undefined) return undefined
  const indent = lead.length - lead.search(/[\r\n]/) - 1
  const start = position + lead.length
  let end = start
  NEXT_OF_BLOCK.lastIndex = start - indent - 1
  for (let line; (line = NEXT_OF_BLOCK.exec(text)) && (line[1]?.length ?? 0) >= indent;) end = NEXT_OF_BLOCK.lastIndex
  return { start, end: start + text.slice(start, end).trimEnd().length }
}
