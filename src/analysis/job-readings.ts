import { groupBy } from '../basics/lists.js'
import { limitsMetBy } from '../diagnosis/budget.js'
import type { Input } from '../sources/input.js'
import type { InputReader, Reading } from './input-reader.js'
import { inputsOf, type AnalysisRequest, type JobRequest } from './request.js'

/** What the report needs of a reading once its logs have been let go. */
export interface Remains extends Omit<Reading, 'logs'> {
  readonly logCount: number
  readonly warnings: readonly string[]
}

/** The inputs that exactly the same jobs list. */
interface Batch {
  readonly inputs: readonly Input[]
  /** Those that have not taken it yet. */
  readonly jobs: Set<JobRequest>
  readings?: Promise<Map<Input, Reading>>
}

/**
 * Reads each job's files when its turn comes, and holds them no longer than some job needs them. So the caps on
 * findings apply to each job apart, and memory does not grow with the number of jobs.
 */
export class JobReadings {
  private readonly batches: Set<Batch>
  /** In the order of the request, whichever was read first. */
  private readonly remains = new Map<Input, Remains | undefined>()

  constructor(
    { jobs, reportSources = [] }: AnalysisRequest,
    private readonly reader: InputReader,
  ) {
    const listers = new Map<Input, JobRequest[]>()
    for (const job of jobs) {
      for (const input of new Set(inputsOf(job))) listers.set(input, [...(listers.get(input) ?? []), job])
      for (const input of [...inputsOf(job), job.inPlaceOfLog ?? []].flat()) this.remains.set(input, undefined)
    }
    for (const input of reportSources) if (!listers.has(input)) listers.set(input, [])
    const groups = groupBy(listers, ([, listing]) => listing.map(({ id }) => id).join())
    this.batches = new Set(
      groups.map((group) => ({ inputs: group.map(([input]) => input), jobs: new Set(group[0][1]) })),
    )
  }

  /** To be asked once for each job. */
  async take(job: JobRequest): Promise<Map<Input, Reading>> {
    const pending = [...this.batches].flatMap((batch) => {
      if (!batch.jobs.delete(job)) return []
      if (batch.jobs.size === 0) this.batches.delete(batch)
      return (batch.readings ??= this.read(batch.inputs))
    })
    return new Map((await Promise.all(pending)).flatMap((readings) => [...readings]))
  }

  async read(inputs: readonly Input[]): Promise<Map<Input, Reading>> {
    const readings = await this.reader.read(inputs)
    for (const [input, { logs, ...rest }] of readings) {
      this.remains.set(input, { ...rest, logCount: logs.size, warnings: [...logs].flatMap(limitsMetBy) })
    }
    return readings
  }

  /** Reads what no job has listed, and gives what remains of all the inputs. */
  async finish(): Promise<[Input, Remains][]> {
    for (const { inputs } of this.batches) await this.read(inputs)
    return [...this.remains].flatMap(([input, remains]) => (remains ? [[input, remains]] : []))
  }
}
