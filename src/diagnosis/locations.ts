import { posix } from 'node:path'
import { keyText, type Excerpt } from '../records/excerpt.js'
import type { Folder } from '../structure/directories.js'
import type { Location } from '../structure/failure.js'
import { ANY_FOLDERS, locationsIn, PATH } from '../structure/frames.js'
import type { ScannedLog } from './job-log.js'

const ABSOLUTE = /^(?:[A-Za-z]:)?\/|^~/
const CHECKOUTS = [
  /^.*?\/(?:work|_work|__w|a)\/([^/]+)\/\1\/|^\/github\/workspace\//, // GitHub Actions
  /^.*?\/(?:work|_work|a)\/\d+\/s\//, // Azure Pipelines
  /^.*?\/travis\/build\/[^/]+\/[^/]+\//, // Travis
  /^.*?\/go(?:path)?\/src\/\w+\.\w+\/[^/]+\/[^/]+\//, // GOPATH
  /^\/(?:home\/circleci|root|Users\/distiller)\/(?:project|repo)\//, // CircleCI
  /^.*?\/buildkite-agent\/builds\/[^/]+\/[^/]+\/[^/]+\//, // Buildkite
  /^\/builds\/[^/]+\/[^/]+\//, // GitLab
  /^\/workspace\/source\/|^\/drone\/src\/|^\/opt\/atlassian\/pipelines\/agent\/build\//, // Tekton, Drone, Bitbucket
  /^.+?\/workspace\/[^/]+\//, // Jenkins
]
/** Where images are wont to keep the code, be it the whole repository or one folder of it. */
const CONTAINER_ROOT =
  /^\/(?:(?:usr\/src|opt|srv|home\/\w+)\/app|var\/www\/html|app|code|src|build|work(?:space|dir)?)\//
const DEPENDENCY =
  /(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|gems|Pods|pkg\/mod|\.(?:venv|tox|nox|cargo|rustup|m2|gradle|yarn|nuget))\//
const RUNTIME =
  /\/(?:hostedtoolcache|lib\/(?:python|ruby\/)[\d.]+)\/|^\/(?:usr|opt|lib|rustc|nix|Library|Applications)\/|^[A-Za-z]:\/Program Files|^(?:node:|<|internal\/.*\.js$|(?:src\/lib|library\/)(?:std|core|alloc)\/)/
const JVM_LIBRARY = /^\*\*\/(?:javax?|jdk|sun|kotlin|scala|junit|org\/(?:junit|testng|gradle|apache\/maven))\//

const OPENS_WITH_FILE = new RegExp(
  String.raw`^(?:[\s*•✖✗-]|\[?(?:ERROR|[Ee]rror|FAIL|warn)\]?:? ){0,10}(${PATH})(?::? |$)`,
)

/** Without a line, a word such as `Node.js` looks like a file too. */
type PrintedPlace = Location & { readonly mayBeNoFile?: boolean }

