import type { Rule } from '../rule.js'

export const permissions: readonly Rule[] = [
  {
    id: 'auth.rbac',
    cause: 'auth.forbidden',
    strength: 'ordinary',
    keywords: ['forbidden: User '],
    patterns: [
      /\bforbidden: User "(?<user>[^"]{1,200})" cannot (?<verb>\w+) (?:resource |path )?"?(?<resource>[\w./-]+)/,
    ],
    titles: ['`{user}` may not {verb} `{resource}`', 'Kubernetes RBAC denied the request'],
    meaning: 'The cluster accepted the identity, but no role grants it this action.',
    advice: 'Bind a role with that verb and resource to the account, and confirm it with `kubectl auth can-i`.',
    examples: {
      match: [
        'Error from server (Forbidden): secrets is forbidden: User "system:serviceaccount:ci:runner" cannot list resource "secrets" in API group "" in the namespace "shop"',
      ],
      ignore: ['pods "api-0" is forbidden: exceeded quota: compute'],
    },
  },
  {
    id: 'auth.github-token',
    cause: 'auth.forbidden',
    strength: 'decisive',
    keywords: ['Resource not accessible by', 'denied to github-actions', 'installation not allowed to'],
    patterns: [
      /\bResource not accessible by (?:integration|personal access token)|\bdenied to github-actions\b/,
      /\bdenied: (?:permission_denied: )?installation not allowed to\b/,
    ],
    titles: ["The workflow's token lacks a permission"],
    meaning: 'GitHub accepted the token, but it is not allowed to do this.',
    advice:
      "Grant the scope under `permissions:` in the workflow. For a fork's pull request the token is always read-only.",
    examples: {
      match: [
        'HttpError: Resource not accessible by integration',
        'remote: Permission to acme/site.git denied to github-actions[bot].',
      ],
      ignore: ['Resource accessible by integration'],
    },
  },
  {
    id: 'auth.denied',
    cause: 'auth.forbidden',
    strength: 'ordinary',
    keywords: [
      '403',
      'AccessDenied',
      'not authorized to perform',
      'AuthorizationFailed',
      'UnauthorizedOperation',
      'PERMISSION_DENIED',
      'PermissionDenied desc',
      'denied: ',
      'does not have',
      'not have permission',
      'Write access to repository',
      'Insufficient privileges',
      'insufficient_scope',
      'remote: Permission to',
    ],
    patterns: [
      /\b(?:AccessDenied(?:Exception)?|AuthorizationFailed|UnauthorizedOperation|PERMISSION_DENIED)[:)"<]/,
      /\bis not authorized to perform\b|\bcode = PermissionDenied desc\b/,
      /\bdenied: (?:requested access to the resource is denied|permission_denied|access forbidden)/,
      /(?<![\w.:/-])403\W{1,4}(?:Client Error\b|Forbidden\b)|\bForbidden\W{1,4}(?:HTTP )?403\b|\bcode E403\b/,
      /\b(?:status(?:[ _]?code)?|HTTP (?:error|response code|status)|error)["']?[:= ]{1,3}\(?403\b(?![.,:]\d)/i,
      /\bdoes not have (?:[a-z]{1,30}\.[\w.]{1,60} access|authorization to perform action)\b|\bcaller does not have permission\b|\bInsufficient privileges to complete\b/,
      /\bWrite access to repository not granted\b|\bremote: Permission to \S{1,200} denied to\b|\binsufficient_scope: /,
    ],
    unless: /\bQuota '\w{1,80}' exceeded|\bexpect(?:s|ed)?\b|\bshould\b|\bassert/i,
    titles: ['`{host}` denied access (403)', 'Access was denied (403)'],
    meaning: 'The server knows who is asking, and does not allow it.',
    advice: 'Grant that identity the permission, or use one that has it.',
    examples: {
      match: [
        'An error occurred (AccessDenied) when calling the PutObject operation: Access Denied',
        'denied: requested access to the resource is denied',
        "fatal: unable to access 'https://git.example.com/team/lib.git/': The requested URL returned error: 403",
        'remote: Write access to repository not granted.',
      ],
      ignore: ["Error 403: Quota 'CPUS' exceeded.", 'should answer 403 Forbidden for guests', 'Compiled 403 files'],
    },
  },
]
