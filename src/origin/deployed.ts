// Which of a repository's Dockerfiles, charts and Kubernetes manifests a failure is about.
import { posix } from 'node:path'
import type { ChangedFile } from '../github/diffs.js'
import { DOCKERFILE } from './ecosystems.js'
import type { CauseFacts } from './facts.js'
import { foldersUpFrom } from './layout.js'

const CHART = /(?:^|\/)Chart\.yaml$/
const CHART_FILE = /^(?:(.+?)\/)?(?:Chart\.(?:yaml|lock)|values[\w.-]{0,100}\.ya?ml|templates\/.+)$/
const CHARTS_FOLDER = /(?:^|\/)(?:charts?|helm)(?:\/|$)/
const YAML = /^[^.].*\.ya?ml$/
const MANIFESTS_FOLDER = /^(?:k8s|kube|kubernetes|kustomize|manifests|deploy|deployments?)\//
/** These words in a path do not tell one of several apart. */
const COMMON_WORD =
  /^(?:dockerfile|containerfile|docker|charts?|helm|ya?ml|k8s|kube|kubernetes|kustomiz\w+|base|overlays|manifests?|deploy\w*|statefulset|daemonset|pod|job|all|apps?|services|packages|src)$/
const MAX_RIVALS = 500

export function dockerfilesOf(facts: CauseFacts, text: string): ChangedFile[] {
  const isMeant = meantAmong(facts.layout.matching(DOCKERFILE), [text])
  return facts.diff.files.filter(({ path }) => DOCKERFILE.test(path) && isMeant(path))
}

export function chartFilesOf({ diff, layout, pathsInUse }: CauseFacts, text: string): ChangedFile[] {
  const charts = new Set(layout.matching(CHART).map((path) => posix.dirname(path)))
  const isMeant = meantAmong([...charts], [text, [...pathsInUse].join()])
  return diff.files.filter(({ path }) => {
    const [isOfChart, folder = '.'] = CHART_FILE.exec(path) ?? []
    return isOfChart && (charts.has(folder) || CHARTS_FOLDER.test(folder)) && isMeant(folder)
  })
}

/** Those that a step applies, by their name or their folder's, or that lie where such files usually do. */
export function clusterManifestsOf({ diff, layout, pathsInUse }: CauseFacts, text: string): ChangedFile[] {
  const isApplied = (path: string): boolean =>
    !CHARTS_FOLDER.test(path) &&
    (MANIFESTS_FOLDER.test(path) || foldersUpFrom(path).some((each) => pathsInUse.has(each)))
  const isMeant = meantAmong(layout.matching(YAML).slice(0, MAX_RIVALS).filter(isApplied), [text])
  return diff.files.filter(({ path }) => YAML.test(path) && isApplied(path) && isMeant(path))
}

/** Of several alike, those that the first text to name any names best. If none does, those with no name of their own. */
function meantAmong(rivals: readonly string[], texts: readonly string[]): (path: string) => boolean {
  if (rivals.length < 2) return () => true
  const names = rivals.slice(0, MAX_RIVALS).map(namesIn)
  for (const text of texts) {
    const said = new Set(namesIn(text))
    const fitOf = (words: readonly string[]): number => words.filter((word) => said.has(word)).length
    const best = Math.max(...names.map(fitOf))
    if (best > 0) return (path) => fitOf(namesIn(path)) >= best
  }
  return (path) => namesIn(path).length === 0
}

function namesIn(text: string): string[] {
  return (text.toLowerCase().match(/[a-z\d]+/g) ?? []).filter((word) => !COMMON_WORD.test(word))
}
