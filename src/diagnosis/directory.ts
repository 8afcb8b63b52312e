import { posix } from 'node:path'
import { distinct } from '../basics/lists.js'
import type { DirectoryNotice } from '../structure/directories.js'
import { foldersOf } from '../structure/shell-script.js'
import type { Candidate } from './candidate.js'
import { reportedStepAt } from './job-log.js'
import type { Locator } from './locator.js'

/** `@shop/web:build` and `web#build` are tasks of the package `web`. */
const PACKAGE_OF_TASK = /^(@?[\w./-]+)(?:[:#]|$)/

/**
 * The folders of the repository in which a candidate's tool may have run; one, if it is known.
 * None means that it may have been any.
 */
export function directoriesOf(candidate: Candidate, locator: Locator): string[] {
  const { log, regions, task, directory, excerpts } = candidate
  const [step] = regions
  // The log does not show a step's `working-directory`, so only the workflow file tells where its script began.
  const start = reportedStepAt(log, step, excerpts[0].timestamp)?.directory
  const inScript = foldersOf(step?.script ?? []).map((folder) => locator.folderOf(folder, start))
  const known = inScript.filter((each) => each !== undefined)
  const ofScript = known.length === inScript.length ? distinct(known) : []

  const notice = noticeOf(candidate)
  const noticed = notice?.isRoot && ofScript.length === 1 ? undefined : notice?.folder
  const packageName = PACKAGE_OF_TASK.exec(task)?.[1]
  const nearest = [noticed, directory && { path: directory }, packageName && { packageName }]
    .map((folder) => (folder ? locator.folderOf(folder, start) : undefined))
    .find((each) => each !== undefined)
  if (nearest !== undefined) return [nearest]
  return inScript.length === 0 && start !== undefined ? [posix.normalize(start)] : ofScript
}

function noticeOf({ log, regions: [step], task, start }: Candidate): DirectoryNotice | undefined {
  const notices = log.outline.directories.filter(
    (each) => each.task === task && step !== undefined && each.index >= step.start && each.index <= step.end,
  )
  const [above, below] = [notices.findLast(({ index }) => index < start), notices.find(({ index }) => index >= start)]
  if (below?.side === 'above') return below
  return above?.side === 'below' ? above : undefined
}
