import { lookOf, looksChosen } from './shapes.js'
import type { Span } from './span.js'
import { ARGUMENT_GAP, lineBefore, matchAt, valueAt, valueIn, type Value } from './values.js'

interface ShortOption {
  /** What must stand before it in the command. */
  readonly after: RegExp
  /** The option, with any switches bundled before it. */
  readonly option: RegExp
  /** After a space comes another argument, since the option alone asks for the password. */
  readonly isAttached?: true
}

const shortOption = (programs: string, option: string): ShortOption => ({
  after: new RegExp(String.raw`(?<![\w-])(?:${programs})(?:\.exe)?(?![\w/.-])`),
  option: new RegExp(`(?:${option})`, 'y'),
})

// Options whose letter says nothing, and whose value is a secret whatever it looks like.
const SHORT_OPTIONS: readonly ShortOption[] = [
  { ...shortOption(String.raw`mysql\w{0,9}|mariadb[\w-]{0,9}|7z[az]?|rar|unrar`, '-[vfhsBN]{0,3}p'), isAttached: true },
  shortOption(String.raw`login|auth|sshpass|mongo\w{0,9}|twine|rabbitmqadmin|cqlsh|cypher-shell|influx|jf|jfrog`, '-p'),
  shortOption(String.raw`sqlcmd|bcp|osql|isql|zip|unzip|ipmitool|mosquitto_[ps]ub`, '-[a-z]{0,3}P'),
  shortOption('redis-cli|valkey-cli|keydb-cli', '-a'),
  shortOption(String.raw`ldap[a-z]{3,6}`, '-[xLZ]{0,5}w'),
  shortOption('ssh-keygen', '-[NP]'),
  shortOption(String.raw`security [a-z-]{4,30}`, '-[pPw]'),
  shortOption('set-key-partition-list|nuget|openssl (?:enc|aes[\\w-]{1,12})', '-k'),
  shortOption('signtool|certutil', '[/-]p'),
  shortOption('[wx]freerdp', '/p:'),
  shortOption('gh secret set', '-b|--body'),
]

const OPTION = /(?<![^\s"'`])(?:--?|\/)[A-Za-z]/g
const GAP = new RegExp(`=|${ARGUMENT_GAP}`, 'y')
// In any program, these take `user:password`.
const USER = /--(?:[a-z]{1,9}-)?(?:user|auth|login)(?![\w-])|-[A-Za-z]{0,6}?[uUa](?![A-Za-z]{1,6}[\s"'])|-E/y
const HTTP_CLIENT = /\b(?:curl|wget|https?|smbclient|rpcclient|lftp)\b/
// In any program, these are likely to take a secret if what follows looks like one.
const LIKELY = /-[pPwkta](?=[\s"'=\\])|-[pP]/y
const NAMES_A_USER = /[\s"'](?:-[uU]|--user(?:name)?)[\s"'=]/
const CONTINUED_LINE = /\\{1,8} {0,8}[\r\n]/g
const END_OF_COMMAND = / (?:&&|\|\|?) |; /
const REACH = 400

export const OPTION_PATTERNS = { OPTION, GAP, USER, LIKELY }

/** Finds the secrets in command lines that no option's name gives away, as in `mysql -pX` and `curl -u a:X`. */
export function findOptionValues(text: string): Span[] {
  const secrets: Span[] = []
  const joined = text.replace(CONTINUED_LINE, (end) => ' '.repeat(end.length))
  for (const { index } of text.matchAll(OPTION)) {
    if (index < (secrets.at(-1)?.end ?? 0)) continue
    const command = lineBefore(joined, index, REACH).split(END_OF_COMMAND).at(-1) ?? ''
    const known = SHORT_OPTIONS.find(({ after, option }) => matchAt(option, text, index) && after.test(command))
    const secret = known ? ofKnown(known, text, index) : (ofUser(text, index, command) ?? ofAny(text, index, command))
    if (secret && lookOf(secret.text) !== 'none') secrets.push(secret)
  }
  return secrets
}

function ofKnown({ option, isAttached }: ShortOption, text: string, at: number): Value | undefined {
  const value = argumentOf(option, text, at)
  if (!value) return undefined
  if (!/\s/.test(text.slice(at, value.start))) return value
  // An image may be named like a program, and the same letter then publishes a port.
  return isPortOrOption(value) || (isAttached && !looksChosen(value.text)) ? undefined : value
}

function ofUser(text: string, at: number, command: string): Value | undefined {
  const pair = argumentOf(USER, text, at)
  const user = pair && /^[^\s:%,]*[:%,](?![/:])/.exec(pair.text)?.[0]
  if (!pair || user === undefined) return undefined
  const password = valueIn(text, pair.start + user.length, pair.end)
  // Some services take a key in place of the user.
  if (password.text === '') return lookOf(pair.text) === 'opaque' ? valueIn(text, pair.start, pair.end - 1) : undefined
  // Elsewhere it may be a user and a group.
  return HTTP_CLIENT.test(command) || looksChosen(password.text) ? password : undefined
}

function ofAny(text: string, at: number, command: string): Value | undefined {
  const value = /\b(?:mkdir|git) /.test(command) ? undefined : argumentOf(LIKELY, text, at)
  if (!value || isPortOrOption(value) || /[\s{]|^[a-z\d./:_-]*[/:]/.test(value.text)) return undefined
  const look = lookOf(value.text)
  const isPassword = /[pP]/.test(text.charAt(at + 1))
  const isAttached = value.start === at + 2
  // Maven and Gradle attach a profile or a property to -P, and a commit or a container is named in hexadecimal.
  if (
    isAttached
      ? /^[a-z.-]+$|=./.test(value.text)
      : !isPassword && /^(?:[\da-f]{7,12}|[\da-f]{40}|[\da-f]{64})$/.test(value.text)
  )
    return undefined
  return look === 'opaque' || (isPassword && !isAttached && NAMES_A_USER.test(command)) ? value : undefined
}

function argumentOf(option: RegExp, text: string, at: number): Value | undefined {
  const name = matchAt(option, text, at)
  if (name === undefined) return undefined
  const gap = matchAt(GAP, text, at + name.length) ?? ''
  return valueAt(text, at + name.length + gap.length)
}

function isPortOrOption({ text }: Value): boolean {
  return /^(?:[\d.]+:)*\d{1,5}(?:\/tcp|\/udp)?$|^-/.test(text)
}
