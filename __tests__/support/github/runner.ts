import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, truncateSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const RESIDENT = fileURLToPath(new URL('resident.js', import.meta.url))

/** Undefined while no process may outlive its run. */
let idle: Runner[] | undefined

/** Starting the bundle takes many times as long as most runs. This lets runs share a process, until its result is called. */
export function shareRunners(): () => void {
  const runners: Runner[] = (idle = [])
  return () => runners.forEach((runner) => runner.stop())
}

/** `needsOwnProcess` is for a run that changes what may be read only at the start, such as the proxy. */
export async function withRunner<T>(needsOwnProcess: boolean, use: (runner: Runner) => Promise<T>): Promise<T> {
  const pool = needsOwnProcess ? undefined : idle
  const runner = pool?.pop() ?? new Runner(pool !== undefined)
  try {
    return await use(runner)
  } finally {
    rmSync(runner.folder, { recursive: true, force: true })
    if (pool && runner.child?.exitCode === null && runner.child.connected) pool.push(runner)
    else runner.stop()
  }
}

/** A process that runs the bundled action, and the folder that it works in. */
export class Runner {
  private readonly home = mkdtempSync(join(tmpdir(), 'faultmark-test-'))
  /** The same for all its runs, since the toolkit remembers where the summary goes. */
  readonly folder = join(this.home, 'temp')
  child: ChildProcess | undefined

  constructor(private readonly isShared: boolean) {}

  async run(bundle: string, cwd: string, env: NodeJS.ProcessEnv): Promise<{ exitCode: number; log: string }> {
    const logFile = join(this.home, 'log')
    const log = openSync(logFile, 'a')
    truncateSync(logFile)
    const [program, ...args] = this.isShared ? [RESIDENT, bundle] : [bundle]
    const child = (this.child ??= fork(program, args, { cwd, env, execArgv: [], stdio: ['ignore', log, log, 'ipc'] }))
    closeSync(log)
    if (this.isShared) child.send({ cwd, env })

    const ending = new AbortController()
    const [exitCode] = await Promise.race(['message', 'exit'].map((event) => once(child, event, ending)))
    ending.abort()
    return { exitCode, log: readFileSync(logFile, 'utf8') }
  }

  stop(): void {
    this.child?.kill()
    rmSync(this.home, { recursive: true })
  }
}
