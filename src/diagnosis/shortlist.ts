import { distinct } from '../basics/lists.js'
import { loadOf } from './budget.js'
import { matchedCause } from './candidate.js'
import { candidatesIn } from './diagnose.js'
import type { ScannedLog } from './job-log.js'
import { compareScores, standsAlone } from './rank.js'
import { Strength, strengthOf } from './strength.js'

/** All files together may keep so many times what one may. */
const FULL_FILES = 4
/** For how many findings a file counts even without any. */
const FILE_LOAD = 2
/** A small limit on findings is not meant to limit the number of files. */
const MIN_CAPACITY = 2000

interface Entry {
  readonly log: ScannedLog
  readonly load: number
  /** Called when it has to go, with whether it held any error. */
  readonly drop: (hadErrors: boolean) => void
  worth?: Worth
}

/** What a verdict would lose with a log, going by that log alone. */
interface Worth {
  readonly scores: readonly number[]
  /** The kinds of trouble in it. There are only as many as there are rules and tools. */
  readonly kinds: readonly string[]
  readonly hasErrors: boolean
}

/** Keeps the logs that matter most, so that memory stays flat however many files there are. */
export class Shortlist {
  private entries: Entry[] = []
  private load = 0
  private readonly capacity: number

  constructor(findingsPerFile: number) {
    this.capacity = Math.max(findingsPerFile * FULL_FILES, MIN_CAPACITY)
  }

  add(log: ScannedLog, drop: Entry['drop']): void {
    const load = loadOf(log) + FILE_LOAD
    this.entries.push({ log, load, drop })
    this.load += load
    if (this.load > this.capacity) this.shed()
  }

  // A quarter goes at a time, which keeps the cost of adding constant on average.
  private shed(): void {
    this.entries = inOrderOfWorth(this.entries)
    while (this.load > this.capacity * 0.75 && this.entries.length > 1) {
      const entry = this.entries.pop()
      if (!entry) return
      this.load -= entry.load
      entry.drop(worthOf(entry).hasErrors)
    }
  }
}

/** The best log of each kind of trouble comes before all others: one cause can have thousands of symptoms. */
function inOrderOfWorth(entries: readonly Entry[]): Entry[] {
  const seen = new Set<string>()
  const [first, rest]: [Entry[], Entry[]] = [[], []]
  for (const entry of entries.toSorted((a, b) => compareScores(worthOf(a).scores, worthOf(b).scores))) {
    const known = seen.size
    for (const kind of worthOf(entry).kinds) seen.add(kind)
    if (seen.size > known) first.push(entry)
    else rest.push(entry)
  }
  return first.concat(rest)
}

function worthOf(entry: Entry): Worth {
  if (entry.worth) return entry.worth
  const { log } = entry
  const errors = candidatesIn([{ ...log, isOwnLog: false, url: undefined, reportedSteps: [] }]).filter(
    (each) => each.kind !== 'plain' || strengthOf(each) >= Strength.Complaint,
  )
  const open = errors.filter(({ clearedBy }) => !clearedBy)
  // What an analyser kept may be harmless itself, and still show that an error in another file was overcome.
  const facts = [open.some(standsAlone), log.saysFailed, log.notes.length > 0].map(Number)
  const kinds = open.map((each) => [matchedCause(each), each.matches[0]?.rule.id ?? each.failures[0]?.tool].join())
  const scores = [...facts, open.reduce((max, each) => Math.max(max, strengthOf(each)), 0), Number(errors.length > 0)]
  return (entry.worth = {
    scores,
    kinds: distinct([...kinds, log.outline.job.outcome]),
    hasErrors: errors.length > 0,
  })
}
