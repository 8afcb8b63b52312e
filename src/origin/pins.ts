// Whether a change can be what moved a version.
import { posix } from 'node:path'
import type { ChangedFile } from '../github/diffs.js'
import type { Drift } from '../report/report.js'
import { filesThatMayConcern, foldersOf, manifestsOf, workflowsOf } from './concerns.js'
import { ECOSYSTEMS, isManifest, isSetUpFile, TOOL_VERSIONS, type Ecosystem } from './ecosystems.js'
import type { CauseFacts } from './facts.js'
import { isWithin } from './layout.js'
import { changeMentions, changeTo, Words } from './patches.js'

const SCRIPT = /(?:\.(?:sh|bash|ps1|bat|mk)|Makefile|[Jj]ustfile|Taskfile\.ya?ml|noxfile\.py|Rakefile)$/
const INSTALLING = ['install', 'add', 'sync', 'update', 'upgrade', 'get', 'ci', 'pull'].map((word) => new Words(word))

/** Says how the change has moved it, if it has. A package moves with any edit of its manifests, as others depend on it. */
export function editThatMoved(drift: Drift, facts: CauseFacts): string | undefined {
  const ecosystem = ecosystemOf(drift)
  const name = new Words(drift.name)
  // A tool or a machine is asked for by its series, and seldom under the name that it prints.
  const words = ecosystem ? [name] : [name, new Words(drift.to.split('.', 2).join('.'))]
  const saying = filesThatMayConcern(facts).filter(
    (file) =>
      (isSetUpFile(file.path) || SCRIPT.test(file.path) || (!ecosystem && isManifest(file.path))) &&
      words.some((word) => changeMentions(file, word)),
  )
  const files = [ecosystem ? manifestsOf(ecosystem, facts) : [], saying, unreadPins(drift, facts)].find(
    ({ length }) => length > 0,
  )
  return files && `${changeTo(files)}.`
}

/** With no patch to show that another line has changed, the file that pins it is enough. */
function unreadPins({ kind }: Drift, facts: CauseFacts): ChangedFile[] {
  const ofTools = kind === 'tool' ? facts.diff.files.filter(({ path }) => TOOL_VERSIONS.test(path)) : []
  const workflows = kind === 'tool' || kind === 'action' ? workflowsOf(facts) : []
  return [...ofTools, ...workflows].filter(({ patch }) => patch === undefined)
}

/** The changed files that could have moved it without saying so. */
export function filesThatMayMove(drift: Drift, facts: CauseFacts): ChangedFile[] {
  const [ecosystem, name] = [ecosystemOf(drift), new Words(drift.name)]
  // A tool is often installed as a package, or asked for in a manifest.
  const mayBeIn = (path: string): boolean =>
    ecosystem ? ecosystem.files.test(path) : drift.kind !== 'action' && isManifest(path)
  const mayInstall = (file: ChangedFile): boolean =>
    (SCRIPT.test(file.path) || facts.pathsInUse.has(file.path)) &&
    (file.patch === undefined || INSTALLING.some((word) => changeMentions(file, word)))
  return filesThatMayConcern(facts).filter(
    (file) => isSetUpFile(file.path) || mayBeIn(file.path) || mayInstall(file) || changeMentions(file, name),
  )
}

/** The file in which a person would look for its version: one that the job names, or the nearest to the failure. */
export function fileThatPins(drift: Drift, facts: CauseFacts): string | undefined {
  const { involved, layout, pathsInUse, workflow } = facts
  const ecosystem = ecosystemOf(drift)
  if (!ecosystem) return drift.kind === 'action' || drift.kind === 'runner-image' ? workflow.path : undefined
  const named = drift.kind === 'python' ? involved.requirements[0] : undefined
  const [folder = '.'] = foldersOf(facts)
  const manifests = ecosystem.managers.map(({ manifest }) => manifest)
  const rank = (path: string): number =>
    path.split('/').length * manifests.length + manifests.lastIndexOf(posix.basename(path))
  const above = layout.matching(ecosystem.files).filter((path) => isWithin(folder, posix.dirname(path)))
  return (
    named ?? [...pathsInUse].find((path) => ecosystem.files.test(path)) ?? above.sort((a, b) => rank(b) - rank(a))[0]
  )
}

function ecosystemOf({ kind }: Drift): Ecosystem | undefined {
  return kind && ECOSYSTEMS.find((each) => each.kind === kind)
}
