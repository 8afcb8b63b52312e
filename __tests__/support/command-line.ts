import { spawnSync, type SpawnSyncOptions } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll } from '@jest/globals'

export const CLI_BUNDLE = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url))

const folders: string[] = []
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })))

/** A temporary folder, which is removed after the file's tests. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'faultmark-test-'))
  folders.push(folder)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

export function run(program: string, args: string[], options: SpawnSyncOptions) {
  const { status, stdout, stderr } = spawnSync(program, args, options)
  return { status, stdout: String(stdout), stderr: String(stderr) }
}

export function faultmarkIn(cwd: string, ...args: string[]) {
  return run(process.execPath, [CLI_BUNDLE, ...args], { cwd, env: { PATH: process.env.PATH } })
}

/** Throws if Git fails. The user's own settings, such as signing, are kept out. */
export function git(cwd: string, ...args: string[]): string {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' }
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
  const { status, stdout, stderr } = run('git', [...identity, ...args], { cwd, env })
  if (status !== 0) throw new Error(stderr)
  return stdout.trim()
}

export function commitAll(cwd: string): void {
  git(cwd, 'init', '--quiet')
  git(cwd, 'add', '--all')
  git(cwd, 'commit', '--quiet', '--message', 'Test')
}

/** A folder for PATH, with a shell script under each name. */
export function programsFolder(scripts: Record<string, string>): string {
  const folder = folderWith()
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
  return folder
}
