import { analyse, type Analysis } from '../analysis/analyse.js'
import { InputReader } from '../analysis/input-reader.js'
import { localRequest } from '../analysis/local.js'
import { workersForThisMachine } from '../analysis/threads/demand.js'
import { inert } from '../report/plain.js'
import { causesOf } from '../report/report.js'
import { isWebAddress, type ExplainCommand } from './arguments.js'
import { checkoutAround, trackedFiles } from './checkout.js'
import { EXIT } from './exit.js'
import { findConfig } from './find-config.js'
import { print, printProblem, render } from './output.js'
import { Progress } from './progress.js'
import { renderRationales } from './verbose.js'

/** Analyses what the command names, prints the report and gives the exit status. */
export async function runExplain(command: ExplainCommand, entry: string): Promise<number> {
  const config = await findConfig(command.config)
  const isWatched = process.stderr.isTTY && process.env.TERM !== 'dumb'
  const progress = isWatched ? new Progress((text) => process.stderr.write(text)) : undefined
  const workers = { entry, max: command.workers ?? workersForThisMachine() }
  const reader = new InputReader(config, { watch: progress?.watch.bind(progress), workers })
  const isRemote = command.paths.length === 0 || command.paths.some(isWebAddress)
  const analysis = await (isRemote ? analyseRemote : analyseFiles)(command, reader).finally(() => progress?.erase())

  const { report, filesRead } = analysis
  // GitHub's word that a run has not failed is an answer, with no log read.
  const hasAnswer = filesRead > 0 || (report.run !== undefined && report.outcome !== 'failed' && !report.partial)
  if (hasAnswer) await print(render(report, command.format))
  for (const warning of report.warnings) printProblem(`warning: ${warning}`)
  if (!hasAnswer) {
    printProblem('no log could be read')
    return EXIT.notDone
  }
  if (command.verbose) process.stderr.write(inert(renderRationales(analysis)))
  const isMet = {
    never: false,
    cause: causesOf(report).length > 0,
    error: report.partial || config.mistakes.length > 0,
  }
  return isMet[command.failOn] ? EXIT.checkFailed : EXIT.done
}

async function analyseRemote(command: ExplainCommand, reader: InputReader): Promise<Analysis> {
  // Imported here, so that reading files does not load the GitHub client.
  const { explainRemote } = await import('./remote/explain-remote.js')
  return explainRemote(command, reader)
}

async function analyseFiles({ paths, baselines }: ExplainCommand, reader: InputReader): Promise<Analysis> {
  const checkout = checkoutAround(process.cwd())
  const listRepositoryFiles = checkout === undefined ? undefined : () => trackedFiles(checkout)
  return analyse({ ...(await localRequest(paths, baselines)), listRepositoryFiles, mayBeOtherRepository: true }, reader)
}
