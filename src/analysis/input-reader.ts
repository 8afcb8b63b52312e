import { DEFAULT_CONFIG, type Config } from '../config/config.js'
import { FindingsBudget, loadOf } from '../diagnosis/budget.js'
import { collect } from '../diagnosis/collect/collect.js'
import { Vocabulary } from '../diagnosis/collect/vocabulary.js'
import type { ScannedLog } from '../diagnosis/job-log.js'
import { Shortlist } from '../diagnosis/shortlist.js'
import { Baseline } from '../records/baseline.js'
import { InvalidReport } from '../report/json.js'
import { ByteReader } from '../sources/byte-reader.js'
import type { Input, ReadProblem, TextFile } from '../sources/input.js'
import { unreadable } from '../sources/problems.js'
import { Unpacker } from '../sources/unpacker.js'
import { FORMATS } from '../structure/formats.js'
import { versionReader } from '../structure/versions/reader.js'
import { partsOf } from './job-parts.js'
import { isSavedReport, ReportLoader, type SavedReport } from './saved/loader.js'
import { Turns } from './turns.js'

/** What came of one input. */
export interface Reading {
  readonly logs: Set<ScannedLog>
  /** How many more logs were read but not kept, and how many of them held errors. */
  readonly dropped: { all: number; withErrors: number }
  readonly reports: SavedReport[]
  readonly problems: ReadProblem[]
}

/** What the files that are read together may keep. */
interface Caps {
  readonly budget: FindingsBudget
  readonly shortlist: Shortlist
}

/** Enough for downloads to overlap with scanning. */
export const AT_ONCE = 4
/** What is read ahead may together keep so many times what one file may. */
const FULL_FILES_AHEAD = 4

/** Reads inputs within one set of limits on bytes and time. */
export class InputReader {
  private readonly held = new Map<Input, Reading>()
  private heldLoad = 0
  private readonly turns = new Turns(AT_ONCE)
  private readonly baselines = new Map<Input, (problems: ReadProblem[]) => Promise<Baseline | undefined>>()
  private readonly unpacker: Unpacker
  private readonly reportLoader = new ReportLoader()
  private builtVocabulary: Vocabulary | undefined

  constructor(
    readonly config: Config = DEFAULT_CONFIG,
    /** Each file's bytes pass through it. */
    private readonly watch = (bytes: TextFile['bytes']) => bytes,
  ) {
    this.unpacker = new Unpacker(config.limits)
  }

  /** Built on first use, as a green run reads nothing. */
  private get vocabulary(): Vocabulary {
    return (this.builtVocabulary ??= new Vocabulary(FORMATS, this.config.rules, this.config.ignores.line))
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

  /** Whether what is read ahead now would be held. */
  get hasRoom(): boolean {
    return this.heldLoad < this.config.limits.findings * FULL_FILES_AHEAD
  }

  /** Reads inputs under one cap on findings. The readings are in the order of the inputs, whichever finished first. */
  async read(inputs: readonly Input[]): Promise<Map<Input, Reading>> {
    const caps = this.newCaps()
    const readingOf = async (input: Input): Promise<[Input, Reading]> => [
      input,
      this.held.get(input) ?? (await this.readInput(input, caps)),
    ]
    return new Map(await Promise.all(inputs.map(readingOf)))
  }

  /** Reads an input that is to be analysed later. It is held until then if there is room, and else opened again. */
  async readAhead(input: Input): Promise<Reading> {
    const reading = await this.readInput(input, this.newCaps())
    const load = [...reading.logs].reduce((sum, log) => sum + loadOf(log), 0)
    if (this.hasRoom || load === 0) {
      this.held.set(input, reading)
      this.heldLoad += load
    }
    return reading
  }

  private newCaps(): Caps {
    const { findings } = this.config.limits
    return { budget: new FindingsBudget(findings), shortlist: new Shortlist(findings) }
  }

  private readInput(input: Input, caps: Caps): Promise<Reading> {
    return this.turns.take(async () => {
      const reading: Reading = { logs: new Set(), dropped: { all: 0, withErrors: 0 }, reports: [], problems: [] }
      const baseline = await this.baselines.get(input)?.(reading.problems)
      for await (const file of this.unpacker.unpack(input, (problem) => reading.problems.push(problem))) {
        if (!this.config.ignores.file?.(file.name)) await this.readFile(file, input, reading, { ...caps, baseline })
      }
      return reading
    })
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
    input: Input,
    reading: Reading,
    { baseline, budget, shortlist }: Caps & { baseline: Baseline | undefined },
  ): Promise<void> {
    const { findings, recordBytes } = this.config.limits
    const settings = { baseline, findings, recordBytes }
    const content = new ByteReader(this.watch(bytes))
    try {
      if (await isSavedReport(name, content)) {
        reading.reports.push(await this.reportLoader.load(name, content))
        return
      }
      for await (const { bytes: part, ...facts } of partsOf(content))
        keep(
          budget.admit(await collect(name, part, this.vocabulary, { ...settings, ...facts })),
          input,
          reading,
          shortlist,
        )
    } catch (error) {
      if (!(error instanceof InvalidReport)) throw error
      reading.problems.push(unreadable(`the report ${name}`, error))
    } finally {
      await content.close()
    }
  }
}

function keep(log: ScannedLog, input: Input, { logs, dropped }: Reading, shortlist: Shortlist): void {
  logs.add(log)
  const wasNamed = log.source === input.name && !input.discovered
  if (wasNamed) return
  shortlist.add(log, (hadErrors) => {
    logs.delete(log)
    dropped.all++
    if (hadErrors) dropped.withErrors++
  })
}

/** A baseline only sharpens the verdict, so trouble with one leaves nothing of the job unread. */
export function ofBaseline({ message }: Pick<ReadProblem, 'message'>): ReadProblem {
  return { message: `Baseline: ${message}`, leftUnread: false }
}
