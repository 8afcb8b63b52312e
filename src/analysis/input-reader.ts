import type { Observations } from '../diagnosis/observe/observations.js'
import { observe } from '../diagnosis/observe/observe.js'
import { Vocabulary } from '../diagnosis/observe/vocabulary.js'
import { InvalidReport } from '../report/json.js'
import { BUILT_IN_RULES } from '../rules/catalogue/index.js'
import { ByteReader } from '../sources/byte-reader.js'
import type { Input, ReadProblem, TextFile } from '../sources/input.js'
import { unreadable } from '../sources/problems.js'
import { Unpacker } from '../sources/unpacker.js'
import { FORMATS } from '../structure/formats.js'
import { isSavedReport, ReportLoader, type SavedReport } from './saved/loader.js'

/** What came of one input. */
export interface Reading {
  readonly logs: Observations[]
  readonly reports: SavedReport[]
  readonly problems: ReadProblem[]
}

/** Enough for downloads to overlap with scanning. */
const AT_ONCE = 4

/** Reads each input once, within one set of limits, so that what some say can decide which others to read. */
export class InputReader {
  private readonly readings = new Map<Input, Reading>()
  private readonly unpacker = new Unpacker()
  private readonly reportLoader = new ReportLoader()
  /** Built on first use, as a green run reads nothing. */
  private vocabulary: Vocabulary | undefined

  /** The readings are in the order of the inputs, whichever finished first. */
  async read(inputs: readonly Input[]): Promise<Map<Input, Reading>> {
    const asked = new Map<Input, Reading>(
      inputs.map((input) => [input, this.readings.get(input) ?? { logs: [], reports: [], problems: [] }]),
    )
    const queue = asked.entries()
    const work = async (): Promise<void> => {
      for (const [input, reading] of queue) {
        if (this.readings.has(input)) continue
        this.readings.set(input, reading)
        for await (const file of this.unpacker.unpack(input, (problem) => reading.problems.push(problem))) {
          await this.readFile(file, reading)
        }
      }
    }
    await Promise.all(Array.from({ length: AT_ONCE }, work))
    return asked
  }

  private async readFile({ name, bytes }: TextFile, { logs, reports, problems }: Reading): Promise<void> {
    const content = new ByteReader(bytes)
    try {
      if (await isSavedReport(name, content)) reports.push(await this.reportLoader.load(name, content))
      else logs.push(await observe(name, content.rest(), (this.vocabulary ??= new Vocabulary(FORMATS, BUILT_IN_RULES))))
    } catch (error) {
      if (!(error instanceof InvalidReport)) throw error
      problems.push(unreadable(`the report ${name}`, error))
    } finally {
      await content.close()
    }
  }
}
