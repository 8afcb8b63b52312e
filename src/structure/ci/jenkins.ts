import type { LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import type { Format, Reader } from '../reader.js'
import type { Region } from '../region.js'

const STAGE = /^\[Pipeline\] \{ \((.+)\)$/
const STAGE_END = '[Pipeline] // stage'
const SKIPPED = /^Stage ".*" skipped due to/
const AFTERMATH = /^Declarative: Post Actions$/
const BUILD_STEP_FAILED = /^Build step '(.*)' (?:marked build as failure|changed build result to)/
const FAILED_BRANCH = /^Failed in branch (.+)$/
const RESULT = /^Finished: (SUCCESS|FAILURE|UNSTABLE|ABORTED)$/

/** Jenkins, freestyle or pipeline. */
export const jenkins: Format = {
  keywords: ['[Pipeline] { (', STAGE_END, 'skipped due to', "Build step '", 'Failed in branch', 'Finished: '],
  open: (outline) => new JenkinsReader(outline),
}

class JenkinsReader implements Reader {
  /** The stages that ran. A pipeline stops at the first that fails, and says so only at its very end. */
  private readonly ran: Region[] = []
  private isParallel = false

  constructor(private readonly outline: Outline) {}

  read(record: LogRecord): void {
    const { outline } = this
    const { text } = record
    const stage = STAGE.exec(text)?.[1]
    const buildStep = BUILD_STEP_FAILED.exec(text)?.[1]
    const result = RESULT.exec(text)?.[1]
    if (stage !== undefined) this.beginStage(stage, record)
    else if (text === STAGE_END) outline.end('step', record)
    else if (SKIPPED.test(text) && this.ran.at(-1) === outline.step) this.ran.pop()
    else if (FAILED_BRANCH.test(text)) this.isParallel = true
    else if (buildStep !== undefined) outline.end('step', record, 'failed')
    else if (result !== undefined) this.conclude(result)
  }

  private beginStage(name: string, record: LogRecord): void {
    const stage = this.outline.begin('step', name, record)
    if (AFTERMATH.test(name)) this.outline.conclude(stage, 'passed')
    else if (this.ran.length < 1000) this.ran.push(stage)
  }

  private conclude(result: string): void {
    const outcome = result === 'SUCCESS' ? 'passed' : 'failed'
    this.outline.endJob(outcome)
    // Parallel branches mix their output, and an unstable build goes on after its failure.
    if (this.isParallel || result === 'UNSTABLE') return
    for (const stage of this.ran) this.outline.conclude(stage, stage === this.ran.at(-1) ? outcome : 'passed')
  }
}
