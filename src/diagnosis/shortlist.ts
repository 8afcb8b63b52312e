import { gravityOf } from './judge/gravity.js'
import type { Observations } from './observe/observations.js'

/** All files together may keep so many times what one may. */
const FULL_FILES = 4
/** For how many findings a file counts even without any. */
const FILE_LOAD = 2
/** A small limit on findings is not meant to limit the number of files. */
const LEAST_CAPACITY = 2000

interface Entry {
  readonly log: Observations
  /** Called when it has to go, with whether anything in it could have been reported. */
  readonly drop: (mattered: boolean) => void
  gravity?: number
}

/** Keeps the logs that matter most, so that memory stays flat however many files there are. */
export class Shortlist {
  private readonly entries: Entry[] = []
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

  // A quarter goes at a time, which keeps the cost of adding constant on average. Among equals the earlier stay.
  private shed(): void {
    const gravity = (entry: Entry): number => (entry.gravity ??= gravityOf(entry.log))
    this.entries.sort((a, b) => gravity(b) - gravity(a))
    while (this.load > this.capacity * 0.75 && this.entries.length > 1) {
      const entry = this.entries.pop()
      if (!entry) return
      this.load -= entry.log.load + FILE_LOAD
      entry.drop(gravity(entry) > 0)
    }
  }
}
