import type { JobFinding, ListedFailure } from '../diagnosis/finding.js'
import type { Cleaner } from './clean.js'
import type { Failure, Finding, Location } from './report.js'

const MAX_FAILURES = 200

/** The failures of one finding over all its jobs, each once. */
export function buildFailures(
  findings: readonly JobFinding[],
  clean: Cleaner,
): Pick<Finding, 'failures' | 'moreFailures'> {
  const distinct = new Map<string, ListedFailure>()
  for (const failure of findings.flatMap(({ failures = [] }) => failures)) {
    // A test's message may differ from one job to the next.
    const key = JSON.stringify([failure.name ?? failure.message, failure.location])
    if (!distinct.has(key)) distinct.set(key, failure)
  }
  if (distinct.size === 0) return {}
  const failures = [...distinct.values()].slice(0, MAX_FAILURES).map((failure) => buildFailure(failure, clean))
  return { failures, ...(distinct.size > MAX_FAILURES && { moreFailures: distinct.size - MAX_FAILURES }) }
}

function buildFailure({ name, message, location, context = [] }: ListedFailure, clean: Cleaner): Failure {
  const quoting = clean.quoting(context)
  return {
    ...(name !== undefined && { name: quoting.name(name) }),
    message: quoting.name(message),
    ...buildLocation(location, clean),
  }
}

export function buildLocation(location: Location | undefined, clean: Cleaner): { location?: Location } {
  return location ? { location: { path: clean.name(location.path), line: location.line } } : {}
}

/** A command that cleaning would change is left out, since it would then do something else. */
export function buildCommands({ commands = [], failures = [] }: JobFinding, clean: Cleaner): Pick<Finding, 'commands'> {
  if (commands.length === 0) return {}
  const quoting = clean.quoting(failures.slice(0, MAX_FAILURES).flatMap(({ context = [] }) => context))
  // Escaped for a filter, a secret in a test's name would no longer be recognised.
  if (
    failures
      .slice(0, MAX_FAILURES)
      .some(({ name }) => name !== undefined && quoting.line(name) !== name.replace(/\s+/g, ' '))
  )
    return {}
  const safe = commands.filter(({ command }) => quoting.lines([command])[0] === command)
  return safe.length > 0 ? { commands: safe } : {}
}
