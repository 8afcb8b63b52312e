import { isLocalHost } from '../../rules/host.js'
import type { Suspect } from './suspect.js'
import { isFollowedBySuccess } from './weight.js'

// No one misspells these, so when they do not resolve the fault is the resolver's.
const CODE_HOSTS = /(?:^|\.)(?:github\.com|githubusercontent\.com|gitlab\.com|bitbucket\.org)$/
const ON_THE_WAY = /^(?:network|tls|runner)\./

/**
 * Whether a re-run with no change is likely to get past these suspects, which share a cause.
 * A wrong yes wastes a run and hides a fault, so every doubt is a no.
 */
export function isTransient(suspects: readonly [Suspect, ...Suspect[]]): boolean {
  const [{ cause, sighting, acquittal, failure, scopes }] = suspects
  if (acquittal?.grounds === 'passed-on-retry') return true
  if (sighting?.match.rule.isCustom) return sighting.match.rule.transient === true
  if (!sighting || cause === 'auth.teardown-loop') return false
  // It may have been survived, and a re-run would then meet whatever did fail the job.
  if (!failure && !acquittal && isFollowedBySuccess(suspects[0])) return false
  // Nothing of the repository's had run yet, so it was this runner or its network.
  if (scopes[0]?.isPreparation && ON_THE_WAY.test(cause)) return true

  const { host } = sighting.match.captures
  if (cause === 'network.dns' && (stoppedWorking(suspects) || CODE_HOSTS.test(host ?? ''))) return true
  // A service of the job's own that is down will be down again, and what a test calls is most often that.
  const isOwnService = host === undefined ? failure?.kind === 'test' : isLocalHost(host)
  const dependsOnService = cause === 'network.connection' || cause === 'network.server-error'
  return sighting.match.rule.transient === true && !(dependsOnService && isOwnService)
}

/** A misspelt name never resolves. One that fails every test after others have passed has gone away meanwhile. */
export function stoppedWorking(suspects: readonly Suspect[]): boolean {
  const tests = suspects.filter(({ failure }) => failure?.kind === 'test')
  const suite = tests[0]?.scopes.find(({ kind }) => kind === 'suite')
  return (
    tests.length > 1 && suite?.passes !== undefined && suite.passes.beforeFirstFailure > 0 && suite.passes.since === 0
  )
}
