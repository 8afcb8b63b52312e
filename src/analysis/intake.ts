import { FindingsBudget, loadOf } from '../diagnosis/budget.js'
import type { ScannedLog } from '../diagnosis/job-log.js'
import { Shortlist } from '../diagnosis/shortlist.js'
import type { Input, ReadProblem } from '../sources/input.js'
import { unreadable } from '../sources/problems.js'
import type { SavedReport } from './saved/loader.js'
import type { Submitted } from './threads/scan-worker.js'

/** What came of one input. */
export interface Reading {
  readonly logs: Set<ScannedLog>
  /** How many more logs were read but not kept, and how many of them held errors. */
  readonly dropped: { all: number; withErrors: number }
  readonly reports: SavedReport[]
  readonly problems: ReadProblem[]
}

/** Hands in an input's next file. It holds the reader back while too much waits for earlier files. */
export type HandIn = (source: string, file: Submitted) => Promise<void>

/** Logs that wait for earlier ones may together keep so many times what one may. */
const FULL_FILES_WAITING = 2
/** A small limit on findings is not meant to make the threads wait for each other. */
const MIN_ROOM = 2000

/**
 * Holds the files that are read together to one cap on findings. It takes them in the order of the inputs, whichever
 * was scanned first, so what is kept does not depend on threads or on the network.
 */
export class Intake {
  private readonly budget: FindingsBudget
  private readonly shortlist: Shortlist
  private earlierInputs: Promise<unknown> = Promise.resolve()
  /** For the logs that wait, counted in ordinary findings. */
  private room: number

  constructor(findingsPerFile: number) {
    this.budget = new FindingsBudget(findingsPerFile)
    this.shortlist = new Shortlist(findingsPerFile)
    this.room = Math.max(findingsPerFile * FULL_FILES_WAITING, MIN_ROOM)
  }

  /** Gives an input the next place in the order. No input's `read` may wait for that of a later one. */
  take(input: Input, read: (reading: Reading, handIn: HandIn) => Promise<void>): Promise<Reading> {
    const reading: Reading = { logs: new Set(), dropped: { all: 0, withErrors: 0 }, reports: [], problems: [] }
    let earlier = this.earlierInputs
    const handIn: HandIn = async (source, { result }) => {
      earlier = Promise.all([this.waiting(result), earlier]).then(([{ log, load }]) => {
        this.room += load
        if (log instanceof Error) reading.problems.push(unreadable(source, log))
        else this.keep(this.budget.admit(log), input, reading)
      })
      // A failure is thrown once the input has been read.
      earlier.catch(() => undefined)
      if (this.room < 0) await earlier
    }
    const taken = read(reading, handIn).then(() => earlier.then(() => reading))
    this.earlierInputs = taken
    return taken
  }

  private async waiting(result: Submitted['result']): Promise<{ log: ScannedLog | Error; load: number }> {
    const log = await result
    const load = 1 + (log instanceof Error ? 0 : loadOf(log))
    this.room -= load
    return { log, load }
  }

  private keep(log: ScannedLog, input: Input, { logs, dropped }: Reading): void {
    logs.add(log)
    const wasNamed = log.source === input.name && !input.discovered
    if (wasNamed) return
    this.shortlist.add(log, (hadErrors) => {
      logs.delete(log)
      dropped.all++
      if (hadErrors) dropped.withErrors++
    })
  }
}
