import { distinctBy } from '../basics/lists.js'
import type { JobFinding, ListedFailure } from '../diagnosis/finding.js'
import type { Cleaner } from './clean.js'
import type { Command, Failure, Finding, Location } from './report.js'

const MAX_FAILURES = 200
const MAX_COMMANDS = 8

/** The failures of one finding over all its jobs, each once. */
export function buildFailures(
  findings: readonly JobFinding[],
  clean: Cleaner,
): Pick<Finding, 'failures' | 'moreFailures'> {
  const all = distinctBy(
    findings.flatMap(({ failures = [] }) => failures),
    // A test's message may differ from one job to the next.
    ({ name, message, location }) => JSON.stringify([name ?? message, location]),
  )
  if (all.length === 0) return {}
  const failures = all.slice(0, MAX_FAILURES).map((failure) => buildFailure(failure, clean))
  return { failures, ...(all.length > MAX_FAILURES && { moreFailures: all.length - MAX_FAILURES }) }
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
export function buildCommands(findings: readonly JobFinding[], clean: Cleaner): Pick<Finding, 'commands'> {
  const offers = distinctBy(findings, ({ commands }) => JSON.stringify(commands)).slice(0, MAX_COMMANDS)
  const safe = offers.flatMap((finding) => safeCommandsOf(finding, clean))
  const commands = distinctBy(safe, ({ command }) => command)
  return commands.length > 0 ? { commands: commands.slice(0, MAX_COMMANDS) } : {}
}

function safeCommandsOf({ commands = [], failures = [] }: JobFinding, clean: Cleaner): Command[] {
  if (commands.length === 0) return []
  const listed = failures.slice(0, MAX_FAILURES)
  const quoting = clean.quoting(listed.flatMap(({ context = [] }) => context))
  // Escaped for a filter, a secret in a test's name would no longer be recognised.
  if (listed.some(({ name }) => name !== undefined && quoting.line(name) !== name.replace(/\s+/g, ' '))) return []
  return commands.filter(({ command }) => quoting.lines([command])[0] === command)
}
