// In which folder a command runs, and how a file is spelt from there.
import { posix } from 'node:path'
import type { PlacedFailure, Subject } from './subject.js'

/** A file of the repository, and the folder in which its tool runs. */
export interface Site {
  readonly path: string
  readonly directory: string
  /** The file from `directory`, as an argument. */
  readonly file: string
}

/** Many tools expand wildcards themselves. */
const UNFIT = /^[/~]|^[A-Za-z]:|(?:^|\/)\.\.(?:\/|$)|[\\*?]/

export function isInside(path: string): boolean {
  return !UNFIT.test(path)
}

/** A path that no tool takes for an option or an @file. */
export function asArgument(path: string): string {
  return /^[\w.]/.test(path) ? path : `./${path}`
}

export function has(subject: Subject, folder: string, name: string): boolean {
  const path = posix.join(folder, name)
  return subject.filesNamed(posix.basename(path))?.includes(path) ?? false
}

/** The folders around a path that hold one of the files, nearest first. */
export function foldersWith(subject: Subject, path: string, names: readonly string[]): string[] {
  return foldersAround(path).filter((folder) => names.some((name) => has(subject, folder, name)))
}

export function foldersAround(path: string): string[] {
  const parts = path.split('/')
  return parts.map((_, up) => parts.slice(0, -1 - up).join('/') || '.')
}

/**
 * Where a tool ran that printed a path. A relative path shows it; else the log may; else it is the nearest folder with
 * one of the tool's `manifests`.
 */
export function siteOf(
  subject: Subject,
  failure: PlacedFailure,
  printed: string | undefined,
  manifests: readonly string[],
): Site | undefined {
  const path = printed === undefined ? undefined : failure.pathOf(printed)
  if (printed === undefined || path === undefined || !isInside(path)) return undefined
  const folders = foldersAround(path)
  const directory =
    folders.find((folder) => posix.join(folder, printed.replaceAll('\\', '/')) === path) ??
    folders.find((folder) => folder === failure.directory) ??
    foldersWith(subject, path, manifests)[0] ??
    '.'
  return { path, directory, file: asArgument(directory === '.' ? path : path.slice(directory.length + 1)) }
}

/** The outermost frame of a failure that lies in the repository and whose file fits. As the log spells it. */
export function outermostFile(failure: PlacedFailure, fits: RegExp): string | undefined {
  return failure.locations.findLast(({ path }) => fits.test(path) && failure.pathOf(path) !== undefined)?.path
}

/** Where a tool ran that printed no path: where the log says, or else beside the repository's only such manifest. */
export function onlyFolderWith(
  subject: Subject,
  names: readonly string[],
  known: string | undefined,
): string | undefined {
  const folders = new Set(names.flatMap((name) => subject.filesNamed(name) ?? []).map((path) => posix.dirname(path)))
  return known ?? (folders.size > 1 ? undefined : ([...folders][0] ?? '.'))
}
