import type { Rule } from '../rule.js'

export const credentials: readonly Rule[] = [
  {
    id: 'auth.expired',
    cause: 'auth.unauthorized',
    strength: 'ordinary',
    keywords: ['expired', 'AADSTS700024', 'invalid_grant', 'Reauthentication '],
    patterns: [
      /\b(?:ExpiredToken(?:Exception)?|RequestExpired|ExpiredAuthenticationToken|TokenRefreshRequired|ACCESS_TOKEN_EXPIRED)\b/,
      /\b(?:token|credentials?|session|client secret keys?)(?: [\w'"-]{1,40}){0,6} (?:has|have|is|are) (?:been )?expired\b/i,
      /\b(?:token|credentials|session) expired\b|\bexpired (?:access |bearer |auth )?(?:token|credentials)\b/i,
      /\bAADSTS700024\b|\binvalid_grant\b|\bReauthentication (?:is needed|failed|required)\b/,
    ],
    unless: /\b(?:if|when|once|whether|after) (?:the |your |a )?(?:token|credentials?|session)\b|\brefreshing\.{0,3}$/i,
    titles: ['The credentials for `{host}` have expired', 'The credentials have expired'],
    meaning: 'The credentials were valid once, but had run out by the time of this call.',
    advice:
      'Renew the credentials. If they are issued when the job starts, log in again before this step or ask for a lifetime that outlasts the job.',
    examples: {
      match: [
        'An error occurred (ExpiredToken) when calling the DeleteStack operation: The security token included in the request is expired',
        'Error: deleting EC2 Subnet (subnet-0a1b): operation error EC2: DeleteSubnet, https response error StatusCode: 403, api error RequestExpired: Request has expired.',
        'ERROR: AADSTS700024: Client assertion is not within its valid time range.',
        "ERROR: (gcloud.container.clusters.delete) There was a problem refreshing your current auth tokens: ('invalid_grant: Invalid JWT Signature.')",
        'Error when retrieving token from sso: Token has expired and refresh failed',
        'denied: Your authorization token has expired. Reauthenticate and try again.',
      ],
      ignore: [
        'undefined: deleteExpiredTokens',
        'Run the login again if your token has expired',
        'cache entry expired',
      ],
    },
  },
  {
    id: 'auth.kubernetes',
    cause: 'auth.unauthorized',
    strength: 'ordinary',
    keywords: ['Unauthorized', 'provide credentials', 'must be logged in'],
    patterns: [
      /\bYou must be logged in to the server\b|\bthe server has asked for the client to provide credentials\b/,
      /\bError from server \(Unauthorized\)|"reason": ?"Unauthorized", ?"code": ?401/,
      /\bKubernetesClientException\b.{0,400}\bUnauthorized\b|\bkubernetes\.[\w.]*Unauthorized/,
    ],
    titles: ['The Kubernetes API rejected the credentials (401)'],
    meaning: "The cluster's API did not accept the token or client certificate.",
    advice:
      'Renew the kubeconfig or service-account token. Cloud and projected tokens last an hour or less, so fetch a new one before a late step.',
    examples: {
      match: [
        'error: You must be logged in to the server (Unauthorized)',
        'Error: Kubernetes cluster unreachable: the server has asked for the client to provide credentials',
        'HTTP response body: {"kind":"Status","apiVersion":"v1","status":"Failure","message":"Unauthorized","reason":"Unauthorized","code":401}',
      ],
      ignore: ['func IsUnauthorized(err error) bool'],
    },
  },
  {
    id: 'auth.cloud',
    cause: 'auth.unauthorized',
    strength: 'ordinary',
    keywords: [
      ...['InvalidClientTokenId', 'UnrecognizedClient', 'InvalidAccessKeyId', 'SignatureDoesNotMatch', 'AuthFailure'],
      ...['InvalidAuthenticationToken', 'AADSTS', 'Unauthenticated', 'invalid authentication credentials'],
    ],
    patterns: [
      /\b(?<code>InvalidClientTokenId|UnrecognizedClientException|InvalidAccessKeyId|SignatureDoesNotMatch|AuthFailure|InvalidAuthenticationToken)\b[:)"<]/,
      /\b(?<code>AADSTS\d+):/,
      /\bcode = Unauthenticated\b|\bUNAUTHENTICATED\b[:"]|\bRequest had invalid authentication credentials\b/,
    ],
    titles: ['The cloud provider rejected the credentials (`{code}`)', 'The cloud provider rejected the credentials'],
    meaning: 'The key or token is wrong, revoked, or meant for another account.',
    advice: 'Check which identity the step uses, and replace the secret or repair its OIDC trust.',
    examples: {
      match: [
        'An error occurred (InvalidClientTokenId) when calling the GetCallerIdentity operation: The security token included in the request is invalid.',
        'AADSTS7000215: Invalid client secret provided.',
        'rpc error: code = Unauthenticated desc = Request had invalid authentication credentials.',
      ],
      ignore: ['WARNING: unauthenticated requests have a lower quota'],
    },
  },
  {
    id: 'auth.login',
    cause: 'auth.unauthorized',
    strength: 'ordinary',
    keywords: [
      ...[
        'authentication failed',
        'authentication required',
        'Bad credentials',
        'could not read Username',
        'ENEEDAUTH',
      ],
      ...['denied (publickey', 'incorrect username or password', 'no basic auth credentials', 'Access denied for user'],
    ],
    patterns: [
      /\bfatal: (?:Authentication failed for|could not read Username for)|\bPermission denied \(publickey/,
      /\bBad credentials\b|\bcode ENEEDAUTH\b|\bno basic auth credentials\b/,
      /\bunauthorized: (?:authentication required|incorrect username or password)/i,
      /\bpassword authentication failed for user\b|\bAccess denied for user '/,
    ],
    titles: ['The login to `{host}` was rejected', 'A login was rejected'],
    meaning: 'The credentials were missing or wrong.',
    advice:
      "Check that the secret is set, current and passed to this step. Runs for a fork's pull request get no secrets.",
    examples: {
      match: [
        "fatal: Authentication failed for 'https://git.example.com/team/lib.git/'",
        'git@github.com: Permission denied (publickey).',
        'Error response from daemon: Head "https://registry.example.com/v2/app/manifests/1": unauthorized: authentication required',
        'FATAL:  password authentication failed for user "app"',
      ],
      ignore: ['renders the authentication failed page'],
    },
  },
  {
    id: 'auth.http-401',
    cause: 'auth.unauthorized',
    strength: 'ordinary',
    keywords: ['401', 'Unauthorized'],
    patterns: [
      /(?<![\w.:/-])401\W{1,12}(?:Client Error\b|(?:Reason\W{1,3})?Unauthorized\b)|\bUnauthorized\W{1,4}(?:HTTP )?401\b/i,
      /\b(?:status(?:[ _]?code)?|HTTP(?:\/[\d.]+| error| response code| status)?|error|code|returned|responded with)["']?[:= ]{1,3}["'(]?401\b(?![.,:]\d)/i,
      /\bcode E401\b|\bApiException: \(401\)|^Reason: Unauthorized$/m,
      /(?:\b[Ee]rror|\berr|\bfailed|["')\]])[:=] ?"?Unauthorized\b(?! \w)|\bunauthorized: (?!false|true|\d)\w/,
    ],
    unless: /\bexpect(?:s|ed)?\b|\bshould\b|\bassert/i,
    titles: ['`{host}` rejected the credentials (401)', 'The server rejected the credentials (401)'],
    meaning: 'The request carried no credentials, or ones that the server does not accept.',
    advice:
      "Check that the token is set, current and meant for this server. Runs for a fork's pull request get no secrets.",
    examples: {
      match: [
        'requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: https://api.example.com/v1/models/7',
        'curl: (22) The requested URL returned error: 401',
        'Error: googleapi: Error 401: Invalid Credentials, authError',
        'kubernetes.client.exceptions.ApiException: (401)',
        'Error: uninstall: failed to delete release "shop": Unauthorized',
        '│ Error: Unauthorized',
        'npm error code E401',
      ],
      ignore: [
        '{"status":200,"latency_ms":401}',
        'src/app.ts:401:7 compiled',
        'should answer 401 Unauthorized without a token',
        'Downloaded 401 kB',
      ],
    },
  },
]
