import { posix } from 'node:path'
import { only } from '../basics/lists.js'
import type { Folder } from '../structure/directories.js'
import type { Location } from '../structure/failure.js'
import { ANY_FOLDERS } from '../structure/frames.js'
import { ABSOLUTE, CONTAINER_ROOT, isForeign, normalised, withinCheckout } from './paths.js'
import type { PrintedLocation } from './printed-locations.js'

/**
 * Turns the paths that tools print into paths in the repository. Where several files fit, it names the one that
 * has changed, or none.
 */
export class Locator {
  private readonly byFileName: Map<string, string[]> | undefined
  private readonly amongChanged: Locator | undefined

  /** Without the repository's files, only a path that is plainly inside the checkout, or fits a changed file, is taken. */
  constructor(
    repositoryFiles?: readonly string[],
    private readonly changed: ReadonlySet<string> = new Set(),
  ) {
    this.amongChanged = repositoryFiles ? undefined : new Locator([], changed)
    if (!repositoryFiles) return
    this.byFileName = new Map()
    // GitHub cuts the list of a very large repository short.
    for (const path of new Set([...repositoryFiles, ...changed])) {
      const namesakes = this.byFileName.get(posix.basename(path))
      if (namesakes) namesakes.push(path)
      else this.byFileName.set(posix.basename(path), [path])
    }
  }

  /** The first location that lies in the user's own code. The tool that printed them ran in one of `directories`. */
  locate(locations: readonly PrintedLocation[], directories: readonly string[] = []): Location | undefined {
    for (const { path: printed, line, mayBeNoFile } of locations) {
      const path =
        line >= 1 && (this.byFileName || !mayBeNoFile) ? this.resolve(normalised(printed), directories) : undefined
      if (path !== undefined) return { path, line }
    }
    return undefined
  }

  /** The first that lies in a changed file. */
  locateChanged(locations: readonly PrintedLocation[], directories: readonly string[]): Location | undefined {
    if (this.changed.size === 0) return undefined
    return locations
      .map((each) => this.locate([each], directories))
      .find((place) => place && this.changed.has(place.path))
  }

  /** Whether a place is in the repository, even if it is in doubt which of several files is meant. */
  knows(location: Location): boolean {
    const path = normalised(location.path)
    return (
      this.locate([location]) !== undefined || endingIn(path, this.filesNamed(posix.basename(path)) ?? []).length > 1
    )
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
    const joined = isRelative ? directories.map((directory) => fromDirectory(directory, path)) : []
    if (!this.byFileName) {
      const plain = this.choose((joined.length > 0 ? joined : [path]).filter(isPlainlyInside))
      return plain ?? this.amongChanged?.resolve(printed, directories)
    }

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

/**
 * Some tools are told to print paths from the root wherever they run. Only several folders show that: a package is
 * often named after the one folder that it lies in.
 */
function fromDirectory(directory: string, path: string): string {
  return directory.includes('/') && path.startsWith(`${directory}/`) ? path : posix.join(directory, path)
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
