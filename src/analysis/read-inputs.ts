import type { Observations } from '../diagnosis/observe/observations.js'
import { observe } from '../diagnosis/observe/observe.js'
import { Vocabulary } from '../diagnosis/observe/vocabulary.js'
import { BUILT_IN_RULES } from '../rules/catalogue/index.js'
import type { Input, ReadProblem } from '../sources/input.js'
import { Unpacker } from '../sources/unpacker.js'
import { FORMATS } from '../structure/formats.js'

/** What came of one input. */
export interface Reading {
  readonly logs: Observations[]
  readonly problems: ReadProblem[]
}

/** Enough for downloads to overlap with scanning. */
const AT_ONCE = 4

/** The readings are in the order of the inputs, whichever finished first. */
export async function readInputs(inputs: ReadonlySet<Input>): Promise<Map<Input, Reading>> {
  const readings = new Map<Input, Reading>([...inputs].map((input) => [input, { logs: [], problems: [] }]))
  if (inputs.size === 0) return readings
  const vocabulary = new Vocabulary(FORMATS, BUILT_IN_RULES)
  const unpacker = new Unpacker()

  const queue = readings.entries()
  const work = async (): Promise<void> => {
    for (const [input, { logs, problems }] of queue) {
      for await (const file of unpacker.unpack(input, (problem) => problems.push(problem))) {
        logs.push(await observe(file.name, file.bytes, vocabulary))
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
  return readings
}
