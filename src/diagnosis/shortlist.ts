import { gravityOf, type Gravity } from './judge/gravity.js'
import type { Observations } from './observe/observations.js'

/** All files together may keep so many times what one may. */
const FULL_FILES = 4
/** For how many findings a file counts even without any. */
const FILE_LOAD = 2
/** A small limit on findings is not meant to limit the number of files. */
const LEAST_CAPACITY = 2000

interface Entry {
  readonly log: Observations
  /** Called when it has to go, with whether it held any error. */
  readonly drop: (hadErrors: boolean) => void
  gravity?: Gravity
}

/** Keeps the logs that matter most, so that memory stays flat however many files there are. */
export class Shortlist {
  private entries: Entry[] = []
  private load = 0
  private readonly capacity: number

  constructor(findingsPerFile: number) {
    this.capacity = Math.max(findingsPerFile * FULL_FILES, LEAST_CAPACITY)
  }

  add(log: Observations, drop: Entry['drop']): void {
    this.entries.push({ log, drop })
    this.load += log.load + FILE_LOAD
    if (this.load > this.capacity) this.shed()
  }

  // A quarter goes at a time, which keeps the cost of adding constant on average.
  private shed(): void {
    this.entries = inOrderOfWorth(this.entries)
    while (this.load > this.capacity * 0.75 && this.entries.length > 1) {
      const entry = this.entries.pop()
      if (!entry) return
      this.load -= entry.log.load + FILE_LOAD
      entry.drop(gravityOfEntry(entry).hasErrors)
    }
  }
}

/** The gravest log of each kind of trouble comes before all others: one cause can have thousands of symptoms. */
function inOrderOfWorth(entries: readonly Entry[]): Entry[] {
  const seen = new Set<string>()
  const [first, rest]: [Entry[], Entry[]] = [[], []]
  for (const entry of entries.toSorted((a, b) => gravityOfEntry(b).weight - gravityOfEntry(a).weight)) {
    const known = seen.size
    for (const kind of gravityOfEntry(entry).kinds) seen.add(kind)
    if (seen.size > known) first.push(entry)
    else rest.push(entry)
  }
  return first.concat(rest)
}

function gravityOfEntry(entry: Entry): Gravity {
  return (entry.gravity ??= gravityOf(entry.log))
}
