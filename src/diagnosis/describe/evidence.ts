import type { Excerpt } from '../../records/excerpt.js'
import { hasPassed } from '../../structure/outline.js'
import type { RawEvidence, Role } from '../finding.js'
import type { ReportedStep } from '../job-log.js'
import { stepOf, type Suspect } from '../judge/suspect.js'
import type { Clue } from '../observe/observations.js'
import type { Group } from './story.js'

const MOST_EXCERPTS = 5
const ADJOINING_LINES = 4

/** A few excerpts, best first. Adjoining ones become one, and of many repeats the first and the last are shown. */
export function evidenceOf(group: Group, role: Role): RawEvidence[] {
  const [lead] = group
  const others = lead.failure ? group : [...group.slice(0, MOST_EXCERPTS - 2), group.at(-1) ?? lead]
  const pieces = others.flatMap((suspect) => {
    const { sighting, failure, excerpt } = suspect
    const repeats = sighting && !failure ? [sighting.first, sighting.last] : []
    return [excerpt, ...repeats].map((each) => evidenceFrom(suspect, each))
  })

  if (role === 'cause') pieces.push(...noveltiesFrom(lead).map(({ excerpt }) => evidenceFrom(lead, excerpt)))

  const evidence: RawEvidence[] = []
  for (const piece of pieces) {
    const at = evidence.findIndex((known) => adjoins(known, piece))
    const known = evidence[at]
    if (known) {
      const [startLine, endLine] = [Math.min(known.startLine, piece.startLine), Math.max(known.endLine, piece.endLine)]
      evidence[at] = { ...known, startLine, endLine }
    } else if (evidence.length < MOST_EXCERPTS) {
      evidence.push(piece)
    }
  }
  return evidence
}

/** What is new in a suspect's step, from the suspect on. */
function noveltiesFrom({ log, start, scopes }: Suspect): Clue[] {
  return log.novelties.filter(
    (novelty) => novelty.end >= start && novelty.scopes[0] === scopes[0] && !hasPassed(novelty),
  )
}

function adjoins(a: RawEvidence, b: RawEvidence): boolean {
  if (a.source !== b.source) return false
  if (a.column !== undefined || b.column !== undefined) return a.line === b.line && a.column === b.column
  return a.startLine - b.endLine <= ADJOINING_LINES && b.startLine - a.endLine <= ADJOINING_LINES
}

function evidenceFrom(suspect: Suspect, excerpt: Excerpt): RawEvidence {
  const { line, column, startLine, endLine, lines, keyIndex } = excerpt
  const { source } = suspect.log
  return {
    source,
    line,
    column,
    startLine,
    endLine,
    lines,
    keyIndex,
    focus: suspect.sighting?.match.focus,
    ...placeOf(suspect, excerpt),
  }
}

/** The name of a suspect's step, and the page that shows it. */
export function placeOf(suspect: Suspect, excerpt = suspect.excerpt): Pick<RawEvidence, 'step' | 'url'> {
  const { log, scopes } = suspect
  const reported = reportedStepAt(suspect, excerpt)
  const inner = stepOf(suspect)
  if (!reported || log.url === undefined) return { step: inner?.name, url: log.url }

  // The log heads each part of a composite action like a step, but GitHub numbers lines from the first of them.
  const headers = [...log.outline.steps].filter(({ kind, start }) => kind === 'step' && start <= excerpt.index)
  const header = headers.findLast(({ timestamp }) => Date.parse(timestamp) < reported.startedAt + 1000) ?? scopes[0]
  const line = Math.max(1, excerpt.line - (header?.line ?? 1) + 1)
  return {
    step: inner?.kind === 'stage' ? `${reported.name} / ${inner.name}` : reported.name,
    url: `${log.url}#step:${reported.number}:${line}`,
  }
}

// GitHub gives step times to the second, so several may fit; the name or the outcome then decides.
function reportedStepAt({ log, scopes: [step] }: Suspect, excerpt: Excerpt): ReportedStep | undefined {
  const time = Date.parse(excerpt.timestamp || (step?.timestamp ?? ''))
  const fitting = log.reportedSteps.filter(
    ({ startedAt, completedAt }) => time >= startedAt && time < completedAt + 1000,
  )
  const hasFailed = step?.outcome === 'failed'
  return (
    fitting.find(({ name }) => name === step?.name) ?? fitting.find(({ failed }) => failed === hasFailed) ?? fitting[0]
  )
}
