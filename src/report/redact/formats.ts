import { spansOf, type Span } from './span.js'

// A token may follow an escaped newline or a percent-encoded character, where `\b` sees no boundary.
const START = String.raw`(?:(?<![A-Za-z0-9])|(?<=\\[nrt]|%[0-9A-F]{2}))`
// JSON inside JSON, or inside a Python repr, has backslashes before its quotes.
const QUOTE = String.raw`(?:\\{0,8}["'])`

// Minimum lengths are below the real ones, since a tool may have printed only the start of a token.
const TOKENS = {
  github: /gh[pousr]_[A-Za-z0-9][\w.-]{14,}\w|github_pat_\w{16,}/,
  gitlab: /gl(?:pat|dt|rt|cbt|ptt|ft|oas|imt|agent|soat)-[\w.-]{15,}[\w-]/,
  npm: /npm_[A-Za-z0-9]{24,}/,
  pypi: /pypi-AgE[\w-]{16,}/,
  slack: /(?:xox[a-z]|xapp)-\d[\w-]{8,}/,
  aws: /(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}/,
  google: /AIza[\w-]{24,}|ya29\.[\w.-]{16,}|GOCSPX-[\w-]{16,}/,
  azure: /[\w~.-]{3}\dQ~[\w~.-]{24,}|[A-Za-z0-9]{52}JQQJ9[A-Za-z0-9]{16,}/,
  openshift: /sha256~[\w-]{16,}/,
  docker: /dckr_(?:pat|oat)_[\w-]{16,}/,
  vault: /hv[sbr]\.[\w-]{20,}/,
  huggingFace: /hf_[A-Za-z0-9]{30,}/,
  stripe: /[sr]k_(?:live|test)_[A-Za-z0-9]{16,}/,
  modelApi: /sk-(?:ant|proj|svcacct)-[\w-]{20,}/,
  // Any base64 JSON object, which covers a JWT cut short and a registry's pull secret.
  jwt: /eyJ[\w+/-]{16,}={0,2}(?:\.[\w-]+){0,4}/,
}
const TOKEN = new RegExp(
  `${START}(?:${Object.values(TOKENS)
    .map((format) => format.source)
    .join('|')})`,
  'g',
)

const AUTHORIZATION = String.raw`authorization${QUOTE}?[ \t]{0,4}(?:=>|[:=,])[ \t]{0,4}\[?b?${QUOTE}?`

// Secrets known by where they stand. The first group is what comes before the secret, and stays.
const PLACES = {
  urlPassword: /(:\\?\/\\?\/[^\s:/@"'\\]{0,256}:)(?!\d{1,5}\/)[^\s"'\\]{1,2048}(?=@)/g,
  urlToken: /(https?:\/\/)[\w.~%+=-]{16,256}(?=(?::|:x-oauth-basic)?@)/g,
  signedUrl:
    /((?:[?&]|&amp;|\\u0026)(?:x-(?:amz|goog)-)?(?:sig|signature|credential|security-token|jwt|key)=)[^\s&"'`\\<>)]+/gi,
  webhook: /(hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g,
  knownScheme: new RegExp(String.raw`(${AUTHORIZATION}(?:basic|bearer|token|negotiate) {1,4})[\w.~+/=:-]+`, 'gi'),
  // Without a known scheme it takes more than a word: "authorization: permission denied" is a message.
  otherScheme: new RegExp(
    String.raw`(${AUTHORIZATION}(?:[a-z][\w-]{1,20} )?)(?=[a-z]{0,64}[\d+/=_]|[a-z]{20})[\w.~+/=:-]{8,}`,
    'gi',
  ),
  bearer: /(bearer {1,4})(?=[a-z._-]{0,64}\d|[a-z]{24})[\w.~+/=-]{16,}/gi,
  cookie: new RegExp(String.raw`(cookie${QUOTE}?: {0,4}\[?${QUOTE}?[\w.-]{1,64}=)[^\n"'\`\\]+`, 'gi'),
  curlUser: /(curl[^\n]{0,200}? (?:-u ?|--user[ =])["']?[^\s:"']{0,128}:)[^\s"'`]+/g,
  loginPassword: /((?:login|sshpass)[^\n]{0,200}? -p[ =]?["']?)[^\s"'`]+/g,
  xmlElement: /(<(?:password|passphrase|secret|token|api-?key)>)[^<\n]+(?=<\/)/gi,
}

export const FORMAT_PATTERNS = { TOKEN, ...PLACES }

/** Finds tokens known by their format, and secrets known by their place in a URL, header or command. */
export function findKnownFormats(text: string): Span[] {
  return Object.values(FORMAT_PATTERNS).flatMap((pattern) => spansOf(text, pattern))
}
