import type { Rule } from '../rule.js'

export const audits: readonly Rule[] = [
  {
    id: 'audit.vulnerable',
    cause: 'dependency.audit',
    strength: 'decisive',
    keywords: ['vulnerab', 'advisories FAILED', 'denied warning', 'Failed security audit', 'error NU190'],
    patterns: [
      /^error: \d+ (?:vulnerabilit(?:y|ies)|denied warnings?) found|^error\[vulnerability\]|\badvisories FAILED\b/,
      /\bFound [1-9]\d{0,8} (?:known vulnerabilit|security vulnerability advisor)|\bYour code is affected by [1-9]\d{0,8} vulnerabilit/,
      /^Vulnerabilities found!|\bFailed security audit due to\b|\berror NU190[1-4]\b/,
      /\bdependencies were identified with (?:known )?vulnerabilities that\b|\bdiscovered vulnerabilities at or above\b|\bDependency review detected vulnerable packages\b/,
    ],
    titles: ['The audit failed: `{line}`', 'The audit found vulnerable dependencies'],
    meaning: 'An advisory covers a version in use. A new advisory fails the audit with no change to the code.',
    advice: 'Upgrade to the fixed versions in the report, or record an exception for an advisory that does not apply.',
    examples: {
      match: [
        ['error: 3 vulnerabilities found!', 'The audit failed: `3 vulnerabilities found!`'],
        'Found 2 known vulnerabilities in 1 package',
        'Your code is affected by 1 vulnerability from the Go standard library.',
      ],
      ignore: ['No known vulnerabilities found', 'warning: 2 allowed warnings found'],
    },
  },
  {
    id: 'audit.report',
    cause: 'dependency.audit',
    strength: 'ordinary',
    keywords: [
      'npm audit report',
      'audit security report',
      'vulnerabilities found',
      'vulnerable path',
      'CRITICAL: ',
      'following vulnerable packages',
    ],
    patterns: [
      /^# npm audit report|\bnpm audit security report\b|^[1-9]\d{0,8} vulnerabilities found\b/,
      /\bfound [1-9]\d{0,8} (?:issues?|vulnerabilit(?:y|ies)), \d+ vulnerable paths?\b|\bhas the following vulnerable packages\b/,
      /^Total: [1-9]\d{0,8} \([A-Z\d:, ]{0,60}CRITICAL: \d+\)/,
    ],
    titles: ['The audit found vulnerable dependencies'],
    meaning: 'The scanner lists advisories for versions in use. A new advisory fails it with no change to the code.',
    advice: 'Upgrade to the fixed versions in the report, or record an exception.',
    adviceByTool: [[/\bnpm audit\b/, 'Run `npm audit fix`, or record an exception.']],
    examples: {
      match: ['# npm audit report', 'Total: 3 (HIGH: 2, CRITICAL: 1)'],
      ignore: ['Total: 0 (HIGH: 0, CRITICAL: 0)', '0 vulnerabilities found'],
    },
  },
  {
    id: 'audit.advisory',
    cause: 'dependency.audit',
    strength: 'ordinary',
    keywords: ['│ critical ', '│ high ', '│ moderate '],
    patterns: [/^│ (?:critical|high|moderate) {1,20}│ (?<advisory>[A-Za-z@][^│]{7,70}[^│ ]) {1,50}│$/],
    titles: ['The audit found a vulnerability: {advisory}', 'The audit found a vulnerability'],
    meaning: 'An advisory covers a version in use. A new advisory fails the audit with no change to the code.',
    advice:
      'Upgrade to the patched version in the table, with `overrides` or `resolutions` if it is an indirect dependency.',
    examples: {
      match: [
        [
          '│ high          │ Prototype pollution in widgets     │',
          'The audit found a vulnerability: Prototype pollution in widgets',
        ],
      ],
      ignore: ['│ high          │ 3     │'],
    },
  },
  {
    id: 'audit.npm-summary',
    cause: 'dependency.audit',
    strength: 'weak',
    keywords: ['severity vulnerabilit', 'vulnerabilities ('],
    patterns: [/^[1-9]\d{0,8} (?:(?:low|moderate|high|critical) severity vulnerabilit(?:y|ies)$|vulnerabilities \(\d)/],
    titles: ['The audit found vulnerable dependencies'],
    meaning: 'npm prints this count after every install; it fails a job only under `npm audit`.',
    advice: 'Run `npm audit fix`, or force a fixed version with `overrides` in package.json.',
    examples: { match: ['2 high severity vulnerabilities'], ignore: ['found 0 vulnerabilities'] },
  },
  {
    id: 'audit.licence',
    cause: 'dependency.audit',
    strength: 'decisive',
    keywords: [
      'licenses FAILED',
      'bans FAILED',
      'satisfy license req',
      'detected incompatible licenses',
      'Dependencies that need approval',
    ],
    patterns: [
      /\b(?:licenses|bans) FAILED\b|\bfailed to satisfy license requirements\b|\bDependency review detected incompatible licenses\b|^Dependencies that need approval:/,
    ],
    titles: ["A dependency breaks the project's licence or ban policy"],
    meaning: 'The package or its licence is not on the allowed list.',
    advice: 'Replace the dependency, or have it added to the allowed list.',
    examples: { match: ['error[rejected]: failed to satisfy license requirements'], ignore: ['bans ok, licenses ok'] },
  },
]
