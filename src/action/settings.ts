import { DEFAULT_CONFIG_PATH } from '../config/config.js'
import { artifactFilter, type ArtifactFilter } from '../investigation/artifact-filter.js'

/** The action's inputs, which action.yml describes. */
export interface Settings {
  readonly token: string
  readonly artifacts: ArtifactFilter | 'none'
  readonly paths: readonly string[]
  readonly jobLogs: boolean
  readonly runId: number | undefined
  readonly comment: boolean
  readonly issue: boolean
  readonly annotations: 'auto' | 'check' | 'workflow' | 'none'
  readonly history: boolean
  readonly rerun: number
  readonly failOn: 'never' | 'cause' | 'error'
  readonly config: string
  readonly name: string
  readonly jobStatus: 'success' | 'failure' | 'cancelled'
  readonly matrixSize: number
  readonly checkRunId: number | undefined
}

/** GitHub's own limit for one run. */
const MAX_RERUNS = 50

/** Gives an input's trimmed value, which is empty when it is unset. */
type ReadInput = (name: string) => string

export class InvalidInput extends Error {
  constructor(name: string, value: string, expected: string) {
    super(`The input \`${name}\` is ${JSON.stringify(value)}, but must be ${expected}.`)
  }
}

/** An empty input gets its default, since that is what an expression such as `${{ inputs.missing }}` passes. */
export function parseSettings(read: ReadInput): Settings {
  return {
    token: token(read),
    artifacts: artifacts(read),
    paths: lines(read('paths')),
    jobLogs: oneOf(read, 'job-logs', ['true', 'false']) === 'true',
    runId: positiveInteger(read, 'run-id'),
    comment: oneOf(read, 'comment', ['true', 'false']) === 'true',
    issue: oneOf(read, 'issue', ['false', 'true']) === 'true',
    annotations: oneOf(read, 'annotations', ['auto', 'check', 'workflow', 'none']),
    history: oneOf(read, 'history', ['true', 'false']) === 'true',
    rerun: rerunLimit(read),
    failOn: oneOf(read, 'fail-on', ['never', 'cause', 'error']),
    config: read('config') || DEFAULT_CONFIG_PATH,
    name: read('name') || 'faultmark',
    jobStatus: oneOf(read, 'job-status', ['success', 'failure', 'cancelled']),
    matrixSize: positiveInteger(read, 'matrix-size') ?? 1,
    // Only a hint, which older runners do not give.
    checkRunId: Number(read('check-run-id')) || undefined,
  }
}

function token(read: ReadInput): string {
  const value = read('github-token')
  if (value === '') throw new InvalidInput('github-token', value, "a token; leave it out to use the workflow's own")
  return value
}

function artifacts(read: ReadInput): Settings['artifacts'] {
  const value = read('artifacts')
  if (value === 'none') return value
  const globs = lines(value)
  if (globs.includes('none') || globs.includes('!')) {
    throw new InvalidInput(
      'artifacts',
      value,
      'either `none` or globs, one a line, each with an optional `!` before it',
    )
  }
  return artifactFilter(globs)
}

function rerunLimit(read: ReadInput): number {
  const value = read('rerun')
  if (!/^\d*$/.test(value) || Number(value) > MAX_RERUNS) {
    throw new InvalidInput('rerun', value, `a whole number from 0 to ${MAX_RERUNS}`)
  }
  return Number(value)
}

/** The first choice is the default. */
function oneOf<const Choice extends string>(read: ReadInput, name: string, choices: [Choice, ...Choice[]]): Choice {
  const value = read(name)
  const choice = value === '' ? choices[0] : choices.find((candidate) => candidate === value.toLowerCase())
  if (choice === undefined) throw new InvalidInput(name, value, `one of: ${choices.join(', ')}`)
  return choice
}

function positiveInteger(read: ReadInput, name: string): number | undefined {
  const value = read(name)
  if (value === '') return undefined
  if (!/^[1-9]\d{0,14}$/.test(value)) throw new InvalidInput(name, value, 'a positive whole number')
  return Number(value)
}

function lines(value: string): string[] {
  return value
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '')
}
