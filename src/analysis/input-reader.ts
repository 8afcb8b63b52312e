import { sum } from '../basics/lists.js'
import { Turns } from '../basics/turns.js'
import { DEFAULT_CONFIG, type Config } from '../config/config.js'
import { loadOf } from '../diagnosis/budget.js'
import type { Vocabulary } from '../diagnosis/collect/vocabulary.js'
import { Baseline } from '../records/baseline.js'
import { InvalidReport } from '../report/json.js'
import { ByteReader } from '../sources/byte-reader.js'
import type { Input, ReadProblem, TextFile } from '../sources/input.js'
import { unreadable } from '../sources/problems.js'
import { Unpacker } from '../sources/unpacker.js'
import { versionReader } from '../structure/versions/reader.js'
import { Intake, type HandIn, type Reading } from './intake.js'
import { jobPartsOf } from './job-parts.js'
import { isSavedReport, ReportLoader } from './saved/loader.js'
import { vocabularyOf, type ScanTask } from './threads/task.js'
import { Threads, type Workers } from './threads/threads.js'

export type { Reading }

export interface ReaderOptions {
  /** Each file's bytes pass through it. */
  readonly watch?: ((bytes: TextFile['bytes']) => TextFile['bytes']) | undefined
  /** Without it, none is started. */
  readonly workers?: Workers
}

/** Enough for downloads to overlap with scanning. */
const MIN_AT_ONCE = 4
/** What is read ahead may together keep so many times what one file may. */
const FULL_FILES_AHEAD = 4
/** An input that waits for its turn takes a kilobyte or two, and a folder may have many thousands. */
const MAX_QUEUED = 1000

/** Reads inputs within one set of limits on bytes and time. */
export class InputReader {
  /** How many inputs, and how many jobs, are read at a time. */
  readonly atOnce: number
  private readonly held = new Map<Input, Reading>()
  private heldLoad = 0
  private readonly turns: Record<'files' | 'streams', Turns>
  private readonly baselines = new Map<Input, (problems: ReadProblem[]) => Promise<Baseline | undefined>>()
  private readonly ofFailedJobs = new WeakSet<Input>()
  private readonly unpacker: Unpacker
  private readonly reportLoader = new ReportLoader()
  private readonly threads: Threads
  private builtVocabulary: Vocabulary | undefined

  constructor(
    readonly config: Config = DEFAULT_CONFIG,
    private readonly options: ReaderOptions = {},
  ) {
    this.unpacker = new Unpacker(config.limits)
    this.threads = new Threads(config, () => this.vocabulary, options.workers)
    const threads = (options.workers?.max ?? 0) + 1
    this.atOnce = Math.max(MIN_AT_ONCE, threads)
    // Nothing waits for a disk, so more files than threads would only take memory.
    this.turns = { files: new Turns(threads), streams: new Turns(this.atOnce) }
  }

  /** Built on first use, as a green run reads nothing. */
  private get vocabulary(): Vocabulary {
    return (this.builtVocabulary ??= vocabularyOf(this.config))
  }

  /**
   * Has `inputs` compared with the logs of a job that passed. It must be said before they are read.
   * Unless that `isSameJob` at an earlier time, as against another leg of its matrix, versions are not compared.
   */
  compare(inputs: readonly Input[], passing: readonly Input[], { isSameJob = true } = {}): void {
    let learning: Promise<Baseline | undefined> | undefined
    for (const input of inputs) {
      if (!this.baselines.has(input))
        this.baselines.set(input, (problems) => (learning ??= this.learn(passing, isSameJob, problems)))
    }
  }

  /** Says that the CI system has failed the job of these inputs, whatever they say. It must be said before they are read. */
  markFailed(inputs: readonly Input[]): void {
    for (const input of inputs) this.ofFailedJobs.add(input)
  }

  /** Whether what is read ahead now would be held. */
  get hasRoom(): boolean {
    return this.heldLoad < this.config.limits.findings * FULL_FILES_AHEAD
  }

  /** Reads inputs under one cap on findings. The readings are in the order of the inputs, whichever finished first. */
  async read(inputs: readonly Input[]): Promise<Map<Input, Reading>> {
    this.threads.expect(inputs)
    const intake = new Intake(this.config.limits.findings)
    const readingOf = async (input: Input): Promise<[Input, Reading]> => [
      input,
      this.held.get(input) ?? (await this.readInput(input, intake)),
    ]
    const readings: [Input, Reading][] = []
    for (let start = 0; start < inputs.length; start += MAX_QUEUED)
      readings.push(...(await Promise.all(inputs.slice(start, start + MAX_QUEUED).map(readingOf))))
    return new Map(readings)
  }

  /** Reads an input that is to be analysed later. It is held until then if there is room, and else opened again. */
  async readAhead(input: Input): Promise<Reading> {
    const reading = await this.readInput(input, new Intake(this.config.limits.findings))
    const load = sum([...reading.logs].map(loadOf))
    if (this.hasRoom || load === 0) {
      this.held.set(input, reading)
      this.heldLoad += load
    }
    return reading
  }

  /** Ends its workers, which would otherwise last as long as the process. */
  close(): Promise<void> {
    return this.threads.stop()
  }

  private readInput(input: Input, intake: Intake): Promise<Reading> {
    return intake.take(input, (reading, handIn) =>
      this.turns[input.path === undefined ? 'streams' : 'files'].take(async () => {
        const baseline = await this.baselines.get(input)?.(reading.problems)
        const known = { baseline, hasFailed: this.ofFailedJobs.has(input) }
        for await (const file of this.unpacker.unpack(input, (problem) => reading.problems.push(problem))) {
          if (!this.config.ignores.file?.(file.name)) await this.readFile(file, known, reading, handIn)
        }
      }),
    )
  }

  private async learn(
    passing: readonly Input[],
    isSameJob: boolean,
    problems: ReadProblem[],
  ): Promise<Baseline | undefined> {
    const baseline = new Baseline()
    const report = (problem: Pick<ReadProblem, 'message'>): void => void problems.push(ofBaseline(problem))
    for (const input of passing) {
      for await (const file of this.unpacker.unpack(input, report))
        await baseline.learn(file.bytes, isSameJob ? versionReader : undefined)
    }
    if (baseline.isFull) report({ message: 'Only its first million lines were compared.' })
    return baseline.isEmpty ? undefined : baseline
  }

  private async readFile(
    { name, bytes }: TextFile,
    known: Pick<ScanTask, 'baseline' | 'hasFailed'>,
    reading: Reading,
    handIn: HandIn,
  ): Promise<void> {
    const { findings, recordBytes } = this.config.limits
    const task = { source: name, findings, recordBytes, ...known }
    const content = new ByteReader(this.options.watch?.(bytes) ?? bytes)
    try {
      if (await isSavedReport(name, content)) {
        reading.reports.push(await this.reportLoader.load(name, content))
        return
      }
      for await (const { bytes: part, ...facts } of jobPartsOf(content))
        await handIn(name, await this.threads.submit({ ...task, ...facts }, part))
    } catch (error) {
      if (!(error instanceof InvalidReport)) throw error
      reading.problems.push(unreadable(`the report ${name}`, error))
    } finally {
      await content.close()
    }
  }
}

/** A baseline only sharpens the verdict, so trouble with one leaves nothing of the job unread. */
export function ofBaseline({ message }: Pick<ReadProblem, 'message'>): ReadProblem {
  return { message: `Baseline: ${message}`, leftUnread: false }
}
