import { isatty } from 'node:tty'
import manifest from '../../package.json' with { type: 'json' }
import { analyse } from '../analysis/analyse.js'
import { ofBaseline } from '../analysis/input-reader.js'
import { causesOf, type Report } from '../report/report.js'
import { LOCAL_JOB } from '../report/wording.js'
import { localInputs } from '../sources/local.js'
import { HELP, parseCommand, UsageError, type Analysis, type FailOn } from './arguments.js'
import { print, printProblem, render, surviveClosedStreams } from './output.js'

const EXIT = { done: 0, failOnMet: 1, notAnalysed: 2 } as const

/** Runs the command line and gives its exit status. */
export async function main(args: string[]): Promise<number> {
  surviveClosedStreams()
  try {
    const command = parseCommand(args, { stdinIsTerminal: isatty(0) })
    if (command.kind === 'analyse') return await explain(command)
    await print(command.kind === 'help' ? HELP : `${manifest.version}\n`)
    return EXIT.done
  } catch (error) {
    // Left uncaught it would exit with 1, which a script would take for `--fail-on`.
    const message = error instanceof Error ? error.message : String(error)
    printProblem(error instanceof UsageError ? `${message}\nSee faultmark --help.` : message)
    return EXIT.notAnalysed
  }
}

async function explain({ paths, baselines, format, failOn }: Analysis): Promise<number> {
  const [failing, passing] = [await localInputs(paths), await localInputs(baselines)]
  const { report, filesRead } = await analyse({
    jobs: [{ id: LOCAL_JOB, name: LOCAL_JOB, inputs: failing.inputs, baseline: passing.inputs }],
    problems: [...failing.problems, ...passing.problems.map(ofBaseline)],
  })

  if (filesRead > 0) await print(render(report, format))
  for (const warning of report.warnings) printProblem(`warning: ${warning}`)
  if (filesRead === 0) {
    printProblem('no log could be read')
    return EXIT.notAnalysed
  }
  return isMet(failOn, report) ? EXIT.failOnMet : EXIT.done
}

function isMet(failOn: FailOn, report: Report): boolean {
  return (failOn === 'cause' && causesOf(report).length > 0) || (failOn === 'error' && report.partial)
}
