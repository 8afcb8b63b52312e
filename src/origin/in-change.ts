// The ways in which a diff shows that a cause comes from the change. Each gives a sentence that a person can check.
import { posix } from 'node:path'
import { isOfEnvironment } from '../diagnosis/candidate.js'
import { distinct } from '../basics/lists.js'
import { code } from '../basics/prose.js'
import type { ChangedFile } from '../github/diffs.js'
import type { CauseId } from '../report/report.js'
import { DOCKERFILE, ECOSYSTEMS, isManifest, isSetUpFile } from './ecosystems.js'
import type { CauseFacts, Lines } from './facts.js'
import { changedLines, changeMentions, changeTo, hasWord } from './patches.js'

type Check = (facts: CauseFacts, text: string) => string | undefined

const DOCKER_BUILD =
  /\b(?:docker|podman|buildah)[ -](?:buildx|build|bud|compose)\b|\bbuild-push-action\b|\bfailed to solve\b/
const CHART_FILE = /^(?:(.+?)\/)?(?:Chart\.(?:yaml|lock)|values[\w.-]{0,100}\.ya?ml|templates\/.+)$/
/** What a workflow's own text can get wrong: a command, an input, a secret, a permission. */
const OF_A_WORKFLOW: readonly CauseId[] = ['config.missing', 'config.invalid', 'auth.forbidden', 'auth.unauthorized']
const SHORTEST_NAME = 3

/** Of the files that the failure lies in or runs through. */
export function changedCode({ cause, involved, diff }: CauseFacts): string | undefined {
  const places = [cause, ...(cause.failures ?? [])].map(({ location }) => location?.path)
  const ways = [
    [involved.testFiles, `which ${(cause.tests?.length ?? 0) > 1 ? 'has a' : 'has the'} failed test`],
    [involved.frames, 'which the failure runs through'],
    [distinct(places), 'where it fails'],
  ] as const
  for (const [paths, why] of ways) {
    const files = paths.flatMap((path) => diff.files.find((file) => file.path === path) ?? [])
    if (files.length > 0) return `${changeTo(files.slice(0, 1))}, ${why}.`
  }
  return undefined
}

/** Of the files that say what a job installs, builds, deploys and runs. */
export function changedSetUp(facts: CauseFacts): string | undefined {
  const { cause, involved } = facts
  // An outage or a lost machine has nothing to do with what was asked of it.
  if (cause.transient) return undefined
  const text = [
    cause.title,
    cause.step,
    ...involved.script,
    ...cause.evidence.flatMap(({ step, text }) => [step, text]),
  ]
  const checks = [dependencies, namedFile, namedThing, chart, dockerfile, workflow]
  return checks.map((check) => check(facts, text.join('\n'))).find(Boolean)
}

const dependencies: Check = ({ cause, diff }, text) => {
  if (!cause.cause.startsWith('dependency.')) return undefined
  for (const { files: pattern, managers } of ECOSYSTEMS) {
    const manager = managers.find(({ sign }) => sign.test(text))
    const files = manager ? diff.files.filter(({ path }) => pattern.test(path)) : []
    if (!manager || files.length === 0) continue
    const named = (name: string): ChangedFile[] => files.filter(({ path }) => posix.basename(path) === name)
    const { manifest, locks } = manager
    const isLockLeft = cause.rule === 'dependency.lock-file' && diff.isWhole && locks?.flatMap(named).length === 0
    return isLockLeft && named(manifest).length > 0
      ? `${changeTo(named(manifest))} but not ${code(locks[0])}.`
      : `${changeTo(files)}, and the failure is in the dependencies.`
  }
  return undefined
}

/** With no place of its own, a failure is about the files that it names, or that its step does. */
const namedFile: Check = ({ cause, involved, diff }) => {
  const isNamedIn = (text: string): ChangedFile[] => {
    const paths = new Set(text.split(/[\s`'"=:,;()]+/).map((word) => word.replace(/^\.\/|\.$/g, '')))
    // A bare word such as `build` is rarely meant as a path.
    return diff.files.filter(({ path }) => paths.has(path) && (/[./]/.test(path) || isSetUpFile(path)))
  }
  const [inTitle, inStep] = [isNamedIn(cause.title), isNamedIn(involved.script.join('\n'))]
  if (inTitle.length > 0) return `${changeTo(inTitle)}, which the error names.`
  const isOutside = isOfEnvironment(cause.cause) && !cause.cause.startsWith('k8s.')
  return inStep.length > 0 && !cause.location && !cause.tests && !isOutside
    ? `${changeTo(inStep)}, which the failed step uses.`
    : undefined
}

/** A module, an image, a variable or a host that the title names, in a changed line of a file that declares such things. */
const namedThing: Check = ({ cause, diff }) => {
  if (cause.tests && cause.cause === 'test.failure') return undefined
  const names = cause.title.split('`').filter((name, at) => at % 2 === 1 && name.length >= SHORTEST_NAME)
  const declaring = diff.files.filter(({ path }) => isManifest(path) || isSetUpFile(path) || /\.ya?ml$/.test(path))
  for (const name of names) {
    const file = declaring.find((each) => changeMentions(each, name))
    if (file) return `${changeTo([file])}, on a line with ${code(name)}.`
  }
  return undefined
}

const chart: Check = ({ cause, diff, repository }, text) => {
  if (!cause.cause.startsWith('k8s.') && !/\bhelm\b/.test(text)) return undefined
  const charts = repository.files.filter((path) => posix.basename(path) === 'Chart.yaml').map(posix.dirname)
  const files = diff.files.filter(({ path }) => {
    const [isOfChart, folder = '.'] = CHART_FILE.exec(path) ?? []
    const isChart = isOfChart && (charts.includes(folder) || /(?:^|\/)(?:charts?|helm)(?:\/|$)/.test(folder))
    return isChart && isMeant(folder, charts, text)
  })
  return files.length > 0 ? `${changeTo(files)}, in the chart that the job deploys.` : undefined
}

const dockerfile: Check = ({ cause, diff, repository }, text) => {
  if (!DOCKER_BUILD.test(text) && cause.rule !== 'dependency.image-not-found') return undefined
  const all = repository.files.filter((path) => DOCKERFILE.test(path))
  const files = diff.files.filter(({ path }) => DOCKERFILE.test(path) && isMeant(posix.dirname(path), all, text))
  return files.length > 0 ? `${changeTo(files)}, and the image fails to build.` : undefined
}

/** Of several alike things in a repository, the one at the root or in a folder that the failure names. */
function isMeant(folder: string, alike: readonly string[], text: string): boolean {
  return alike.length < 2 || folder === '.' || hasWord(text, posix.basename(folder))
}

const workflow: Check = ({ cause, diff, workflow: { path, failedSteps, otherJobs } }) => {
  const file = diff.files.find((each) => each.path === path)
  if (!file) return undefined
  const lines = changedLines(file.patch ?? '')
  const isIn = (ranges: readonly Lines[], line: number): boolean =>
    ranges.some((range) => line >= range.line && line <= range.lastLine)
  if (lines.some((line) => isIn(failedSteps, line))) return `This change edits the failed step, in ${code(file.path)}.`
  const isOfJob = lines.length === 0 || lines.some((line) => !isIn(otherJobs, line))
  const isOfSetUp = OF_A_WORKFLOW.includes(cause.cause) || cause.cause === 'dependency.resolution'
  return isOfJob && isOfSetUp && !cause.location ? `${changeTo([file])}, which sets this job up.` : undefined
}
