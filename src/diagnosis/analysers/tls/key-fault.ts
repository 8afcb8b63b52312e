import { distinct, only } from '../../../basics/lists.js'

/** Why a key or a certificate could not be loaded. */
export interface KeyProblem {
  readonly pattern: RegExp
  /** What a title says after the file. */
  readonly clause: string
  /** Only a key can have it. */
  readonly isOfKey?: boolean
  readonly advice: string
}

/** What a program's error and the lines around it say of the file that kept TLS from starting. */
export interface KeyFault {
  readonly role: 'key' | 'certificate' | 'keystore' | 'file'
  readonly file: string | undefined
  /** The certificate that a key was to go with. */
  readonly certificate: string | undefined
  /** When no one file is known, those that it may be. */
  readonly possibleFiles: readonly string[]
  readonly reason: KeyProblem | undefined
  /** The program's words for the reason. */
  readonly words: string | undefined
}

export const MISMATCH: KeyProblem = {
  pattern:
    /key[ _]values[ _]mismatch|\b(?:private key (?:type )?)?(?:does not|doesn't|do not) match\b(?: public key)?|inconsistencies between private key and certificate|no[ _]certificate[ _]assigned/i,
  clause: 'does not match its certificate',
  isOfKey: true,
  advice:
    'Deploy the key and certificate of one pair, with the leaf first in the chain. `openssl x509 -pubkey` and `openssl pkey -pubout` must print the same key.',
}

// OpenSSL piles vaguer errors on top of the first, so the most specific reason comes first.
const REASONS: readonly KeyProblem[] = [
  MISMATCH,
  {
    pattern: /\bhas group or world access|\btoo (?:open|permissive)\b/,
    clause: 'has permissions that are too open',
    advice: 'Run `chmod 0600` on it, or give its volume `defaultMode: 0600`. Git does not keep that mode.',
  },
  {
    pattern: /\bmust be owned by [\w ]{1,40}/,
    clause: 'has the wrong owner',
    advice: "Make the server's user its owner, with the permissions 0600.",
  },
  {
    pattern: /\bpermission denied\b/i,
    clause: 'cannot be read: permission denied',
    advice: "Give the server's user the permissions to read it, and to enter the folders above it.",
  },
  {
    pattern:
      /\bno such file(?: or directory)?|\bdoes not exist\b|\b(?:FileNotFound|NoSuchFile)Exception\b|\bwas not found\b|\binvalid path\b/i,
    clause: 'does not exist',
    advice: 'Create or mount the missing file before the process starts, or correct its path.',
  },
  {
    pattern: /\bpassword was incorrect|\bUnrecoverableKeyException|\bmac verify failure|\bpassword is not correct/,
    clause: 'does not open with the password given',
    advice: 'Check that the secret with its password is set for this run, and has no trailing newline.',
  },
  {
    // Node quotes its own `setKey(key, passphrase);` whatever is wrong with the key.
    pattern:
      /\bpass ?phrase\b(?!\);)|\bbad decrypt|\bbad password read|\bproblems getting password|\binterrupted or cancelled/i,
    clause: 'is encrypted, and its pass phrase is missing or wrong',
    isOfKey: true,
    advice: 'Give the program the password of the key, or decrypt the key first with `openssl pkey`.',
  },
  {
    pattern: /\b(?:ee|ca) key too small|\bca md too weak/,
    clause: 'is too weak for this OpenSSL',
    advice: 'Regenerate the pair with a key of at least 2048 bits (RSA) and a SHA-256 signature.',
  },
  {
    pattern: /\bfound a certificate rather than a key|\bPEM inputs may have been switched|\bNo Private Key found/,
    clause: 'is not in the PEM file given for it',
    advice: 'Check that the key is in that file, and that the paths of the key and the certificate are not swapped.',
  },
  {
    pattern:
      /\bno start line|\bbad (?:base64 decode|end line)|\bfailed to find any PEM data|\bDECODER routines:\w*:unsupported|\bmalformed certificate|\bNO_CERTIFICATE_OR_CRL_FOUND/,
    clause: 'is not valid PEM',
    advice:
      'Check that it begins with `-----BEGIN` and has its line breaks, and is not empty, cut short, DER or still base64-encoded.',
  },
  {
    pattern: /\bPEM lib\b|\bfailed to parse private key/,
    clause: 'is not valid PEM, or is encrypted',
    advice: 'Check that it begins with `-----BEGIN`, is not still base64-encoded, and needs no pass phrase.',
  },
]

