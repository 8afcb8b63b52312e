// Whether a message names something as a thing. Many packages are called by ordinary words, so the word is not enough.
import type { VersionKind } from '../../structure/versions/version.js'
import type { Moved } from './moved.js'
import { distributionOf, liesIn } from './packages.js'

const MAX_MESSAGE = 1000

/** How errors say that a package lacks a part or does not build. One that is missing as a whole has not merely moved. */
const MENTIONS: Partial<Record<VersionKind, readonly RegExp[]>> = {
  python: [
    /cannot import name '\w+' from '(?<name>[\w.]+)'(?: \(.*-packages|$)/,
    /\bmodule '(?<name>[\w.]+)' has no attribute/,
    /No module named '(?<name>\w+\.[\w.]+|pkg_resources)'/,
  ],
  npm: [
    /(?:requested module|Module) '"?(?<name>[^'"]+)"?' (?:does not provide|is a CommonJS|has no (?:exported|default))/,
    /(?:Cannot find module|Can't resolve) '(?<name>(?:@[^'/]+\/)?[^'/@]+)\/[^']+'/,
    /(?:is not defined by "exports" in|No "exports" main defined in|require\(\) of ES Module) (?<path>\S+)/,
  ],
  cargo: [/could not compile `(?<name>[\w-]+)`/, /unresolved imports? `(?<name>\w+)::\w/, / in crate `(?<name>\w+)`/],
  go: [/but does not contain package (?<name>\S+)/],
  ruby: [/cannot load such file -- (?<name>[\w-]+)\//],
  container: [/Failed to initialize container (?<name>\S+)/],
}

export function names(message: string, moved: Moved): boolean {
  const text = message.slice(0, MAX_MESSAGE)
  if (moved.kind === 'tool') return seriesOf(moved.from) !== seriesOf(moved.to) && givesVersion(text, moved)
  return (
    givesVersion(text, moved) ||
    (MENTIONS[moved.kind] ?? []).some((mention) => {
      const { name, path } = mention.exec(text)?.groups ?? {}
      return path === undefined ? name !== undefined && isPartOf(name, moved) : liesIn(path, moved)
    })
  )
}

function isPartOf(mentioned: string, { kind, name }: Moved): boolean {
  if (kind === 'python') return distributionOf(mentioned.split('.')) === name
  if (kind === 'cargo') return mentioned.replaceAll('_', '-') === name.replaceAll('_', '-')
  return `${mentioned}/`.startsWith(`${name}/`)
}

/** Whether it has the name and the new version, outside any path. A package's must stand side by side. */
function givesVersion(text: string, { kind, name, from, to }: Moved): boolean {
  // What asks for at least some version would have refused an older one too: it is the demand that is new.
  if (isNewer(to, from) && /(?:>=|at least|or (?:newer|later|higher))/.test(text) && !text.includes('<')) return false
  const words = text.toLowerCase().split(/[\s'"`()[\],;]+|[.:](?= |$)|==|:jar:/)
  const spellings = words.filter(Boolean).map((word) => (kind === 'python' ? word.replaceAll('_', '-') : word))
  const [thing, version] = [name.toLowerCase(), to.toLowerCase()]
  const isVersion = (word: string | undefined): boolean => word === version || word === `v${version}`
  if (spellings.some((word) => ['@', '-', ':'].some((mark) => word === thing + mark + version))) return true
  if (kind === 'tool') return spellings.includes(thing) && spellings.some(isVersion)
  return spellings.some((word, at) => word === thing && isVersion(spellings[at + 1]))
}

function isNewer(version: string, other: string): boolean {
  return version.localeCompare(other, 'en', { numeric: true }) > 0
}

/** What a project can support or not: Python 3.13 or Go 1.24, but Node.js 22. */
function seriesOf(version: string): string {
  const [major = '', minor = ''] = version.split('.')
  return Number(major) < 5 ? `${major}.${minor}` : major
}
