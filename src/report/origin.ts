import { distinct } from '../basics/lists.js'
import { code, counted, sentences } from '../basics/prose.js'
import { MAX_PARAGRAPH, type Cleaner } from './clean.js'
import { cutTitle } from './cut.js'
import { driftToPin, pinAdvice } from './drift.js'
import { adviceToShow } from './prominence.js'
import { isSurelyTransient, type Finding, type History, type Origin, type PastRun } from './report.js'

export const NO_ORIGIN = { kind: 'unknown', reason: 'Nothing shows whose failure it is.' } as const satisfies Origin

const KIND_BY_LABEL = { new: 'change', 'base-failing': 'base', flaky: 'flaky' } as const

/** Its origin or, in a report from a release that gave none, what its label says. */
export function originIn(cause: Finding): Origin {
  return cause.origin ?? originOfLabel(cause)
}

/** Without evidence, nothing is said. */
export function originToShow(cause: Finding): Origin | undefined {
  const origin = originIn(cause)
  return origin.reason === NO_ORIGIN.reason ? undefined : origin
}

/** `change` if any cause's is, else the kind that all share. */
export function originOfAll(causes: readonly Finding[]): Origin['kind'] {
  const kinds = distinct(causes.map((cause) => originIn(cause).kind))
  if (kinds.includes('change')) return 'change'
  return (kinds.length === 1 ? kinds[0] : undefined) ?? 'unknown'
}

/** What earlier runs show by themselves. */
export function originOfLabel(cause: Finding): Origin {
  const { history } = cause
  // An outage is new too.
  if (!history || (history.label === 'new' && isSurelyTransient(cause))) return NO_ORIGIN
  const { label, runs, base } = history
  // Of the runs that do not show a failure, the latest is enough.
  const links = (label === 'new' ? runs.slice(0, 1) : runs).map((run) =>
    base ? linkTo(run) : { text: `attempt ${run.attempt}`, url: run.url },
  )
  return { kind: KIND_BY_LABEL[label], reason: `${groundsOf(history)}.`, links }
}

export function linkTo({ id, url }: PastRun): NonNullable<Origin['links']>[number] {
  return { text: `run ${id}`, url }
}

function groundsOf({ label, runs, base }: History): string {
  if (!base) return 'Flaky: the same commit passed on another attempt'
  const branch = code(base.branch)
  const share = `${runs.length} of the last ${counted(base.runCount, 'run')}`
  switch (label) {
    case 'new':
      return `New in this change: not seen in the last ${counted(base.runCount, 'run')} on ${branch}`
    case 'base-failing':
      return `${base.isOwn ? 'Already failing before this run' : 'Also failing on the base branch'}: seen in ${share} on ${branch}, the latest included`
    case 'flaky':
      return `Flaky: it comes and goes on ${branch}, in ${share}`
  }
}

/** A label and an origin are cleaned like all else that enters a report. */
export function withHistory(cause: Finding, history: History | undefined, clean: Cleaner): Finding {
  if (!history) return cause
  const { label, runs, base } = history
  const cleaned = {
    label,
    runs: runs.map((run) => ({ ...run, url: clean.line(run.url) })),
    ...(base && { base: { ...base, branch: clean.name(base.branch) } }),
  }
  return { ...cause, history: cleaned }
}

export function withOrigin(cause: Finding, { kind, reason, links = [] }: Origin, clean: Cleaner): Finding {
  const origin = {
    kind,
    reason: cutTitle(clean.line(reason), MAX_PARAGRAPH),
    ...(links.length > 0 && { links: links.map(({ text, url }) => ({ text, url: clean.line(url) })) }),
  }
  const drift = driftToPin({ ...cause, origin })
  const advice = drift ? clean.prose(sentences(pinAdvice(drift), adviceToShow(cause))) : cause.advice
  return { ...cause, advice, origin }
}
