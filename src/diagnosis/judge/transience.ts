import { isLocalHost } from '../../rules/host.js'
import type { Suspect } from './suspect.js'

/** Whether a re-run with no change is likely to get past these suspects, which share a cause. */
export function isTransient(suspects: readonly [Suspect, ...Suspect[]]): boolean {
  const [{ cause, sighting, acquittal }] = suspects
  if (acquittal?.grounds === 'passed-on-retry') return true
  if (!sighting || cause === 'auth.teardown-loop') return false
  if (cause === 'network.dns' && stoppedWorking(suspects)) return true

  // A service of the job's own that is down will be down again.
  const { host } = sighting.match.captures
  const isOwnService = cause.startsWith('network.') && host !== undefined && isLocalHost(host)
  return sighting.match.rule.transient === true && !isOwnService
}

/** A misspelt name never resolves. One that fails every test after others have passed has gone away meanwhile. */
export function stoppedWorking(suspects: readonly Suspect[]): boolean {
  const tests = suspects.filter(({ failure }) => failure?.kind === 'test')
  const suite = tests[0]?.scopes.find(({ kind }) => kind === 'suite')
  return (
    tests.length > 1 && suite?.passes !== undefined && suite.passes.beforeFirstFailure > 0 && suite.passes.since === 0
  )
}
