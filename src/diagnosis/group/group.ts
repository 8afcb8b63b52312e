import { groupBy } from '../../basics/lists.js'
import { keyText } from '../../records/excerpt.js'
import { classifyText, isWrapping } from '../../structure/classify/classify.js'
import { Severity } from '../../structure/classify/line.js'
import type { Block } from '../../structure/errors/block.js'
import type { Ending } from '../../structure/errors/ending.js'
import type { Location } from '../../structure/failure.js'
import type { InRegions, Region } from '../../structure/region.js'
import type { Candidate } from '../candidate.js'
import type { RuleMatch } from '../collect/rule-matches.js'
import type { JobLog } from '../job-log.js'
import { filesOn, locationsInExcerpt, locationsOn } from '../printed-locations.js'
import { candidatesOfFailures } from './failures.js'
import { deepestFirst, placeKey, placementOf, runsOf } from './place.js'

/** Lines that no reader knows: a block, a rule's match in one, or an ending. */
type Piece = Block & InRegions & { readonly match?: RuleMatch; readonly ending?: Ending }

type Run = readonly [Piece, ...Piece[]]

/** So few records between two errors make them one outburst. */
const OUTBURST_GAP = 15
/** A tally stands so near what it counts. */
const TALLY_GAP = 3
/** Of two occurrences so far apart, the later is the one that may have stopped the step. */
const FAR_APART = 50
/** How many of a candidate's excerpts are searched for its place. */
const MAX_PLACED = 4
const PLACE_GAP = 10

/** Groups what a scan kept into candidates, in the order of the log. Each one's key line is chosen here. */
export function group(log: JobLog): Candidate[] {
  const { candidates: reported, looseMatches } = candidatesOfFailures(log)
  const objects = looseMatches.flatMap((match) => objectOf(match, log) ?? [])
  const isReported = ({ start, ending }: Ending['tasks'][number]): boolean =>
    reported.some((each) => each.start <= ending.end && start <= each.end)
  const pieces: Piece[] = [
    ...looseMatches.filter(({ note }) => note?.subject === undefined).map(pieceOf),
    ...log.errors.filter((block) => !listsFailedTasks(block, log)),
    ...[...log.endings].flatMap(([region, whole]) =>
      (whole.tasks.length > 1 ? whole.tasks.flatMap((task) => (isReported(task) ? [] : task.ending)) : [whole]).map(
        (ending) => ({
          ...ending,
          ending,
          regions: regionsAround(region, log),
        }),
      ),
    ),
  ]
  pieces.sort((a, b) => a.start - b.start)
  const signposts = [...log.successes, ...log.notices]
  const isParted = (a: Piece, b: Piece): boolean =>
    b.resumed > a.end || signposts.some(({ index, task }) => a.end < index && index < b.start && task === a.task)
  const joins = (a: Piece, b: Piece): boolean =>
    b.start <= a.end + (b.keyKind === 'tally' ? TALLY_GAP : 1) ||
    (b.start - a.end <= OUTBURST_GAP && isAlike(a, b) && !isParted(a, b))
  const runs = groupBy(pieces, (piece) => [placeKey(piece), log.baseline?.has(keyText(piece.excerpt))].join()).flatMap(
    (inOnePlace) => {
      const outbursts = runsOf(inOnePlace, joins)
      // Checks are marked as failed one by one, all through a step.
      const results = outbursts.filter((run) => run[0].heading === 'result' && !run.some(({ match }) => match))
      return groupBy(outbursts, (run) => results.includes(run) || run).map(([first, ...rest]): Run => [
        ...first,
        ...rest.flat(),
      ])
    },
  )
  return [...reported, ...objects, ...runs.map((run) => candidateOf(run, log))].sort((a, b) => a.start - b.start)
}

function listsFailedTasks({ heading, start, regions: [step] }: Piece, { endings }: JobLog): boolean {
  const tasks = (step && endings.get(step)?.tasks) ?? []
  return heading === 'banner' && tasks.length > 1 && tasks.every(({ ending }) => ending.end < start)
}

/** Errors join across other lines only if both are labelled, and no two rules tell them apart. */
function isAlike(a: Piece, b: Piece): boolean {
  if (a.match && b.match) return a.match.cause === b.match.cause
  return a.severity === Severity.Error && b.severity === Severity.Error
}

