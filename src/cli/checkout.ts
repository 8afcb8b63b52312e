import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { MIB } from '../basics/bytes.js'
import { outputOf } from './output-of.js'

const MAX_LISTING_BYTES = 256 * MIB

/** The top of the Git checkout that a folder lies in. */
export function checkoutAround(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder))
}

/** Undefined when Git is not installed, or refuses. */
export async function trackedFiles(checkout: string): Promise<string[] | undefined> {
  // A file-system monitor is a program of the checkout's choosing.
  const args = ['-C', checkout, '-c', 'core.fsmonitor=false', 'ls-files', '-z']
  const listing = await outputOf('git', args, { maxBuffer: MAX_LISTING_BYTES })
  return listing?.split('\0').filter((path) => path !== '')
}
