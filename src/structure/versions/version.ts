/** What can have a version. A package's kind is its ecosystem, as that tells which files pin it. */
export const VERSION_KINDS = [
  'runner-image',
  'action',
  'tool',
  'container',
  'python',
  'npm',
  'cargo',
  'go',
  'jvm',
  'ruby',
  'apt',
] as const
export type VersionKind = (typeof VERSION_KINDS)[number]
