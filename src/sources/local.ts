import { basename } from 'node:path'
import { type DiskFile, type FoundInputs, InputList } from './disk/input-list.js'
import { filesUnder, lookUp } from './disk/walk.js'
import type { Input } from './input.js'
import { nothingToRead, unreadable } from './problems.js'

const STANDARD_INPUT: Input = {
  name: 'stdin',
  open: () => ({
    [Symbol.asyncIterator]: () => {
      const chunks: AsyncIterator<Uint8Array> = process.stdin[Symbol.asyncIterator]()
      return {
        next: () => chunks.next(),
        // The stream's own `return` waits for a pending read, so a silent pipe would keep the process alive.
        return: () => {
          process.stdin.destroy()
          return Promise.resolve({ done: true, value: undefined })
        },
      }
    },
  }),
}

/** The inputs behind command-line arguments: files, folders, named pipes, and `-` for standard input. */
export async function localInputs(paths: readonly string[]): Promise<FoundInputs> {
  const list = new InputList()
  for (const path of new Set(paths)) {
    if (path === '-') list.add(path, STANDARD_INPUT)
    else await addPath(list, path)
  }
  return list.found()
}

async function addPath(list: InputList, path: string): Promise<void> {
  try {
    const file = lookUp(path)
    if (file.stats.isDirectory()) await addFolder(list, file)
    else list.addFile(file, { name: path, discovered: false })
  } catch (error) {
    list.problems.push(unreadable(path, error))
  }
}

async function addFolder(list: InputList, folder: DiskFile): Promise<void> {
  const problemsBefore = list.problems.length
  const files = filesUnder(folder, {
    enters: (path) => basename(path) !== '.git',
    // In a worktree or a submodule it is a file.
    wants: (path) => basename(path) !== '.git',
    onUnreadable: (path, error) => list.problems.push(unreadable(path, error)),
  })
  let empty = true
  for await (const file of files) {
    list.addFile(file, { name: file.path, discovered: true })
    empty = false
  }
  if (empty && list.problems.length === problemsBefore) {
    list.problems.push(nothingToRead(folder.path, 'the folder holds no files'))
  }
}
