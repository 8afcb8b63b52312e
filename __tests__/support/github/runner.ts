import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, truncateSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const RESIDENT = fileURLToPath(new URL('resident.js', import.meta.url))

const idle: Runner[] = []
process.on('exit', () => idle.forEach((runner) => runner.stop()))

/** Starting the bundle takes many times as long as most runs, so runs may share a process, one after another. */
export async function withRunner<T>(mayShare: boolean, use: (runner: Runner) => Promise<T>): Promise<T> {
  const runner = (mayShare ? idle.pop() : undefined) ?? new Runner(mayShare)
  try {
    return await use(runner)
  } finally {
    rmSync(runner.folder, { recursive: true, force: true })
    if (runner.isReusable) idle.push(runner)
    else runner.stop()
  }
}

/** A process that runs the bundled action, and the folder that it works in. */
export class Runner {
  private readonly home = mkdtempSync(join(tmpdir(), 'faultmark-test-'))
  /** The same for all its runs, since the toolkit remembers where the summary goes. */
  readonly folder = join(this.home, 'temp')
  private child: ChildProcess | undefined

  constructor(private readonly isShared: boolean) {}

  get isReusable(): boolean {
    return this.isShared && this.child?.exitCode === null && this.child.connected
  }

  async run(bundle: string, cwd: string, env: NodeJS.ProcessEnv): Promise<{ exitCode: number; log: string }> {
    const logFile = join(this.home, 'log')
    const log = openSync(logFile, 'a')
    truncateSync(logFile)
    const [program, ...args] = this.isShared ? [RESIDENT, bundle] : [bundle]
    const child = (this.child ??= fork(program, args, { cwd, env, execArgv: [], stdio: ['ignore', log, log, 'ipc'] }))
    closeSync(log)
    // The stand-in's servers keep this process alive during a run, and nothing should between runs.
    child.unref()
    child.channel?.unref()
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
