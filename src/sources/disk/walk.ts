import { statSync, type Dirent } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { codeOf } from '../problems.js'
import { fileIdOf, type DiskFile } from './input-list.js'

export interface WalkRules {
  enters(folder: string): boolean
  wants(file: string): boolean
  onUnreadable(path: string, error: unknown): void
}

/** A trip to the thread pool would cost more than the call, and a folder may have thousands of files. */
export function lookUp(path: string): DiskFile {
  return { path, stats: statSync(path, { bigint: true }) }
}

/** The regular files under a folder, sorted. Pipes and devices are left out, as opening one could block for ever. */
export function filesUnder(root: DiskFile, rules: WalkRules): AsyncIterable<DiskFile> {
  // Following each link once keeps folders that link to each other from multiplying.
  const followedLinks = new Set<string>()

  async function* walk(folder: DiskFile, ancestors: readonly string[]): AsyncGenerator<DiskFile> {
    const identity = fileIdOf(folder)
    if (ancestors.includes(identity)) return
    for (const entry of await sortedEntries(folder.path, rules)) {
      const child = lookUpIfRelevant(join(folder.path, entry.name), entry, rules)
      if (child?.stats.isFile() && rules.wants(child.path)) yield child
      if (!child?.stats.isDirectory() || !rules.enters(child.path)) continue
      if (entry.isSymbolicLink()) {
        const link = `${identity}/${entry.name}`
        if (followedLinks.has(link)) continue
        followedLinks.add(link)
      }
      yield* walk(child, [...ancestors, identity])
    }
  }

  return walk(root, [])
}

async function sortedEntries(folder: string, rules: WalkRules): Promise<Dirent[]> {
  try {
    // Not by locale: the order must be the same on every machine.
    return (await readdir(folder, { withFileTypes: true })).sort((a, b) => (a.name < b.name ? -1 : 1))
  } catch (error) {
    rules.onUnreadable(folder, error)
    return []
  }
}

function lookUpIfRelevant(path: string, entry: Dirent, rules: WalkRules): DiskFile | undefined {
  const relevant = entry.isDirectory() ? rules.enters(path) : rules.wants(path)
  if (!relevant && !entry.isSymbolicLink()) return undefined
  try {
    return lookUp(path)
  } catch (error) {
    // Links that only lead to each other hide nothing.
    if (relevant && codeOf(error) !== 'ELOOP') rules.onUnreadable(path, error)
    return undefined
  }
}
