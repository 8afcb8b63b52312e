import type { VersionForm } from './form.js'

export const VERSION_FORMS: readonly VersionForm[] = [
  {
    kind: 'action',
    keywords: ['download action repository'],
    pattern: /^Download action repository '(?<name>[^'@]+)@[^']+' \(SHA:(?<version>[\da-f]{40})\)/,
    examples: { match: {}, ignore: [] },
  },
]
