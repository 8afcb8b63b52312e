import { ReadBudget } from './budget.js'
import type { Input, ReadProblem, TextFile } from './input.js'
import { DEFAULT_READ_LIMITS, type ReadLimits } from './limits.js'
import { Unpacking } from './unpacking.js'

/** Turns inputs into text files, within limits that all its calls share. The clock starts when it is made. */
export class Unpacker {
  private readonly budget: ReadBudget

  constructor(limits: ReadLimits = DEFAULT_READ_LIMITS) {
    this.budget = new ReadBudget(limits)
  }

  /**
   * Yields whatever text is readable; a file's bytes are gone once the next file is asked for.
   * Bad input never throws, here or in a file's bytes: it goes to `report`. Calls may overlap.
   */
  unpack(input: Input, report: (problem: ReadProblem) => void): AsyncIterable<TextFile> {
    return new Unpacking(input, this.budget, report).files()
  }
}