/** A logger prints where in its own program it was called. */
const LOGGED = /^\W{0,3}(?:[IWEF]\d{4} |\d{2,4}[-/:]\d\d|"|time=|ts=)/

/** The places that an excerpt prints: on its key line, then below it, then above. */
export function placesIn({ lines, keyIndex }: Excerpt): Location[] {
  const nearestFirst = [...lines.slice(keyIndex), ...lines.slice(0, keyIndex).reverse()]
  return nearestFirst.flatMap(placesOn)
}

export function placesOn(line: string): Location[] {
  return LOGGED.test(line) ? [] : locationsIn([line])
}

/** The file that a line opens with, as what it is about. Its first line stands for it. */
export function filesOn(line: string): PrintedPlace[] {
  const path = OPENS_WITH_FILE.exec(line)?.[1]
  return path === undefined ? [] : [{ path, line: 1, mayBeNoFile: true }]
}

/** The places that a log's candidates could have. */
export function printedIn({ outline, matches, errors, endings }: ScannedLog): Location[] {
  const excerpts = [
    ...matches.flatMap(({ first, last }) => [first, last]),
    ...[...errors, ...endings.values()].map(({ excerpt }) => excerpt),
  ]
  const near = [...endings.values()].flatMap(({ places }) => places.flatMap(({ locations }) => locations))
  return outline.failures
    .flatMap(({ locations }) => locations)
    .concat(
      excerpts.flatMap((excerpt) => [...placesIn(excerpt), ...filesOn(keyText(excerpt))]),
      near,
    )
}

/**
 * Turns the paths that tools print into paths in the repository. Where several files fit, it names the one that
 * has changed, or none.
 */
export class Locator {
  private readonly byFileName: Map<string, string[]> | undefined

  /** Without the repository's files, only a path that is plainly inside the checkout is taken. */
  constructor(
    repositoryFiles?: readonly string[],
    private readonly changed: ReadonlySet<string> = new Set(),
  ) {
    if (!repositoryFiles) return
    this.byFileName = new Map()
    for (const path of repositoryFiles) {
      const namesakes = this.byFileName.get(posix.basename(path))
      if (namesakes) namesakes.push(path)
      else this.byFileName.set(posix.basename(path), [path])
    }
  }

  /** The first location that lies in the user's own code. The tool that printed them ran in one of `directories`. */
  locate(locations: readonly PrintedPlace[], directories: readonly string[] = []): Location | undefined {
    for (const { path: printed, line, mayBeNoFile } of locations) {
      const path =
        line >= 1 && (this.byFileName || !mayBeNoFile) ? this.resolve(normalised(printed), directories) : undefined
      if (path !== undefined) return { path, line }
    }
    return undefined
  }

  /** The first that lies in a changed file. */
  locateChanged(locations: readonly PrintedPlace[], directories: readonly string[]): Location | undefined {
    if (this.changed.size === 0) return undefined
    return locations
      .map((each) => this.locate([each], directories))
      .find((place) => place && this.changed.has(place.path))
  }

  /** Whether one of the places is in the repository, even if it is in doubt which of several files is meant. */
  knowsAny(locations: readonly Location[]): boolean {
    const isInDoubt = ({ path }: Location): boolean =>
      endingIn(normalised(path), this.filesNamed(posix.basename(normalised(path))) ?? []).length > 1
    return this.locate(locations) !== undefined || locations.some(isInDoubt)
  }

  /** Undefined when the repository's files are not known. */
  filesNamed(name: string): readonly string[] | undefined {
    return this.byFileName && (this.byFileName.get(name) ?? [])
  }

  /** A folder's path in the repository. A relative one is taken from `start` or, if that is not known, from the root. */
  folderOf(folder: Folder, start: string | undefined): string | undefined {
    if (folder === 'unknown') return undefined
    if ('packageName' in folder) return this.folderOfPackage(folder.packageName)
    const printed = normalised(`${folder.path}/`)
    if (printed === './' && start === undefined) return undefined
    const path = ABSOLUTE.test(printed) ? withinCheckout(printed) : posix.join(start ?? '.', printed)
    return path === undefined || !isPlainlyInside(path) ? undefined : posix.normalize(path).replace(/\/$/, '')
  }

  /** A workspace's package is taken to be in the folder of its name. */
  private folderOfPackage(name: string): string | undefined {
    const manifest = posix.normalize(`${name.replace(/^@[^/]*\//, '')}/package.json`)
    const found = only(endingIn(manifest, this.byFileName?.get('package.json') ?? []))
    return found && posix.dirname(found)
  }

  private resolve(printed: string, directories: readonly string[]): string | undefined {
    const inCheckout = withinCheckout(printed)
    const path = inCheckout ?? printed
    if (isForeign(path)) return undefined
    const isRelative = !ABSOLUTE.test(printed) && !path.startsWith(ANY_FOLDERS)
    const joined = isRelative ? directories.map((directory) => posix.join(directory, path)) : []
    if (!this.byFileName) return this.choose((joined.length > 0 ? joined : [path]).filter(isPlainlyInside))

    const namesakes = this.byFileName.get(posix.basename(path)) ?? []
    // The repository may have been checked out into a folder of the workspace.
    if (inCheckout !== undefined) return namesakes.includes(path) ? path : longestTail(path, namesakes)
    if (ABSOLUTE.test(path)) return longestTail(path, namesakes) ?? this.choose(inContainer(path, namesakes))
    const exact = namesakes.filter((file) => joined.includes(file))
    // Some tools print fewer folders than lie between them and the file.
    const fitting = endingIn(path.replace(ANY_FOLDERS, '').replace(/^(?:\.\.\/)+/, ''), namesakes)
    const below = fitting.filter((file) => directories.some((directory) => file.startsWith(`${directory}/`)))
    return this.choose([exact, below, fitting].find(({ length }) => length > 0) ?? [])
  }

  private choose(files: readonly string[]): string | undefined {
    return only(files) ?? only(files.filter((file) => this.changed.has(file)))
  }
}

/** Whether it lies in a dependency or a runtime, and so is none of the user's. */
export function isForeignPlace({ path }: Location): boolean {
  return isForeign(withinCheckout(normalised(path)) ?? normalised(path))
}

function isForeign(path: string): boolean {
  return DEPENDENCY.test(path) || JVM_LIBRARY.test(path) || RUNTIME.test(path.replace(CONTAINER_ROOT, ''))
}

function normalised(printed: string): string {
  const path = printed.replaceAll('\\', '/').replace(/^(?:file:\/\/(?:\/(?=[A-Za-z]:))?|\/\/\?\/)/, '')
  return posix.normalize(printed.startsWith('file:') ? path.replaceAll('%20', ' ') : path)
}

/** Shortens the paths in a message to those in the repository. */
export function withoutCheckout(message: string): string {
  return message.replace(
    /(?<![\w./:-])(?:file:\/\/)?(\/[^\s'"]{10,400})/g,
    (whole, path: string) => withinCheckout(path)?.replace(/^$/, '.') ?? whole,
  )
}

function withinCheckout(path: string): string | undefined {
  const checkout = ABSOLUTE.test(path) ? CHECKOUTS.find((each) => each.test(path)) : undefined
  return checkout && path.replace(checkout, '')
}

function isPlainlyInside(path: string): boolean {
  return !ABSOLUTE.test(path) && !path.startsWith('../') && !path.startsWith(ANY_FOLDERS)
}

/** The file whose whole path ends the printed one. A name alone, such as `index.js`, proves nothing. */
function longestTail(path: string, namesakes: readonly string[]): string | undefined {
  return namesakes
    .filter((file) => file.includes('/') && path.endsWith(`/${file}`))
    .sort((a, b) => b.length - a.length)[0]
}

/** A container may hold one subfolder of the repository under a name of its own. */
function inContainer(path: string, namesakes: readonly string[]): string[] {
  if (CONTAINER_ROOT.test(path)) return endingIn(path.replace(CONTAINER_ROOT, ''), namesakes)
  const parts = path.split('/')
  for (let from = 1; from < parts.length - 1; from++) {
    const found = endingIn(parts.slice(from).join('/'), namesakes)
    if (found.length > 0) return found
  }
  return []
}

function endingIn(tail: string, files: readonly string[]): string[] {
  return files.filter((file) => file === tail || file.endsWith(`/${tail}`))
}

function only(files: readonly string[]): string | undefined {
  return files.length === 1 ? files[0] : undefined
}
