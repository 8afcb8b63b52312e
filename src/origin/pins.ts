// Whether a change can be what moved a version.
import { posix } from 'node:path'
import type { ChangedFile } from '../github/diffs.js'
import type { Drift } from '../report/report.js'
import { ECOSYSTEMS, isManifest, isSetUpFile } from './ecosystems.js'
import type { CauseFacts } from './facts.js'
import { changeMentions } from './patches.js'

/** The changed files that pin it. A package moves with any edit of its manifests, as others depend on it. */
export function filesThatMove(drift: Drift, { diff }: CauseFacts): ChangedFile[] {
  const ecosystem = ECOSYSTEMS.find(({ kind }) => kind !== undefined && kind === drift.kind)
  return diff.files.filter(
    (file) =>
      ecosystem?.files.test(file.path) === true ||
      (maySetVersions(file) && [drift.name, drift.to].some((word) => changeMentions(file, word))),
  )
}

/** Those that could have moved it without saying so. */
export function filesThatMayMove(drift: Drift, { diff }: CauseFacts): ChangedFile[] {
  const isOfPackage = ECOSYSTEMS.some(({ kind }) => kind !== undefined && kind === drift.kind)
  // A tool is often installed as a package, or asked for in a manifest.
  const mayBeInManifest = !isOfPackage && drift.kind !== 'runner-image' && drift.kind !== 'action'
  return diff.files.filter(
    (file) => isSetUpFile(file.path) || (mayBeInManifest && isManifest(file.path)) || changeMentions(file, drift.name),
  )
}

/** The repository's file in which a person would look for its version. */
export function fileThatPins({ kind }: Drift, { involved, repository, workflow }: CauseFacts): string | undefined {
  const ecosystem = ECOSYSTEMS.find((each) => each.kind !== undefined && each.kind === kind)
  if (!ecosystem) return kind === 'action' || kind === 'runner-image' ? workflow.path : undefined
  const manifests = ecosystem.managers.map(({ manifest }) => manifest)
  const remoteness = (path: string): number =>
    involved.script.some((line) => line.includes(path))
      ? 0
      : path.split('/').length * manifests.length - manifests.lastIndexOf(posix.basename(path))
  return repository.files.filter((path) => ecosystem.files.test(path)).sort((a, b) => remoteness(a) - remoteness(b))[0]
}

function maySetVersions({ path }: ChangedFile): boolean {
  return isManifest(path) || isSetUpFile(path) || /(?:\.sh|Makefile)$/.test(path)
}
