import { collect } from '../../../src/diagnosis/collect/collect.js'
import { Vocabulary } from '../../../src/diagnosis/collect/vocabulary.js'
import type { Failure } from '../../../src/structure/failure.js'
import { FORMATS } from '../../../src/structure/formats.js'
import { actionsLog, analyse, fixture, inputOf } from '../../support/diagnose.js'

/** fixtures/diagnostics/README.md explains the notation. */
export interface Sample {
  readonly name: string
  readonly output: string
  readonly margins: readonly string[]
  readonly expected: Partial<Record<'rule' | 'message' | 'at', string>>
}

const LINES_BEFORE_OUTPUT = 4
const VOCABULARY = new Vocabulary(FORMATS, [])

export function samplesIn(file: string): Sample[] {
  const [, ...samples] = fixture(`diagnostics/${file}.txt`).split(/^=== /m)
  return samples.map((sample) => {
    const [name, ...rest] = sample.trimEnd().split('\n')
    const lines = rest.slice(rest.indexOf('---') + 1)
    return {
      name,
      output: lines.map((line) => line.slice(2)).join('\n'),
      margins: lines.map((line) => line.charAt(0)),
      expected: Object.fromEntries(rest.slice(0, rest.indexOf('---')).map((line) => line.split(/ (.*)/))),
    }
  })
}

export function failedStep(output: string): string {
  return actionsLog({ run: 'make', output, exitCode: 1 })
}

export async function expectVerdict({ output, margins, expected }: Sample, cause: string): Promise<void> {
  const [path, line] = expected.at?.split(':') ?? []
  const listRepositoryFiles = async () => (path ? [path] : [])
  const jobs = [{ id: 'job', name: 'job', inputs: [inputOf('job.log', failedStep(output))] }]
  const [verdict] = (await analyse({ jobs, listRepositoryFiles })).report.findings
  const lineOf = (index: number) => LINES_BEFORE_OUTPUT + index + 1
  const isShown = (margin: string) => margin === '>' || margin === '|'

  expect(verdict).toMatchObject({ role: 'cause', cause, rule: expected.rule })
  expect((await failuresIn(output))[0].message).toBe(expected.message)
  expect(verdict.location).toEqual(path ? { path, line: Number(line) } : undefined)
  expect(verdict.evidence[0]).toMatchObject({
    line: lineOf(margins.indexOf('>')),
    startLine: lineOf(margins.findIndex(isShown)),
    endLine: lineOf(margins.findLastIndex(isShown)),
  })
}

/** What the readers make of some output, before any ranking. */
export async function failuresIn(output: string): Promise<Failure[]> {
  const { outline } = await collect('job.log', inputOf('job.log', output).open(), VOCABULARY)
  return [...outline.failures]
}
