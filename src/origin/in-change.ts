// The ways in which a diff shows that a cause comes from the change. Each gives a sentence that a person can check.
import { posix } from 'node:path'
import { isOfEnvironment } from '../diagnosis/candidate.js'
import { distinct } from '../basics/lists.js'
import { code } from '../basics/prose.js'
import type { ChangedFile } from '../github/diffs.js'
import type { CauseId } from '../report/report.js'
import { foldersOf, manifestsOf, placesOf, workflowsOf } from './concerns.js'
import { chartFilesOf, clusterManifestsOf, dockerfilesOf } from './deployed.js'
import { ECOSYSTEMS, isManifest, isSetUpFile, TOOL_VERSIONS } from './ecosystems.js'
import type { CauseFacts } from './facts.js'
import { isWithin, pathsIn } from './layout.js'
import { changedLines, changeMentions, changeTo, Words } from './patches.js'

/** `text` is the failure's title, step and excerpts. */
type Check = (facts: CauseFacts, text: string) => string | undefined

const DOCKER_BUILD =
  /\b(?:docker|podman|buildah)[ -](?:buildx|build|bud|compose)\b|\bbuild-push-action\b|\bfailed to solve\b/
/** What a workflow's own text can get wrong: a command, an input, a secret, a permission, a version. */
const OF_A_WORKFLOW: readonly CauseId[] = [
  'config.missing',
  'config.invalid',
  'auth.forbidden',
  'auth.unauthorized',
  'dependency.resolution',
]
/** What a tool finds fault with depends on its settings. */
const OF_SETTINGS = /^(?:build\.|test\.coverage$|config\.invalid$)/
/** A tool's settings are named after it: `.eslintrc.json`, `vite.config.ts`, `ruff.toml`, `.flake8`. */
const SETTINGS_FILE =
  /(?:^|\/)(?=\.|[^/]*config\.|[^/]*\.(?:toml|ini|cfg|jsonc?|ya?ml|xml)$)\.?([a-z\d-]+?)(?:rc|ignore|config)?(?:\.[^/]*)?$/
const SETTINGS_NAMES: Partial<Record<string, string>> = { tsc: 'ts', 'golangci-lint': 'golangci' }
const MIN_NAME = 3

/** Says how the change touches a cause, if it does. */
export function editBehind(facts: CauseFacts): string | undefined {
  const { cause, involved, diff } = facts
  if (diff.files.length === 0) return undefined
  const excerpts = cause.evidence.flatMap(({ step, text }) => [step, text])
  const text = [cause.title, cause.step, ...involved.script, ...excerpts].join('\n')
  // An outage or a lost machine has nothing to do with what was asked of it.
  const checks = cause.transient
    ? [sourceFile]
    : [dependencies, sourceFile, namedFile, namedThing, missingModule, settings, deployment, dockerfile, workflow]
  for (const check of checks) {
    const reason = check(facts, text)
    if (reason !== undefined) return reason
  }
  return undefined
}

function because(files: readonly ChangedFile[], why: string): string | undefined {
  return files.length > 0 ? `${changeTo(files)}, ${why}.` : undefined
}

/** The files that the failure lies in or runs through. */
const sourceFile: Check = (facts) => {
  const { cause, involved, diff } = facts
  const byPath = new Map(diff.files.map((file) => [file.path, file]))
  const first = (paths: readonly string[]): ChangedFile[] => paths.flatMap((path) => byPath.get(path) ?? []).slice(0, 1)
  return (
    because(first(involved.testFiles), `which has ${(cause.tests?.length ?? 0) > 1 ? 'a' : 'the'} failed test`) ??
    because(first(involved.frames), 'which the failure runs through') ??
    because(first(placesOf(facts)), 'where it fails')
  )
}

const dependencies: Check = (facts, text) => {
  const { cause, diff, layout } = facts
  if (!cause.cause.startsWith('dependency.')) return undefined
  for (const ecosystem of ECOSYSTEMS) {
    const manager = ecosystem.managers.find(({ sign }) => sign.test(text))
    const files = manager ? manifestsOf(ecosystem, facts) : []
    if (!manager || files.length === 0) continue
    const manifests = files.filter(({ path }) => posix.basename(path) === manager.manifest)
    const [{ locks }, [first]] = [manager, manifests]
    const isLockLeft = cause.rule === 'dependency.lock-file' && diff.isWhole && manifests.length === files.length
    if (!isLockLeft || !locks || !first) return because(files, 'and the failure is in the dependencies')
    const folder = layout.nearestWith(locks, posix.dirname(first.path)) ?? '.'
    return `${changeTo(manifests)} but not ${code(posix.join(folder, locks[0]))}.`
  }
  return undefined
}

