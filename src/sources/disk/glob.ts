import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { isAbsolute, relative, resolve, sep } from 'node:path'
import picomatch from 'picomatch'

type Matcher = (path: string) => boolean

const OPTIONS = { dot: true, nonegate: true }

/** A pattern, split into the fixed path it starts from and the wildcards below that. Takes absolute paths. */
export class Glob {
  readonly base: string
  private readonly matches: Matcher
  private readonly leadingSegments: readonly Matcher[]

  constructor(
    readonly pattern: string,
    cwd: string,
  ) {
    const { base, glob } = splitPattern(pattern, cwd)
    this.base = base
    const wildcards = glob.replace(/\/+$/, '')
    const inside = `${wildcards}/**/*`
    this.matches = glob ? picomatch(glob.endsWith('/') ? inside : [wildcards, inside], OPTIONS) : () => true
    this.leadingSegments = leadingSegmentsOf(wildcards).map((segment) => picomatch(segment, OPTIONS))
  }

  /** Whether the pattern matches the path, or a folder around it. */
  covers(path: string): boolean {
    const below = pathBelow(this.base, path)
    return below !== undefined && this.matches(below)
  }

  /** False when nothing in a folder below the base can match. */
  mayReachInto(folder: string): boolean {
    const names = pathBelow(this.base, folder)?.split('/') ?? []
    return names.every((name, depth) => this.leadingSegments[depth]?.(name) ?? true)
  }

  /** Whether the pattern spells this name out. */
  names(name: string): boolean {
    return this.pattern.split(/[/\\{},()|]/).includes(name)
  }
}

/** The path from a folder, with forward slashes, or undefined if it lies outside. */
export function pathBelow(folder: string, path: string): string | undefined {
  const below = relative(folder, path).replaceAll(sep, '/')
  return below === '..' || below.startsWith('../') || isAbsolute(below) ? undefined : below
}

/** As much of a pattern as exists on disk means itself, even with brackets in its name, as matrix jobs' names have. */
function splitPattern(pattern: string, cwd: string): { base: string; glob: string } {
  const segments = pattern
    .replaceAll(sep, '/')
    .replace(/^~(?=\/|$)/, homedir)
    .split(/(?<=\/)/)
  const pathOf = (count: number): string => resolve(cwd, segments.slice(0, count).join(''))
  let existing = segments.length
  while (existing > 0 && !existsSync(pathOf(existing))) existing--
  return { base: pathOf(existing), glob: segments.slice(existing).join('') }
}

/** The segments that each stand for exactly one level: those before any `**` or group with a slash inside. */
function leadingSegmentsOf(wildcards: string): string[] {
  const segments = wildcards.split('/').filter((segment) => segment !== '')
  const end = segments.findIndex(
    (segment) => segment.includes('**') || segment.split(/[{([]/).length !== segment.split(/[})\]]/).length,
  )
  return end < 0 ? segments : segments.slice(0, end)
}
