import type { Excerpt } from '../../records/excerpt.js'
import { hasPassed } from '../../structure/region.js'
import { stepOf, type Candidate, type Group } from '../candidate.js'
import type { RawEvidence, Role } from '../finding.js'
import { reportedStepAt } from '../job-log.js'

const MOST_EXCERPTS = 5
const ADJOINING_LINES = 4

/** A few excerpts, best first. Adjoining ones become one, and of many repeats the first and the last are shown. */
export function evidenceOf(group: Group, role: Role): RawEvidence[] {
  const [first] = group
  const { log, start, regions } = first
  const shown = first.failures.length > 0 ? group : [...group.slice(0, MOST_EXCERPTS - 2), group.at(-1) ?? first]
  const newLines = log.newLines.filter(
    (each) => role === 'cause' && each.end >= start && each.regions[0] === regions[0] && !hasPassed(each),
  )
  const pieces = [
    ...shown.flatMap((candidate) => candidate.excerpts.map((excerpt) => ({ candidate, excerpt }))),
    ...newLines.map(({ excerpt }) => ({ candidate: first, excerpt })),
  ]

  const evidence: RawEvidence[] = []
  for (const { candidate, excerpt } of pieces) {
    const at = evidence.findIndex((known) => known.source === candidate.log.source && adjoins(known, excerpt))
    const known = evidence[at]
    if (known) {
      const [startLine, endLine] = [
        Math.min(known.startLine, excerpt.startLine),
        Math.max(known.endLine, excerpt.endLine),
      ]
      evidence[at] = { ...known, startLine, endLine }
    } else if (evidence.length < MOST_EXCERPTS) {
      evidence.push(evidenceFrom(candidate, excerpt))
    }
  }
  return evidence
}

function adjoins(a: RawEvidence, b: Excerpt): boolean {
  if (a.column !== undefined || b.column !== undefined) return a.line === b.line && a.column === b.column
  return a.startLine - b.endLine <= ADJOINING_LINES && b.startLine - a.endLine <= ADJOINING_LINES
}

function evidenceFrom(candidate: Candidate, excerpt: Excerpt): RawEvidence {
  const { line, column, startLine, endLine, lines, context, keyIndex } = excerpt
  const place = { source: candidate.log.source, step: stepNameOf(candidate, excerpt), url: urlOf(candidate, excerpt) }
  return { line, column, startLine, endLine, lines, context, keyIndex, focus: candidate.matches[0]?.focus, ...place }
}

export function stepNameOf(candidate: Candidate, excerpt = candidate.excerpts[0]): string | undefined {
  const reported = reportedStepAt(candidate.log, candidate.regions[0], excerpt.timestamp)
  const inner = stepOf(candidate)
  if (!reported) return inner?.name
  return inner?.kind === 'stage' ? `${reported.name} / ${inner.name}` : reported.name
}

function urlOf({ log, regions: [step] }: Candidate, excerpt: Excerpt): string | undefined {
  const reported = reportedStepAt(log, step, excerpt.timestamp)
  if (!reported || log.url === undefined) return log.url
  // The log heads each part of a composite action like a step, but GitHub numbers lines from the first of them.
  const headers = [...log.outline.steps].filter(({ kind, start }) => kind === 'step' && start <= excerpt.index)
  const header = headers.findLast(({ timestamp }) => Date.parse(timestamp) < reported.startedAt + 1000) ?? step
  return `${log.url}#step:${reported.number}:${Math.max(1, excerpt.line - (header?.line ?? 1) + 1)}`
}
