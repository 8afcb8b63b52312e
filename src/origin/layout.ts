import { posix } from 'node:path'

/** The files of a repository, as far as they are known. */
export class Layout {
  private readonly files: ReadonlySet<string>
  private readonly byPattern = new Map<RegExp, readonly string[]>()

  constructor(files: readonly string[]) {
    this.files = new Set(files)
  }

  matching(pattern: RegExp): readonly string[] {
    const paths = this.byPattern.get(pattern) ?? [...this.files].filter((path) => pattern.test(path))
    this.byPattern.set(pattern, paths)
    return paths
  }

  /** The folder itself, or the nearest above it, that holds a file with one of the names. */
  nearestWith(names: readonly string[], folder: string): string | undefined {
    return foldersUpFrom(folder).find((each) => names.some((name) => this.files.has(posix.join(each, name))))
  }
}

/** From the folder itself to the root, which is `.`. */
export function foldersUpFrom(folder: string): string[] {
  const above = posix.dirname(folder)
  return above === folder ? [folder] : [folder, ...foldersUpFrom(above)]
}

export function isWithin(path: string, folder: string): boolean {
  return folder === '.' || `${path}/`.startsWith(`${folder}/`)
}

/** The words of a command or a message, as paths from the root would be written. */
export function pathsIn(text: string): Set<string> {
  return new Set(text.split(/[\s`'"=:,;()]+/).map((word) => word.replace(/^\.\/|[./]$/g, '')))
}