const FILE =
  /(?<![\w./\\:@$}-])(?:[A-Z]:)?[\w./\\-]{1,200}\.(?:pem|crt|cert?|key|jks|p12|pfx|keystore)(?![\w/(-]|\.\w)/g
const OF_A_KEY = /\.key$|key[^/]*\.pem$/
const OF_A_CERTIFICATE = /\.(?:crt|cert?)$/
const OF_A_STORE = /\.(?:jks|p12|pfx|keystore)$/
const OF_AN_AUTHORITY = /(?:^|[/_-])(?:ca|root)[^/]*$/i
/** `args.key` and `self.cert` are code. */
const AN_ATTRIBUTE = /^(?:self|args|this|opts|options|config|settings|req|e)\.\w+$/

/**
 * `lines` are the error and its details, nearest first. `context` is what led up to it: the command, the call or the
 * settings, which may name the files when the error does not.
 */
export function keyFaultIn(lines: readonly string[], context: readonly string[], captured?: string): KeyFault {
  const text = lines.join('\n')
  const reason = REASONS.find(({ pattern }) => pattern.test(text))
  const [named, around] = [filesIn(lines), filesIn(context).filter((file) => !OF_AN_AUTHORITY.test(file))]
  const said = roleIn(lines[0] ?? '', reason)

  const ofRole = (files: readonly string[], role = said): string[] =>
    files.filter((file) => role === 'file' || roleOf(file) === role)
  // A mismatch is told of the key, even where the error names only the certificate.
  const other = reason === MISMATCH ? named.find((each) => !OF_A_CERTIFICATE.test(each)) : named[0]
  // A call that is given both files, as a traceback quotes it, does not say which of them failed.
  const isEither = said === 'file' && filesIn(lines.filter((line) => line.match(FILE)).slice(0, 1)).length > 1
  const file = captured ?? (isEither ? undefined : (ofRole(named)[0] ?? other ?? only(ofRole(around))))
  const possibleFiles = ofRole(isEither ? named : around)
  const certificate = only(ofRole(named, 'certificate')) ?? only(ofRole(around, 'certificate'))
  return {
    role:
      file !== undefined && (said === 'file' || OF_A_STORE.test(file) || OF_A_CERTIFICATE.test(file))
        ? roleOf(file)
        : said,
    file,
    certificate: certificate === file ? undefined : certificate,
    possibleFiles: file === undefined && possibleFiles.length === 2 ? possibleFiles : [],
    reason,
    words: reason?.pattern.exec(text)?.[0],
  }
}

function filesIn(lines: readonly string[]): string[] {
  return distinct(lines.flatMap((line) => line.match(FILE) ?? [])).filter((file) => !AN_ATTRIBUTE.test(file))
}

function roleOf(file: string): KeyFault['role'] {
  return OF_A_STORE.test(file) ? 'keystore' : OF_A_KEY.test(file) ? 'key' : 'certificate'
}

function roleIn(error: string, reason: KeyProblem | undefined): KeyFault['role'] {
  const words = error.replace(FILE, '')
  if (/key ?store/i.test(words)) return 'keystore'
  if (/key(?! ?pair)/i.test(words) || reason?.isOfKey) return 'key'
  return /certificate|certfile/i.test(words) ? 'certificate' : 'file'
}
