import { looksChosen } from './shapes.js'
import { spansOf, type Span } from './span.js'
import { QUOTE } from './values.js'

// A token may follow a percent-encoded character, where `\b` sees no boundary.
const START = String.raw`(?:(?<![A-Za-z0-9])|(?<=%[0-9A-F]{2}))`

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
  modelApi: /sk-(?:ant|proj|svcacct|or)-[\w-]{20,}|(?:sk-|gsk_|xai-|r8_)[A-Za-z0-9]{30,}/,
  sendGrid: /SG\.[\w-]{20,24}\.[\w-]{16,}/,
  terraform: /[A-Za-z0-9]{14}\.atlasv1\.[\w-]{16,}/,
  age: /AGE-SECRET-KEY-1[A-Z0-9]{16,}/,
  telegram: /(?:bot)?\d{8,10}:AA[\w-]{30,}/,
  otherPrefixes:
    /(?:sq[apu]_|do[opr]_v1_|shp(?:at|ss|ca)_|whsec_|lin_api_|gl(?:sa|c)_|sntry[su]_|pul-|dapi|rubygems_|bkua_|CCIPAT_|PMAK-|ATATT|AKCp|cmVmdGtu|NRAK-|nfp_|sbp_|tskey-[a-z]{3,6}-|dp\.(?:st|pt)\.)(?=[\w.-]{0,30}\d)[\w.=-]{24,}/,
  passwordHash: /\$(?:2[aby]|apr1|[156y]|argon2id?)\$[\w./$=,+]{20,}/,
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
const CREDENTIAL = '[\\w.~+/=:!@#$%^*-]'

// Secrets known by where they stand. The first group is what comes before the secret, and stays.
const PLACES = {
  urlPassword: /(:\\?\/\\?\/[^\s:/@"'\\]{0,256}:)(?!\d{1,5}\/)[^\s"'\\]{1,2048}(?=@)/g,
  urlToken: /(https?:\/\/)(?!x-access-token|gitlab-ci-token)[\w.~%+=!-]{12,256}(?=(?::|:x-oauth-basic)?@)/g,
  signedUrl:
    /((?:[?&]|&amp;|\\u0026|, ?(?=signature=))(?:x-(?:amz|goog)-)?(?:sig|signature|credential|security-token|jwt|key)=)[^\s&"'`\\<>)]+/gi,
  webhook:
    /(hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/webhooks\/|\.office\.com\/webhookb2\/)[^\s"'`\\)>]+/g,
  knownScheme: new RegExp(String.raw`(${AUTHORIZATION}(?:basic|bearer|token|negotiate) {1,4})\w${CREDENTIAL}*`, 'gi'),
  // Without a known scheme it takes more than a word: "authorization: permission denied" is a message.
  otherScheme: new RegExp(
    String.raw`(${AUTHORIZATION}(?:[a-z][\w-]{1,20} )?)(?=[a-z]{0,64}[\d+/=_]|[a-z]{20})\w${CREDENTIAL}{7,}`,
    'gi',
  ),
  bearer: /(bearer {1,4})(?=[a-z._-]{0,64}\d|[a-z]{24})[\w.~+/=-]{16,}/gi,
  cookie: new RegExp(String.raw`(cookie${QUOTE}?: {0,4}\[?${QUOTE}?[\w.-]{1,64}=)(?:[^\s"'\`\\]|(?<=;) (?=\S))+`, 'gi'),
  // The addresses of Go's MySQL driver and of Oracle have no scheme.
  driverAddress: /((?<![\w.-])[\w.-]{1,64}:)(?!\/\/)[^\s"']{1,128}(?=@(?:tcp[46]?|unix|cloudsql)?\()/g,
  oracleAddress: /((?:jdbc:oracle:\w{3,4}:|\b(?:sqlplus|expdp|impdp|rman)(?: -\w{1,9}){0,3} )\w{1,64}\/)[^\s@]+/g,
  pgpass: /((?<![\w:])[\w.*-]{1,80}:\d{0,2}543\d:[\w*-]{1,64}:[\w.*-]{1,64}:)[^\s"'\\]+/g,
  sqlUser: new RegExp(
    String.raw`((?:identified (?:with \w{1,40} )?(?:by|as) (?:password )?|set password for \S{1,80} = )(?=\S{0,9}["'])${QUOTE})[^\n"'\\]+`,
    'gi',
  ),
  piped: new RegExp(
    String.raw`((?:echo(?: -n)?|printf(?: \S{0,9}%s\S{0,9})?) ${QUOTE}?)(?![$*])[^\s"'\\|]{1,200}(?=${QUOTE}? ?\|[^|\n]{0,100}?(?:-stdin|--with-token|-fd 0|sudo -S|chpasswd))`,
    'g',
  ),
  hereString: new RegExp(String.raw`((?:-stdin|--with-token)(?: [^\s<]{1,80})? <<< ?${QUOTE}?)(?![$*])[^\s"'\\]+`, 'g'),
  mask: /(::add-mask::)(?![$*])[^\s"'\\]+/g,
}

// Places that also hold other things, so what stands there must look like a secret.
const LIKELY_PLACES = {
  userAtHost:
    /((?<![^\s"'`=(])[\w.-]{1,64}:)(?!\/|oracle:)[^\s"']{4,128}(?=@(?!sha\d)(?:[a-z]|\d{1,3}\.\d{1,3}\.\d{1,3}\.))/g,
  tokenAtHost: /(:\/\/)[\w.~%+=!-]{12,256}(?=@)/g,
  grantCode: /([?&]code=)[\w.~%+=!/-]{12,}/g,
  userAndPassword: new RegExp(
    String.raw`((?:auth|credentials?|login)(?: ?= ?)?\(${QUOTE}[^\s"'\\]{1,64}${QUOTE}, ?${QUOTE})[^\s"'\\]+`,
    'gi',
  ),
  valueBeforeName: new RegExp(
    String.raw`(\bvalue${QUOTE}?[=:] ?${QUOTE})[^\s"'\\]{1,200}(?=${QUOTE},? ?${QUOTE}?(?:name|key)[\\"'=: ]{2,9}[\w.-]{0,40}(?:password|secret|token|api.?key))`,
    'gi',
  ),
  argument: new RegExp(
    String.raw`((?:\bAUTH(?: default| PLAIN)?|IDENTIFIED BY|vault (?:login|operator unseal)|(?:htpasswd -[A-Za-z]{0,4}b[A-Za-z]{0,4}(?: \S{0,80}[./]\S{1,40})?|add_user|change_password) [\w@-]{1,64}|ConvertTo-SecureString(?: -String)?|nuget setapikey|cargo login) ${QUOTE}?)[^\s"'\\;]+`,
    'g',
  ),
}

export const FORMAT_PATTERNS = { TOKEN, ...PLACES, ...LIKELY_PLACES }

/** Finds tokens known by their format, and secrets known by their place in an address, a header or a statement. */
export function findKnownFormats(text: string): Span[] {
  const likely = Object.values(LIKELY_PLACES)
    .flatMap((pattern) => spansOf(text, pattern))
    .filter(({ start, end }) => looksChosen(text.slice(start, end)))
  return [TOKEN, ...Object.values(PLACES)].flatMap((pattern) => spansOf(text, pattern)).concat(likely)
}
