import { basename } from 'node:path'
import { Glob, pathBelow } from './disk/glob.js'
import { type DiskFile, type FoundInputs, InputList } from './disk/input-list.js'
import { filesUnder, lookUp, type WalkRules } from './disk/walk.js'
import { codeOf, unreadable } from './problems.js'

// Huge, and full of text that only looks like failures.
const ONLY_WHEN_NAMED = new Set(['node_modules', '.git'])

/** The inputs that glob patterns match. A pattern that starts with `!` excludes, wherever it stands in the list. */
export async function globInputs(patterns: readonly string[], cwd: string): Promise<FoundInputs> {
  const list = new InputList()
  const nameOf = (path: string): string => pathBelow(cwd, path)?.replace(/^$/, '.') ?? path
  const { included, excluded } = parsePatterns(patterns, cwd, list)
  const isExcluded = (path: string): boolean => excluded.some((exclusion) => exclusion.covers(path))

  for (const glob of included) {
    const problemsBefore = list.problems.length
    const isAllowed = (path: string): boolean =>
      !isExcluded(path) && (!ONLY_WHEN_NAMED.has(basename(path)) || glob.names(basename(path)))
    const files = filesFrom(glob.base, {
      enters: (path) => glob.mayReachInto(path) && isAllowed(path),
      wants: (path) => glob.covers(path) && isAllowed(path),
      onUnreadable: (path, error) => list.problems.push(unreadable(nameOf(path), error)),
    })
    let matched = false
    for await (const file of files) {
      list.addFile(file, { name: nameOf(file.path), discovered: file.path !== glob.base })
      matched = true
    }
    if (!matched && list.problems.length === problemsBefore) {
      list.problems.push({ message: `No file matches ${glob.pattern}.`, leftUnread: true })
    }
  }
  return list.found()
}

function parsePatterns(
  patterns: readonly string[],
  cwd: string,
  list: InputList,
): { included: Glob[]; excluded: Glob[] } {
  const included: Glob[] = []
  const excluded: Glob[] = []
  for (const pattern of new Set(patterns.map((line) => line.trim()))) {
    if (pattern === '' || pattern === '!') continue
    try {
      if (pattern.startsWith('!')) excluded.push(new Glob(pattern.slice(1), cwd))
      else included.push(new Glob(pattern, cwd))
    } catch (error) {
      list.problems.push(unreadable(`the pattern ${pattern}`, error))
    }
  }
  return { included, excluded }
}

async function* filesFrom(base: string, rules: WalkRules): AsyncGenerator<DiskFile> {
  try {
    const start = lookUp(base)
    if (start.stats.isDirectory()) yield* filesUnder(start, rules)
    else if (rules.wants(base)) yield start
  } catch (error) {
    // A base that does not exist is just a pattern without matches.
    if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) rules.onUnreadable(base, error)
  }
}
