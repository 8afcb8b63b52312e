// Runs the bundled action against the tests' stand-in for GitHub.
import { register } from 'node:module'
import { USAGE_REPORTER, usageIn } from './measure.js'

register('../scripts/typescript-hooks.js', import.meta.url)
const { runAction } = await import('../__tests__/support/github/run-action.ts')
export const { zip } = await import('../__tests__/support/archives.ts')
export const { TERSE_LOG, uploadStep } = await import('../__tests__/support/github/logs.ts')
export const { StandIn } = await import('../__tests__/support/github/stand-in.ts')

export async function usageOfAction(github, placement = {}) {
  const start = performance.now()
  const { log, report } = await runAction(github, { ...placement, env: { NODE_OPTIONS: `--import=${USAGE_REPORTER}` } })
  return { seconds: (performance.now() - start) / 1000, ...usageIn(log), report }
}
