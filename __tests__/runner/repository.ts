import { execFileSync, spawn, type SpawnOptionsWithoutStdio } from 'node:child_process'
import { once } from 'node:events'
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'

export interface Finished {
  readonly exitCode: number
  readonly output: string
}

/** Gives `use` a repository that holds the action as it is released, and one workflow, which can say `uses: ./`. */
export async function inRepository<T>(workflow: string, use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'faultmark-runner-'))
  try {
    for (const path of ['action.yml', 'collect', 'dist']) await cp(path, join(folder, path), { recursive: true })
    await mkdir(join(folder, '.github/workflows'), { recursive: true })
    await writeFile(join(folder, '.github/workflows/ci.yml'), workflow)
    execFileSync('git', ['init', '--quiet', folder])
    return await use(folder)
  } finally {
    await rm(folder, { recursive: true })
  }
}

export async function runTool(tool: string, args: string[], options: SpawnOptionsWithoutStdio): Promise<Finished> {
  const child = spawn(tool, args, options)
  child.stdin.end()
  const [stdout, stderr, [exitCode]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { exitCode, output: stdout + stderr }
}
