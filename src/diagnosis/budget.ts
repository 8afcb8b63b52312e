import { sizeOf } from '../records/excerpt.js'
import { BoundedList } from '../structure/bounded-list.js'
import { isExpendableFailure } from '../structure/failure.js'
import { hasPassed } from '../structure/region.js'
import { isExpendableMatch } from './collect/rule-matches.js'
import type { ScannedLog } from './job-log.js'

/** So many files may each keep their full share. */
const FULL_FILES = 3
const LEAN_SHARE = 1 / 100
/** Whatever the limit says, a file may keep so many. */
export const MIN_FINDINGS = 20
/** For how much of a finding a step or a signpost counts in memory. */
const SLIGHT_LOAD = 1 / 4

/**
 * Shares out how many findings each log may keep, so that memory stays flat over many files too.
 * It thins a log after its scan, so that no scan has to wait for those of earlier files.
 */
export class FindingsBudget {
  private kept = 0

  constructor(private readonly perFile: number) {}

  /** What the next log may keep. One that comes after a flood still keeps its first and its last. */
  admit(log: ScannedLog): ScannedLog {
    if (this.kept >= this.perFile * FULL_FILES)
      return thinned(log, Math.max(MIN_FINDINGS, Math.ceil(this.perFile * LEAN_SHARE)))
    this.kept += findingsIn(log)
    return log
  }
}

/** How much memory a log takes, counted in ordinary findings. */
export function loadOf(log: ScannedLog): number {
  const slight = log.outline.steps.length + log.successes.length + log.notices.length
  return log.notes.reduce((sum, { load }) => sum + load, findingsIn(log) + slight * SLIGHT_LOAD)
}

/** The limits that a log ran into. */
export function limitsMetBy({ source, lost, warnings }: ScannedLog): readonly string[] {
  const flood = `${source}: the findings limit was reached, so ${lost} errors from its middle were left out.`
  return lost > 0 ? [flood, ...warnings] : warnings
}

function findingsIn({ matches, outline, errors, endings }: ScannedLog): number {
  const excerpts = [...matches.map(({ first }) => first), ...outline.failures.map(({ excerpt }) => excerpt)]
  return excerpts.reduce((sum, excerpt) => sum + sizeOf(excerpt), errors.length + endings.size)
}

/** Each list gets the part of `findings` that it gets during a scan. */
function thinned(log: ScannedLog, findings: number): ScannedLog {
  const { outline } = log
  const matches = bounded(log.matches, findings, isExpendableMatch, ({ first }) => sizeOf(first))
  const failures = bounded(outline.failures, findings / 2, isExpendableFailure, ({ excerpt }) => sizeOf(excerpt))
  const steps = [...bounded(outline.steps, findings / 2, ({ outcome }) => outcome !== 'failed')]
  const directories = [...bounded(outline.directories, findings / 2)]
  return {
    ...log,
    outline: { ...outline, steps, directories, failures: [...failures] },
    failedRegions: steps.filter(({ outcome }) => outcome === 'failed'),
    matches: [...matches],
    errors: [...bounded(log.errors, findings / 10, hasPassed)],
    successes: [...bounded(log.successes, findings / 10)],
    notices: [...bounded(log.notices, findings / 10)],
    endings: new Map(bounded(log.endings, findings / 4, ([{ outcome }]) => outcome !== 'failed')),
    lost: log.lost + matches.lost + failures.lost,
  }
}

function bounded<Item>(
  items: Iterable<Item>,
  ...bounds: ConstructorParameters<typeof BoundedList<Item>>
): BoundedList<Item> {
  const list = new BoundedList(...bounds)
  for (const item of items) list.push(item)
  return list
}
