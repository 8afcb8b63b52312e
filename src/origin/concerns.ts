// Which changed files concern a failed job. In a large repository, most manifests and workflows are another job's.
import { posix } from 'node:path'
import { distinct } from '../basics/lists.js'
import type { ChangedFile } from '../github/diffs.js'
import type { Ecosystem } from './ecosystems.js'
import type { CauseFacts } from './facts.js'
import { isWithin } from './layout.js'
import { changedLines } from './patches.js'

const MAX_FOLDERS = 20

export function placesOf({ cause }: CauseFacts): string[] {
  return distinct([cause, ...(cause.failures ?? [])].map(({ location }) => location?.path))
}

/** Where the failure lies or, if it has no place, where its step ran. Empty if neither is known. */
export function foldersOf(facts: CauseFacts): readonly string[] {
  const { testFiles, frames, directories } = facts.involved
  const folders = distinct([...placesOf(facts), ...testFiles, ...frames].map((path) => posix.dirname(path)))
  return folders.length > 0 ? folders.slice(0, MAX_FOLDERS) : directories
}

/** The changed manifests and lock files of the project that failed, which reaches as far as its lock file does. */
export function manifestsOf({ files, managers }: Ecosystem, facts: CauseFacts): ChangedFile[] {
  const { diff, involved, layout, pathsInUse } = facts
  const marks = distinct(managers.flatMap(({ locks, manifest, standsAlone }) => (standsAlone ? manifest : locks)))
  const failed = distinct([...foldersOf(facts), ...involved.directories])
  const projects = failed.map((folder) => layout.nearestWith(marks, folder))
  const isOfProject = (folder: string): boolean => {
    const project = layout.nearestWith(marks, folder)
    const isInLine = (other: string): boolean => isWithin(folder, other) || isWithin(other, folder)
    return failed.some((other, at) => projects[at] === project && (project !== undefined || isInLine(other)))
  }
  return diff.files.filter(
    ({ path }) =>
      (files.test(path) && (failed.length === 0 || pathsInUse.has(path) || isOfProject(posix.dirname(path)))) ||
      (managers.some(({ standsAlone }) => standsAlone) && involved.requirements.includes(path)),
  )
}

/** The changed workflows that the job is written in, unless only other jobs in them have changed. */
export function workflowsOf({ diff, workflow: { path, otherJobs, isCalled } }: CauseFacts): ChangedFile[] {
  const isOfJob = ({ patch = '' }: ChangedFile): boolean => {
    const lines = changedLines(patch).map(Math.floor)
    return (
      lines.length === 0 || lines.some((at) => !otherJobs.some(({ line, lastLine }) => at >= line && at <= lastLine))
    )
  }
  return diff.files.filter((file) =>
    file.path === path ? isOfJob(file) : isWorkflow(file) && (isCalled || path === undefined),
  )
}

/** The change without the workflows of other jobs. */
export function filesThatMayConcern(facts: CauseFacts): ChangedFile[] {
  return [...workflowsOf(facts), ...facts.diff.files.filter((file) => !isWorkflow(file))]
}

function isWorkflow({ path }: ChangedFile): boolean {
  return path.startsWith('.github/workflows/')
}
