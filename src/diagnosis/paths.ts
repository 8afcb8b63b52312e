// What a printed path says by itself: whether it lies in a checkout, a dependency or a runtime.
import { posix } from 'node:path'
import type { Location } from '../structure/failure.js'

export const ABSOLUTE = /^(?:[A-Za-z]:)?\/|^~/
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
export const CONTAINER_ROOT =
  /^\/(?:(?:usr\/src|opt|srv|home\/\w+)\/app|var\/www\/html|app|code|src|build|work(?:space|dir)?)\//
const DEPENDENCY =
  /(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|gems|Pods|pkg\/mod|\.(?:venv|tox|nox|cargo|rustup|m2|gradle|yarn|nuget))\//
const RUNTIME =
  /\/(?:hostedtoolcache|lib\/(?:python|ruby\/)[\d.]+)\/|^\/(?:usr|opt|lib|rustc|nix|Library|Applications)\/|^[A-Za-z]:\/Program Files|^(?:node:|<|internal\/.*\.js$|(?:src\/lib|library\/)(?:std|core|alloc)\/)/
const JVM_LIBRARY = /^\*\*\/(?:javax?|jdk|sun|kotlin|scala|junit|org\/(?:junit|testng|gradle|apache\/maven))\//

/** Whether it lies in a dependency or a runtime, and so is none of the user's. */
export function isForeignLocation({ path }: Location): boolean {
  return isForeign(withinCheckout(normalised(path)) ?? normalised(path))
}

export function isForeign(path: string): boolean {
  return DEPENDENCY.test(path) || JVM_LIBRARY.test(path) || RUNTIME.test(path.replace(CONTAINER_ROOT, ''))
}

export function normalised(printed: string): string {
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

export function withinCheckout(path: string): string | undefined {
  const checkout = ABSOLUTE.test(path) ? CHECKOUTS.find((each) => each.test(path)) : undefined
  return checkout && path.replace(checkout, '')
}
