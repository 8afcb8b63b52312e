import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { CLI_BUNDLE, folderWith } from '../support/command-line.js'
import type { StandIn } from '../support/github/stand-in.js'
import { TOKEN } from '../support/github/world.js'

const EMPTY = folderWith()

/** Runs a program with `github` as its GitHub. Nothing is on its PATH unless `variables` says so. */
export function runAgainst(github: StandIn, [program, ...args]: string[], variables: NodeJS.ProcessEnv, cwd = EMPTY) {
  return github.serve(async (apiUrl) => {
    const env = { GITHUB_API_URL: apiUrl, GH_TOKEN: TOKEN, PATH: EMPTY, ...variables }
    const child = spawn(program, args, { cwd, env })
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
    return { status, stdout, stderr }
  })
}

export function faultmark(github: StandIn, args: string[], variables: NodeJS.ProcessEnv = {}) {
  return runAgainst(github, [process.execPath, CLI_BUNDLE, ...args], variables)
}
