import { preceding, type LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import type { Format, Reader } from '../reader.js'
import type { Region } from '../region.js'

const BLAME = /"step-([a-z0-9-]+)" exited with code [1-9]|\bcontainer step-([a-z0-9-]+) has failed/
const RUN_FAILED = /^task \S+ has failed: |^Tasks Completed: \d+ \(Failed: [1-9]|Run "[^"]+" failed to finish within/
const RUN_PASSED = /^Tasks Completed: \d+ \(Failed: 0, Cancelled 0\)/
const SKIPPED = 'Skipping step because a previous step failed'
const MAX_BLAMED = 100

/** Tekton logs, whose records carry `[step]` or `[task : step]`. */
export const tekton: Format = {
  keywords: ['has failed', 'Tasks Completed:', 'failed to finish within', 'Skipping step because'],
  open: (outline) => new TektonReader(outline),
}

class TektonReader implements Reader {
  private readonly blamed = new Set<string>()

  constructor(private readonly outline: Outline) {}

  read(record: LogRecord): void {
    const blame = BLAME.exec(record.text)
    const step = blame?.[1] ?? blame?.[2]
    if (step !== undefined && this.blamed.size < MAX_BLAMED) this.blamed.add(step)
    if (record.text.endsWith(SKIPPED) && record.task !== '') this.blameStepBefore(record)
    if (blame || RUN_FAILED.test(record.text)) this.outline.conclude(this.outline.job, 'failed')
    else if (RUN_PASSED.test(record.text)) this.outline.conclude(this.outline.job, 'passed')
  }

  quotes(record: LogRecord): boolean {
    return record.text.endsWith(SKIPPED)
  }

  // The blame may come before its step or after it, so outcomes wait for the end.
  finish(last: LogRecord): void {
    if (this.blamed.size === 0) return
    const lastOfStep = [last, ...preceding(last)].find(({ task }) => this.isBlamed(task))
    const stages = (): Region[] => [...this.outline.steps].filter(({ kind }) => kind === 'stage')
    if (lastOfStep && !stages().some(({ name, outcome }) => name === lastOfStep.task && outcome === 'failed')) {
      this.outline.endTask(lastOfStep, 'failed')
    }
    if (!stages().some(({ name }) => this.isBlamed(name))) return
    for (const stage of stages()) this.outline.conclude(stage, this.isBlamed(stage.name) ? 'failed' : 'passed')
  }

  private isBlamed(label: string): boolean {
    return this.blamed.has(label) || this.blamed.has(label.replace(/^.* : /, ''))
  }

  private blameStepBefore(skipped: LogRecord): void {
    this.outline.conclude(this.outline.job, 'failed')
    let before = skipped.previous()
    while (before?.task === '') before = before.previous()
    if (!before || before.text.endsWith(SKIPPED) || this.blamed.size >= MAX_BLAMED) return
    this.outline.endTask(before, 'failed')
    this.blamed.add(before.task)
  }
}
