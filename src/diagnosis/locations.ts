import type { Location } from '../structure/failure.js'
import { ANY_FOLDERS } from '../structure/frames.js'

const WORKSPACE =
  /^(?:.*\/(?:work|_work|__w)\/([^/]+)\/\1\/|[A-Za-z]:\/a\/([^/]+)\/\2\/|\/github\/workspace\/|.*\/travis\/build\/[^/]+\/[^/]+\/|\/builds\/[^/]+\/[^/]+\/|\/workspace\/source\/|.*\/workspace\/[^/]+\/)/
const NOT_THE_USERS =
  /(?:^|\/)(?:node_modules|site-packages|dist-packages|\.venv|\.tox|vendor|\.cargo|\.rustup|\.m2|\.gradle|gems|hostedtoolcache|pkg\/mod)\/|^\/(?:usr|opt|lib|rustc|Library|Applications)\/(?!src\/app)|^node:|^</

/** Turns the paths that tools print into paths in the repository. */
export class Locator {
  private readonly byFileName: Map<string, string[]> | undefined

  /** Without the repository's files, only a path that is plainly inside the checkout is taken. */
  constructor(repositoryFiles?: readonly string[]) {
    if (!repositoryFiles) return
    this.byFileName = new Map()
    for (const path of repositoryFiles) {
      const namesakes = this.byFileName.get(fileNameOf(path))
      if (namesakes) namesakes.push(path)
      else this.byFileName.set(fileNameOf(path), [path])
    }
  }

  /** The first location that lies in the user's own code. */
  locate(locations: readonly Location[]): Location | undefined {
    for (const { path: printed, line } of locations) {
      const normal = printed
        .replace(ANY_FOLDERS, '../')
        .replaceAll('\\', '/')
        .replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?/, '')
      const inWorkspace = normal.replace(WORKSPACE, '').replace(/^(?:\.\/)+/, '')
      if (NOT_THE_USERS.test(inWorkspace) || line < 1) continue
      const path = this.byFileName ? this.find(inWorkspace) : plainlyInside(inWorkspace)
      if (path !== undefined) return { path, line }
    }
    return undefined
  }

  // A tool in a container prints more folders than the repository has, and one in a subfolder fewer.
  private find(printed: string): string | undefined {
    const path = printed.replace(/^(?:\.\.\/)+/, '')
    const namesakes = this.byFileName?.get(fileNameOf(path)) ?? []
    const [longest] = namesakes.filter((file) => `/${path}`.endsWith(`/${file}`)).sort((a, b) => b.length - a.length)
    if (longest === path) return path
    const inSubfolder = namesakes.filter((file) => file.endsWith(`/${path}`))
    if (inSubfolder.length > 0) return inSubfolder.length === 1 ? inSubfolder[0] : undefined
    return longest ?? sharingMostFolders(path, namesakes)
  }
}

/** A container may hold one subfolder of the repository under a name of its own. */
function sharingMostFolders(path: string, namesakes: readonly string[]): string | undefined {
  const parts = path.split('/')
  for (let from = 1; from < parts.length - 1; from++) {
    const found = namesakes.filter((file) => file.endsWith(`/${parts.slice(from).join('/')}`))
    if (found.length > 0) return found.length === 1 ? found[0] : undefined
  }
  return undefined
}

function plainlyInside(path: string): string | undefined {
  return /^(?:\/|[A-Za-z]:|\.\.\/|~)/.test(path) ? undefined : path
}

function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}
