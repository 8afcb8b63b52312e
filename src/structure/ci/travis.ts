import { following, preceding, type LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import type { Format } from '../reader.js'
import type { Region } from '../region.js'

// A command of several lines ends its notice on a line of its own.
const COMMAND_RESULT = /^(?!ERROR: ).*" (?:failed and )?exited with (\d+)(?: during.*|\.)$/
const BUILD_RESULT = /^Done\. Your build exited with (\d+)\.$/
const BUILD_STOPPED = /^(?:Your build has been stopped\.|The (?:job|build) has been terminated)/
const SIGN_OF_TRAVIS =
  /^[^"]{0,40}The command ".*" (?:failed and )?exited with|Your build (?:failed and )?exited with|^travis_fold:/
const STALLED = /^(?:No output has been received in the last|The job exceeded the maximum (?:time limit|log length))/

/** The line on which Travis echoes a command. */
type Echo = Pick<LogRecord, 'index' | 'text'>

/** Travis CI, where each command of the build is a step. */
export const travis: Format = {
  keywords: [
    ...['travis_time:start', 'travis_fold:start', 'exited with ', 'build has been stopped', 'has been terminated'],
    ...['No output has been received', 'The job exceeded the maximum'],
  ],
  open: (outline) => {
    let isTravis = false
    let command: Echo | undefined
    return {
      read: (record) => {
        const isCommand = record.raw.includes('travis_time:start')
        isTravis ||= isCommand || SIGN_OF_TRAVIS.test(record.text)
        if (isCommand) command = beginCommand(record, outline)
        else if (isTravis) readResult(record, outline, command)
      },
      // A script that calls `exit` takes Travis's own shell with it, and the log just stops.
      finish: () => {
        if (isTravis && outline.job.outcome === 'unknown') stop(outline)
      },
    }
  },
}

// Outside the script phase a command that succeeds ends without a word.
function beginCommand(record: LogRecord, outline: Outline): Echo | undefined {
  const command = [record, ...following(record, 1)].find(({ text }) => text.startsWith('$ '))
  outline.conclude(outline.step, 'passed')
  outline.begin('step', command?.text.slice(2) ?? '', record)
  return command && { index: command.index, text: command.text }
}

function readResult(record: LogRecord, outline: Outline, command: Echo | undefined): void {
  const { text } = record
  const commandStatus = COMMAND_RESULT.exec(text)?.[1]
  const buildStatus = BUILD_RESULT.exec(text)?.[1]
  if (commandStatus !== undefined) {
    outline.step.isIndependent = !text.includes('failed and exited')
    if (commandStatus !== '0') noteScript(outline.step, record, command)
    outline.end('step', record, commandStatus === '0' ? 'passed' : 'failed')
  } else if (buildStatus !== undefined) {
    const outcome = buildStatus === '0' ? 'passed' : 'failed'
    outline.endJob(outcome)
    const isExplained = [...outline.steps].some(({ outcome }) => outcome === 'failed')
    outline.conclude(outline.step, isExplained ? 'passed' : outcome)
  } else if (STALLED.test(text)) {
    stop(outline)
  } else if (BUILD_STOPPED.test(text)) {
    outline.endJob('failed')
  }
}

function stop(outline: Outline): void {
  outline.conclude(outline.step, 'failed')
  outline.conclude(outline.job, 'failed')
}

/** A result quotes its command, which was also echoed before its output. Neither is output. */
function noteScript(step: Region, result: LogRecord, command: Echo | undefined): void {
  const quote = quoteIn(result, result.index - step.start)
  const [, script = ''] = /The command "(.*)" (?:failed|exited)/s.exec(quote.map(({ text }) => text).join('\n')) ?? []
  step.script = script
    .trim()
    .split('\n')
    .map((line) => line.trim())
  const echo = `$ ${step.script[0] ?? ''}`
  const echoed =
    command?.text === echo && command.index >= step.start
      ? command
      : [...preceding(result, result.index - step.start)].find(({ text }) => text === echo)
  if (echoed) step.outputStart = echoed.index + step.script.length
  if (quote.length > 1) step.outputEnd = quote[0]?.index
}

/** The lines of a result, from the one on which it begins to quote its command. */
function quoteIn(result: LogRecord, maxAbove: number): LogRecord[] {
  const quote = [result]
  const isWhole = (): boolean => quote[0]?.text.includes('The command "') === true
  for (const above of isWhole() ? [] : preceding(result, maxAbove)) {
    quote.unshift(above)
    if (isWhole()) break
  }
  return isWhole() ? quote : []
}
