import type { ExecFileOptions } from 'node:child_process'
import { promisify } from 'node:util'

/** What a program prints, run with no shell. Undefined when it is not installed, fails or runs out of time. */
export async function outputOf(
  program: string,
  args: readonly string[],
  options: Pick<ExecFileOptions, 'env' | 'maxBuffer' | 'timeout'> = {},
): Promise<string | undefined> {
  const { execFile } = await import('node:child_process')
  try {
    return (await promisify(execFile)(program, args, { ...options, killSignal: 'SIGKILL' })).stdout
  } catch {
    return undefined
  }
}
