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

/** Stands for the version of what the job built from its own checkout, which moves with the code. */
export const LOCAL = 'local'
/** The files that pip installs from are kept beside the versions, as those of `pip`. They are no drift. */
export const REQUIREMENTS = 'requirements'
/** Of one thing in one log. A list that is so long may have lost some. */
export const MAX_VERSIONS = 8

export interface Thing {
  readonly kind: VersionKind
  readonly name: string
}

/** One key for all the spellings of a name. */
export function keyOf({ kind, name }: { kind: VersionKind | typeof REQUIREMENTS; name: string }): string {
  if (kind === 'python') return `${kind} ${name.toLowerCase().replace(/[-_.]+/g, '-')}`
  if (kind === 'container') return `${kind} ${name.replace(/^(?:docker\.io\/)?(?:library\/)?/, '')}`
  return `${kind} ${kind === 'action' || kind === 'tool' ? name.toLowerCase() : name}`
}

export function requirementsIn(versions: ReadonlyMap<string, ReadonlySet<string>>): string[] {
  return [...(versions.get(keyOf({ kind: REQUIREMENTS, name: 'pip' })) ?? [])]
}

export function thingOf(key: string): Thing | undefined {
  const kind = VERSION_KINDS.find((each) => key.startsWith(`${each} `))
  return kind && { kind, name: key.slice(kind.length + 1) }
}
