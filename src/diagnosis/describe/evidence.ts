import type { Excerpt } from '../../records/excerpt.js'
import { hasPassed } from '../../structure/region.js'
import { type Candidate, type Group } from '../candidate.js'
import type { RawEvidence, Role } from '../finding.js'
import { withOwnFrames } from './frames.js'
import { stepNameOf, urlOf } from './step.js'

const MAX_EXCERPTS = 5
const ADJOINING_LINES = 4

/** A few excerpts, best first. Adjoining ones become one, and of many repeats the first and the last are shown. */
export function evidenceOf(group: Group, role: Role): RawEvidence[] {
  const [first] = group
  const { log, start, regions } = first
  const shown = first.failures.length > 0 ? group : [...group.slice(0, MAX_EXCERPTS - 2), group.at(-1) ?? first]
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
    } else if (evidence.length < MAX_EXCERPTS) {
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
  const { line, column, startLine, endLine, context } = excerpt
  const { lines, keyIndex } = withOwnFrames(excerpt)
  const place = { source: candidate.log.source, step: stepNameOf(candidate, excerpt), url: urlOf(candidate, excerpt) }
  return { line, column, startLine, endLine, lines, context, keyIndex, focus: candidate.matches[0]?.focus, ...place }
}