/** With no place of its own, a failure is about the files that it names, or that its step does. */
const namedFile: Check = ({ cause, involved, diff }) => {
  const namedIn = (text: string): ChangedFile[] => {
    const paths = pathsIn(text)
    // A bare word such as `build` is rarely meant as a path.
    return diff.files.filter(({ path }) => paths.has(path) && (/[./]/.test(path) || isSetUpFile(path)))
  }
  const isOutside = isOfEnvironment(cause.cause) && !cause.cause.startsWith('k8s.')
  const script = cause.location || cause.tests || isOutside ? [] : involved.script
  return (
    because(namedIn(cause.title), 'which the error names') ??
    because(namedIn(script.join('\n')), 'which the failed step uses')
  )
}

/** A module, an image, a variable or a host that the title names, or a package, in a changed line that declares it. */
const namedThing: Check = (facts) => {
  const { cause, involved, diff } = facts
  const inTitle = cause.cause === 'test.failure' ? [] : cause.title.split('`').filter((_, at) => at % 2 === 1)
  const names = [...inTitle, ...involved.packages, ...(OF_SETTINGS.test(cause.cause) ? [toolOf(facts)] : [])]
  if (names.length === 0) return undefined
  const declaring = [
    ...ECOSYSTEMS.flatMap((ecosystem) => manifestsOf(ecosystem, facts)),
    ...workflowsOf(facts),
    ...diff.files.filter(({ path }) => /^(?!\.github\/workflows\/).*\.ya?ml$/.test(path) && !isManifest(path)),
  ]
  for (const name of names.filter(({ length }) => length >= MIN_NAME)) {
    const words = new Words(name)
    const file = declaring.find((each) => changeMentions(each, words))
    if (file) return because([file], `on a line with ${code(name)}`)
  }
  return undefined
}

/** With no patch to show that the module's line is another, the manifest is enough. */
const missingModule: Check = (facts, text) => {
  const ecosystem = ECOSYSTEMS.find(({ missing }) => missing?.test(text))
  const files = ecosystem ? manifestsOf(ecosystem, facts).filter(({ patch }) => patch === undefined) : []
  return because(files, 'and a module is missing')
}

const settings: Check = (facts) => {
  if (!OF_SETTINGS.test(facts.cause.cause)) return undefined
  const [program = ''] = facts.involved.script.at(-1)?.split(' ') ?? []
  const tools = distinct([toolOf(facts), program].map((tool) => SETTINGS_NAMES[tool] ?? tool))
  const folders = foldersOf(facts)
  const files = facts.diff.files.filter(
    ({ path }) =>
      tools.includes(SETTINGS_FILE.exec(path)?.[1] ?? '/') &&
      !isManifest(path) &&
      (folders.length === 0 || folders.some((folder) => isWithin(folder, posix.dirname(path)))),
  )
  return because(files, 'which configures the tool that failed')
}

/** A reader's rule is named after its tool. */
function toolOf({ cause }: CauseFacts): string {
  return /^(.+)\.(?:error|problem)$/.exec(cause.rule)?.[1] ?? ''
}

const deployment: Check = (facts, text) => {
  const isInCluster = facts.cause.cause.startsWith('k8s.')
  const runs = (program: RegExp): boolean => isInCluster || (program.test(text) && !facts.cause.tests)
  return (
    because(runs(/\bhelm\b/) ? chartFilesOf(facts, text) : [], 'in the chart that the job uses') ??
    because(runs(/\b(?:kubectl|kustomize)\b/) ? clusterManifestsOf(facts, text) : [], 'which the job deploys')
  )
}

const dockerfile: Check = (facts, text) => {
  const { rule, tests } = facts.cause
  const mayBeOfImage = (DOCKER_BUILD.test(text) && !tests) || rule === 'dependency.image-not-found'
  return because(mayBeOfImage ? dockerfilesOf(facts, text) : [], 'whose image the job builds')
}

const workflow: Check = (facts) => {
  const { cause, diff, pathsInUse } = facts
  const { path, failedSteps } = facts.workflow
  const file = diff.files.find((each) => each.path === path)
  const isInStep = (at: number): boolean => failedSteps.some(({ line, lastLine }) => at >= line && at <= lastLine)
  if (file && changedLines(file.patch ?? '').some(isInStep))
    return `This change edits the failed step, in ${code(file.path)}.`
  if (!OF_A_WORKFLOW.includes(cause.cause) || cause.location) return undefined
  const others = diff.files.filter(
    ({ path }) =>
      (/\/action\.ya?ml$/.test(path) && pathsInUse.has(posix.dirname(path))) ||
      (cause.rule === 'missing.toolchain' && TOOL_VERSIONS.test(path)),
  )
  return because([...workflowsOf(facts), ...others].slice(0, 1), 'which sets this job up')
}
