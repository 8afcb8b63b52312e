import { existsSync } from 'node:fs'
import { join, relative } from 'node:path'
import { DEFAULT_CONFIG, DEFAULT_CONFIG_PATH, type Config } from '../config/config.js'
import { loadConfigAt } from '../config/load.js'
import { UsageError } from './arguments.js'
import { checkoutAround } from './checkout.js'

/** The file that `--config` names, or else the default one here or at the top of the checkout. */
export async function findConfig(named: string | undefined): Promise<Config> {
  if (named !== undefined && !existsSync(named)) throw new UsageError(`the config file ${named} does not exist`)
  const top = relative('.', checkoutAround(process.cwd()) ?? '.')
  const path = named ?? [DEFAULT_CONFIG_PATH, join(top, DEFAULT_CONFIG_PATH)].find(existsSync)
  return path === undefined ? DEFAULT_CONFIG : loadConfigAt(path)
}
