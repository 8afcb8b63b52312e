/**
 * What a name says of its value. A `password` may be any word. A `secret` is one unless it reads as a message.
 * A `hint` is as often something else, such as `key`, so its value must also look made up.
 */
export type NameKind = 'password' | 'secret' | 'hint'

export interface SecretName {
  readonly text: string
  readonly kind: NameKind
  /** What precedes it in its line. */
  readonly before: string
  readonly end: number
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/))
}

/** A quick test that every telling name passes. */
export const MAY_TELL =
  /pass|pw|psw|secret|token|cred|key|auth|pat|pin|psk|otp|jwt|sas|salt|pepper|hmac|mnemonic|sess|bearer|login/i

const WORDS = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g
// These also end words that were run together, as in PGPASSWORD and `storepass`.
const PASSWORD =
  /(?:pass(?:word|wd|phrase|code)|^pass(?:in|out)|(?<!by|com|sur|tres|over|under|multi|sub|^x)pass|pwd|^pw|^psw|^mnemonic)$/
const SECRET = /(?:secret|token|credentials?|creds)$|^(?:pat|psk)$/
const KEY_OF_A_SECRET =
  /^(?:(?:secret)?access|api|account|admin|app|application|auth|client|consumer|crypt|decryption|deploy|encryption|hmac|licen[cs]e|master|priv|private|secret|session|shared|signing|ssh|ssl|tls|gpg|storage|subscription|unseal)key$/
const HINT =
  /^(?:keys?|cred|login|bearer|jwt|sas|salt|pepper|hmac|otp|totp|pin)$|(?:passwords|secrets|tokens|apikeys|sessid|(?<!o)auth)$/
// Vault's `secret_id` is the secret itself, and so is a secret access key that is named after its `ACCESS_KEY_ID`.
const SECRET_CALLED_AN_ID = /\bsecret (?:access (?:key )?)?id$/

// Before `key`, these make it one that looks something up, or that anyone may see.
const OPEN_KEY = wordSet(`public pub publishable cache restore primary foreign partition sort hash range row object
  idempotency routing topology label annotation project issue host kms duplicate unique lock group state map index`)
// Before a telling word, these make the name a switch, a count or a test.
const LEADS_ELSEWHERE = wordSet(`no ask use with without skip has is enable disable require allow persist show max min
  num total next page continuation pagination cancellation unexpected test should automount`)
// After a telling word, these make the name one for something about the secret.
const ABOUT =
  wordSet(`file files filename path dir directory name names ref arn url uri endpoint host port server id ids
  uid type kind format mode method provider helper source env var stdin fd command cmd length len size count limit
  usage ttl timeout lifetime expiry expires expiration age policy version algorithm alias fingerprint user username
  email scope scopes audience issuer prefix enabled required error exception test tests spec namespace region
  py go js ts rb rs java kt cs php sh yaml yml`)
// After a telling word, these only say which of several it is, or how it is spelt.
const VARIANT = wordSet(`prod production staging stage dev test ci old new admin root ro rw v b base data value plain
  primary secondary replica backup hash confirm confirmation string`)

export function kindOfName(name: string): NameKind | undefined {
  const words = (name.match(WORDS) ?? []).map((word) => word.toLowerCase())
  const kinds = words.map((word, at) => kindOfWord(word, words[at - 1] ?? ''))
  const last = kinds.findLastIndex((kind) => kind !== undefined)
  if (last < 0) return undefined

  const isVariable = words.length > 1 && name === name.toUpperCase()
  const after = words.slice(last + 1)
  if (SECRET_CALLED_AN_ID.test(words.join(' '))) return words.includes('access') ? 'secret' : 'hint'
  if (after.some((word) => ABOUT.has(word) && !(isVariable && VARIANT.has(word)))) return undefined
  if (OPEN_KEY.has(words[last - 1] ?? '') && words[last]?.startsWith('key')) return undefined
  // A variable's first words are often a product's, as in NEXT_AUTH_SECRET.
  const lead = words[isVariable && kinds[last] !== 'hint' ? last - 1 : 0] ?? ''
  if (last > 0 && LEADS_ELSEWHERE.has(lead) && !(isVariable && lead === 'test')) return undefined
  if (isVariable || /(?:^|_)_auth$/.test(name)) return kinds.includes('password') ? 'password' : 'secret'
  return after.every((word) => VARIANT.has(word)) ? kinds[last] : 'hint'
}

function kindOfWord(word: string, before: string): NameKind | undefined {
  if (word === 'pass' && before === '') return 'secret'
  if (PASSWORD.test(word)) return 'password'
  if (SECRET.test(word) || KEY_OF_A_SECRET.test(word) || KEY_OF_A_SECRET.test(before + word)) return 'secret'
  return HINT.test(word) ? 'hint' : undefined
}
