import { distinctBy } from '../basics/lists.js'
import { TIES, VERSION_KINDS, type JobDrift, type JobFinding } from '../diagnosis/finding.js'
import type { Cleaner } from './clean.js'
import type { Drift, Finding } from './report.js'

const MAX_DRIFT = 50

/** The drift of one cause over its jobs. A tie is kept only if it holds in every job that had a baseline. */
export function buildDrift(findings: readonly JobFinding[], clean: Cleaner): Pick<Finding, 'drift'> {
  const compared = findings.flatMap(({ drift }) => (drift ? [drift] : []))
  const tiedInEach = compared.map((drift) => new Set(drift.filter(({ tie }) => tie).map(keyOf)))
  const entries = compared
    .flat()
    .map((each) => (tiedInEach.every((tied) => tied.has(keyOf(each))) ? each : { ...each, tie: undefined }))
    .sort((a, b) => rankOf(a) - rankOf(b))
  const drift = distinctBy(entries, (each) => [keyOf(each), each.from, each.to].join())
    .slice(0, MAX_DRIFT)
    .map((each) => cleaned(each, clean))
  return drift.length > 0 ? { drift } : {}
}

function keyOf({ kind, name }: JobDrift): string {
  return [kind, name].join()
}

function rankOf({ tie, kind }: JobDrift): number {
  return tie ? TIES.indexOf(tie) - TIES.length : VERSION_KINDS.indexOf(kind ?? 'tool')
}

function cleaned({ name, from, to, kind, tie }: JobDrift, clean: Cleaner): Drift {
  return {
    name: clean.name(name),
    from: clean.name(from),
    to: clean.name(to),
    ...(kind && { kind }),
    ...(tie && { tie }),
  }
}
