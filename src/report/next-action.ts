// What the evidence says of whose failure it is, and of whether a re-run will help. Without evidence, nothing.
import { code, listed } from '../diagnosis/prose.js'
import { causesOf, isGeneric, isUnnamed, type Finding, type Report } from './report.js'
import { unexplainedJobs } from './wording.js'

/** In the order in which causes are shown: what the author must deal with comes first. */
const STANDINGS = ['new', 'unknown', 'transient', 'flaky', 'base-failing'] as const
type Standing = (typeof STANDINGS)[number]

function standingOf(cause: Finding): Standing {
  const label = cause.history?.label
  if (label === 'flaky' || label === 'base-failing') return label
  return cause.transient && !isGeneric(cause) ? 'transient' : (label ?? 'unknown')
}

export function causesInOrder(report: Report): Finding[] {
  const rank = (cause: Finding): number => STANDINGS.indexOf(standingOf(cause))
  return causesOf(report).sort((a, b) => rank(a) - rank(b))
}

/** A few words for a table. */
export function whoseOf(cause: Finding): string {
  const base = baseOf(cause)
  return {
    new: 'New',
    unknown: '',
    transient: 'Transient',
    flaky: 'Flaky',
    'base-failing': `Also on ${base}`,
  }[standingOf(cause)]
}

/** "2 are new in this change and 1 is flaky", or nothing. */
export function shareOfCauses(causes: readonly Finding[]): string {
  const shares = STANDINGS.flatMap((standing) => {
    const [first, ...others] = causes.filter((cause) => standingOf(cause) === standing)
    if (!first || standing === 'unknown') return []
    const what = {
      new: 'new in this change',
      'base-failing': `also on ${baseOf(first)}`,
      flaky: 'flaky',
      transient: 'transient',
    }
    const count = others.length + 1 === causes.length ? 'all' : others.length + 1
    return `${count} ${others.length > 0 ? 'are' : 'is'} ${what[standing]}`
  })
  return listed(shares, shares.length)
}

/** `linked` shows a label that has an address. */
export function rerunNotice({ rerun, run }: Report, linked = (_: string, url: string) => url): string {
  if (!rerun) return ''
  const { number, limit } = rerun
  // Nothing may run to update this text, so it must stay true after the re-run has ended.
  const next = run && linked(`attempt ${number + 1}`, `${run.url}/attempts/${number + 1}`)
  const outcome = next ? ` This is about attempt ${number}; for the outcome, see ${next}` : ''
  return `This looks transient, so the failed jobs were re-run (automatic re-run ${number} of ${limit}).${outcome}`
}

export function nextActionFor(cause: Finding, report: Report): string {
  const standing = standingOf(cause)
  // A finding that no rule names says so itself.
  if (cause.confidence === 'low') return isUnnamed(cause) ? '' : 'This is a pointer, not a verdict.'
  if (report.rerun || isGeneric(cause) || standing === 'new' || standing === 'unknown') return ''
  const isFixedAlike = (other: Finding): boolean =>
    standing === 'base-failing' ? standingOf(other) === standing : ['flaky', 'transient'].includes(standingOf(other))
  const holdsForAll = causesOf(report).every(isFixedAlike) && unexplainedJobs(report).length === 0
  // The history's own sentence stands before this one.
  if (standing === 'base-failing')
    return holdsForAll ? 'Wait for it to be fixed there.' : 'A fix there may not clear the other failures.'
  if (standing === 'flaky') return holdsForAll ? 'Re-run it.' : 'A re-run may not clear the other failures.'
  return `This looks transient${holdsForAll ? ': re-run it.' : ', but a re-run may not clear the other failures.'}`
}

function baseOf({ history }: Finding): string {
  return history?.base ? code(history.base.branch) : 'the base branch'
}
