import { isatty } from 'node:tty'
import manifest from '../../package.json' with { type: 'json' }
import { messageOf } from '../basics/errors.js'
import { HELP, parseCommand, UsageError } from './arguments.js'
import { EXIT } from './exit.js'
import { runExplain } from './explain.js'
import { print, printProblem, surviveClosedStreams } from './output.js'
import { runRules } from './rules.js'

/** Runs the command line and gives its exit status. Workers start from `entry`. */
export async function main(args: string[], entry: string): Promise<number> {
  surviveClosedStreams()
  try {
    const command = parseCommand(args, { stdinIsTerminal: isatty(0) })
    if (command.kind === 'explain') return await runExplain(command, entry)
    if (command.kind === 'rules') return await runRules(command)
    // Imported here, so that no other command waits for it to load.
    if (command.kind === 'collect') return await (await import('./collect.js')).runCollect(command)
    await print(command.kind === 'help' ? HELP : `${manifest.version}\n`)
    return EXIT.done
  } catch (error) {
    // Left uncaught it would exit with 1, which a script would take for `--fail-on`.
    const message = messageOf(error)
    printProblem(error instanceof UsageError ? `${message}\nSee faultmark --help.` : message)
    return EXIT.notDone
  }
}