function pieceOf(match: RuleMatch): Piece {
  const { first, last, lineKind } = match
  const excerpt = last.index - first.index > FAR_APART ? last : first
  return { ...match, match, excerpt, start: excerpt.index, keyKind: lineKind, message: keyText(excerpt).trim() }
}

function objectOf(match: RuleMatch, log: JobLog): Candidate | undefined {
  const subject = match.note?.subject
  if (subject === undefined) return undefined
  const { first, last, end } = match
  const found = { resumed: -1, message: keyText(first), locations: () => [], failures: [], matches: [match] }
  return {
    kind: 'object',
    subject,
    ...placementOf(match, log),
    start: first.index,
    end,
    excerpts: [first, last],
    ...found,
  }
}

function candidateOf(pieces: Run, log: JobLog): Candidate {
  const matches = pieces.flatMap(({ match }) => match ?? []).sort(deepestFirst)
  const key = keyPieceOf(pieces, matches)
  const others = pieces.flatMap(({ excerpt, match, ending }) =>
    match ? [match.first, match.last] : ending ? [] : excerpt,
  )
  const common = {
    ...placementOf(key, log),
    start: pieces[0].start,
    resumed: pieces[0].resumed,
    end: pieces.reduce((end, piece) => Math.max(end, piece.end), 0),
    excerpts: [key.excerpt, ...others] as const,
    message: key.message,
    locations: () => [
      ...[key.excerpt, ...others].slice(0, MAX_PLACED).flatMap(locationsInExcerpt),
      ...placesNear(key, log),
      ...filesOn(key.message),
    ],
    failures: [],
    matches,
  }
  if (matches[0]) return { ...common, kind: 'match', severity: matches[0].severity }
  const isPlaced = (): boolean => locationsOn(keyText(key.excerpt)).length > 0
  const isReport =
    key.heading === 'result' ? key.keyKind === 'output' || isPlaced() : key.severity === Severity.Error && isPlaced()
  const ending = pieces.findLast((piece) => piece.ending)?.ending
  return {
    ...common,
    kind: 'plain',
    severity: key.severity,
    heading: key.heading,
    isReport,
    ending,
    isWrapper: !saysWhy(key),
  }
}

/** A frame below an error, or a place above it, that a gap keeps out of its block. */
function placesNear({ regions, excerpt: { index }, end }: Piece, { endings }: JobLog): Location[] {
  const places = regions.flatMap((region) => endings.get(region)?.places ?? [])
  const below = places.filter((each) => each.isFrame && each.index > index && each.index <= end + PLACE_GAP).reverse()
  const above = places.find((each) => !each.isFrame && each.index < index && each.index >= index - PLACE_GAP)
  return [...below, ...(above ? [above] : [])].flatMap(({ locations }) => locations)
}

function saysWhy({ keyKind }: Piece): boolean {
  return !isWrapping(keyKind) && keyKind !== 'banner'
}

/** The line that a rule matched. Else the first labelled error, as the rest tend to follow from it; else the last words. */
function keyPieceOf(pieces: Run, matches: readonly RuleMatch[]): Piece {
  const named = matches.flatMap((match) =>
    match.cause === matches[0]?.cause ? (pieces.find((piece) => piece.match === match) ?? []) : [],
  )
  const telling = pieces.filter((piece) => !piece.match && saysWhy(piece))
  const blocks = telling.filter(({ ending }) => !ending)
  const plain =
    blocks.find(({ heading, keyKind }) => heading === 'result' && keyKind === 'output') ??
    blocks.find(({ severity }) => severity === Severity.Error) ??
    telling.find(({ ending }) => ending && ending.by !== 'last-words') ??
    blocks.at(-1) ??
    telling.at(-1)
  const [matched = pieces[0]] = [
    ...named.filter(({ keyKind }) => keyKind !== 'tally' && keyKind !== 'banner'),
    ...named,
  ]
  if (!matched.match || !plain) return plain ?? matched
  // A rule can name the failure from a tally, a banner or a calm line under one. The reason is still the plain text.
  const isCalm = classifyText(matched.message).severity < Severity.Complaint
  const isAside = matched.keyKind === 'tally' || matched.keyKind === 'banner' || (plain.heading === 'banner' && isCalm)
  return isAside && plain.severity > Severity.None ? plain : matched
}

function regionsAround(region: Region, { outline }: JobLog): Region[] {
  if (region.kind === 'step') return [region]
  const step = outline.steps.findLast(
    ({ kind, start, end }) => kind === 'step' && start <= region.start && region.start <= end,
  )
  return step ? [step, region] : [region]
}
