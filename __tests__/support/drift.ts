import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { folderWith } from './command-line.js'
import { actionsLog } from './diagnose.js'

/** Runs a script as a step of a job, and gives what `actionsLog` needs of it. The folder becomes a hosted runner's. */
export async function stepIn(folder: string, run: string, env: NodeJS.ProcessEnv = {}) {
  const { stdout, code } = await promisify(execFile)('bash', ['-ec', `exec 2>&1\n${run}`], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, ...env },
  }).then(
    ({ stdout }) => ({ stdout, code: 0 }),
    (error: { stdout: string; code: number }) => error,
  )
  return { run, output: stdout.trimEnd().replaceAll(folder, '/home/runner/work/shop/shop'), exitCode: code }
}

const library = (version: string, parse: string) => ({
  [`releases/${version}/package/package.json`]: JSON.stringify({ name: 'price-parser', version }),
  [`releases/${version}/package/index.js`]: `exports.parse = function parse(text) {\n  ${parse}\n}\n`,
})

/**
 * The logs of a job that installs `price-parser` with the real npm, offline, and then runs `check-prices.js`.
 * - `passed`: with 1.4.0.
 * - `broken`: the same code with 2.0.0, inside which it now fails.
 * - `ownFault`: with 1.5.0, which is harmless, and a mistake in `check-prices.js`.
 */
export async function realDrift(): Promise<Record<'passed' | 'broken' | 'ownFault', string>> {
  const jobWith = async (version: string, parse: string, use: string) => {
    const folder = folderWith({
      ...library(version, parse),
      'package.json': JSON.stringify({ name: 'shop', version: '1.0.0' }),
      'check-prices.js': `const { parse } = require('price-parser')\nconsole.log(${use})\n`,
    })
    await stepIn(join(folder, 'releases', version), 'tar czf ../../price-parser.tgz package')
    const env = { npm_config_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' }
    const install = await stepIn(folder, 'npm install ./price-parser.tgz\nnpm ls', env)
    return actionsLog(install, await stepIn(folder, 'node check-prices.js'))
  }
  const [passed, broken, ownFault] = await Promise.all([
    jobWith('1.4.0', 'return Number(text)', "parse('4.20')"),
    jobWith('2.0.0', 'return Number(text.amount.trim())', "parse('4.20')"),
    jobWith('1.5.0', 'return Number(text)', "parse('4.20').cents.toFixed()"),
  ])
  return { passed, broken, ownFault }
}
