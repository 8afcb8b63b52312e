// What the evidence says of whose failure it is, and of whether a re-run will help. Without evidence, nothing.
import { code, listed } from '../basics/prose.js'
import { unexplainedJobs } from './jobs.js'
import { originIn } from './origin.js'
import { causesOf, isSurelyTransient, isUnnamed, type Finding, type Report } from './report.js'

/** In the order in which causes are shown: what the author must deal with comes first. */
const STANDINGS = ['change', 'unknown', 'environment', 'transient', 'flaky', 'base'] as const
type Standing = (typeof STANDINGS)[number]

function standingOf(cause: Finding): Standing {
  const { kind } = originIn(cause)
  return kind === 'unknown' && isSurelyTransient(cause) ? 'transient' : kind
}

export function causesInOrder(report: Report): Finding[] {
  const rank = (cause: Finding): number => STANDINGS.indexOf(standingOf(cause))
  return causesOf(report).sort((a, b) => rank(a) - rank(b))
}

/** A few words for a table. */
export function whoseOf(cause: Finding): string {
  return {
    change: 'This change',
    unknown: '',
    environment: 'Environment',
    transient: 'Transient',
    flaky: 'Flaky',
    base: onBase(cause).replace(/^a/, 'A'),
  }[standingOf(cause)]
}

/** "2 come from this change and 1 is flaky", or nothing. */
export function shareOfCauses(causes: readonly Finding[]): string {
  const shares = STANDINGS.flatMap((standing) => {
    const [first, ...others] = causes.filter((cause) => standingOf(cause) === standing)
    if (!first || standing === 'unknown') return []
    const [is, comes] = others.length > 0 ? ['are', 'come'] : ['is', 'comes']
    const what = {
      change: `${comes} from this change`,
      environment: `${comes} from the environment`,
      transient: `${is} transient`,
      flaky: `${is} flaky`,
      base: `${is} ${onBase(first)}`,
    }
    return `${others.length + 1 === causes.length ? 'all' : others.length + 1} ${what[standing]}`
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
  const remedy = remedyOf(cause)
  if (report.rerun || !remedy) return ''
  const holdsForAll =
    causesOf(report).every((other) => remedyOf(other) === remedy) && unexplainedJobs(report).length === 0
  // The origin's own sentence stands before this one.
  if (remedy === 'wait')
    return holdsForAll ? 'Wait for it to be fixed there.' : 'A fix there may not clear the other failures.'
  if (standing === 'change') return 'It also looks transient, so a re-run may pass.'
  if (standing === 'flaky') return holdsForAll ? 'Re-run it.' : 'A re-run may not clear the other failures.'
  return `This looks transient${holdsForAll ? ': re-run it.' : ', but a re-run may not clear the other failures.'}`
}

function remedyOf(cause: Finding): 'wait' | 'rerun' | undefined {
  const standing = standingOf(cause)
  // On the base branch itself there is nobody else to wait for.
  if (standing === 'base') return cause.history?.base?.isOwn ? undefined : 'wait'
  return standing === 'flaky' || isSurelyTransient(cause) ? 'rerun' : undefined
}

function onBase({ history }: Finding): string {
  const base = history?.base
  return `${base?.isOwn ? 'already' : 'also'} on ${base ? code(base.branch) : 'the base branch'}`
}
