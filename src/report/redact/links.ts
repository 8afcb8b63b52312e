import type { SecretName } from './names.js'
import { ARGUMENT_GAP, blockAfter, elementAt, matchAt, QUOTE, valueAt, type Value } from './values.js'

/**
 * How surely what follows a name is its value. After `=` it is. After a `colon` it may be the rest of a message, and
 * after a `loose` link it mostly is.
 */
type Bond = 'bound' | 'colon' | 'loose'

export interface LinkedValue extends Value {
  readonly bond: Bond
}

const sticky = (source: string): RegExp => new RegExp(source, 'iy')

// A tag or an anchor.
const YAML_TAG = String.raw`(?:(?:!!|&)[a-z][a-z_-]{1,20} (?=\S))`

// What may stand between a name and its value. The first that fits is taken.
const LINKS = {
  // A name and a value that are each a field: a container's variable, an XML setting, a pair of options.
  pair: sticky(
    String.raw`${QUOTE}?(?:(?:</\w{1,20}| [^<>\n]{1,40})?>\s{0,20}<|,?[ \t]{0,8}\n[^\n]{0,80}?|[\s,]{1,80}-{0,2}| type=\S{1,20} )${QUOTE}?(?:(?:parameter|default|secret-)?value|(?<=[<-])string|secret-string)(?:${QUOTE}? ?[:=] ?|>|(?<=-\w{1,8}) )`,
  ),
  element: sticky(String.raw`${QUOTE}?(?: [^<>\n]{1,80})?>(?:<!\[CDATA\[|\s{0,40})(?=[^<\n]{1,200}\s{0,9}</)`),
  equals: sticky(
    String.raw`(?:${QUOTE}?\]?|: \w{1,9}(?= ))[ \t]{0,40}(?:=>|[:?]=|=(?!=)|%3D)(?:[ \t]{1,40}(?!\w{1,40}=[^=\s]))?`,
  ),
  below: sticky(String.raw`:[ \t]{0,8}[\r\n] {1,40}(?:- )?`),
  colon: sticky(String.raw`(?:${QUOTE}\]?)?[ \t]{0,40}:(?!:)[ \t]{0,40}${YAML_TAG}?`),
  call: sticky(String.raw` ?\((?=${QUOTE})`),
  phrase: sticky(
    String.raw`${QUOTE}?(?: (?:is|was|set to|provided|used|value)\b:?| (?:for|of) [^\s:]{1,60}(?: [^\s:]{1,60})?(?::| is)| {1,40}(?:\||-?->|│)) {1,40}`,
  ),
  gap: sticky(String.raw`${ARGUMENT_GAP}(?!-)|\t{1,8}`),
}
type Link = keyof typeof LINKS

// These make `name value` a setting: a command that sets one, a Dockerfile, a line of .netrc.
const SETTER =
  /\b(?:config(?:ure)?(?:\W{1,8}(?:set|add))?|(?:npm|yarn|secrets?|env) set|setx|setenv|ENV|set -\w{1,3}|(?:machine|login) \S{1,20})(?: --[a-z]{1,9})?[ \\"',]{1,12}(?:[\w/][^\s"']{0,80}[:/])?$/
const SETTING_CALL = /(?:set|def|put)\w{0,20}\(\\{0,8}["']$/i
// "key 3B4FE6ACC0B21F32" says which one is meant.
const NAMES_ONE = /^(?:keys?|secrets|pin|login)$/i
const IMAGE = /(?:[a-z\d]\/|\bimage:? "?|\bbuild .{0,60}(?:-t|--tag) )$/
const BLOCK_SCALAR = /^[|>][+\d-]{0,2}$/

export const LINK_PATTERNS = { SETTER, IMAGE, SETTING_CALL, ...LINKS }

/** What may be the value of a name. */
export function valueAfter(text: string, name: SecretName): LinkedValue | undefined {
  for (const [link, pattern] of Object.entries(LINKS) as [Link, RegExp][]) {
    const between = matchAt(pattern, text, name.end)
    if (between === undefined) continue
    const value = (link === 'element' ? elementAt : valueAt)(text, name.end + between.length)
    const block = BLOCK_SCALAR.test(value.text) ? blockAfter(text, value.end) : undefined
    if (block) return { ...block, bond: 'bound' }
    const bond = link === 'gap' ? bondOfGap(between, name, value) : bondOf(link, between, name, value)
    return bond && { ...value, bond }
  }
  return undefined
}

function bondOf(link: Link, between: string, name: SecretName, value: Value): Bond | undefined {
  if (link === 'pair' || link === 'element' || link === 'equals') return 'bound'
  if (between === ':' && name.kind !== 'password' && IMAGE.test(name.before)) return undefined
  // Without a space it may still be an image's tag, a host's port or a line's number.
  return link === 'colon' && (between !== ':' || value.isQuoted || name.kind === 'password') ? 'colon' : 'loose'
}

function bondOfGap(between: string, { text, kind, before }: SecretName, value: Value): Bond | undefined {
  const isNextField = /^[\w.-]+=[^=]/.test(value.text)
  if (isNextField) return undefined
  if (text.startsWith('-') || SETTER.test(before) || (value.isQuoted && SETTING_CALL.test(before))) return 'bound'
  if (kind === 'password' && before.trim() === '' && !between.includes(',')) return 'colon'
  return NAMES_ONE.test(text) ? undefined : 'loose'
}
