import type { LogRecord } from '../../../records/record.js'
import type { Match } from '../../../rules/match.js'
import type { ClusterEvent } from '../../../structure/kubernetes/event.js'
import { hasPassed, type Region } from '../../../structure/region.js'
import { matchedCause, type Candidate, type Clearance } from '../../candidate.js'
import type { Analyser, Collector, EventMatch, Note } from '../analyser.js'
import {
  attemptsOf,
  foldRejection,
  isRejection,
  rejectedIn,
  rejectionOf,
  removalsIn,
  type Rejection,
} from './attempts.js'
import { teardownText } from './text.js'
import { speaksOfRemoval, TeardownTracker } from './tracker.js'

const MAX_OBJECTS = 1000
const MIN_ATTEMPTS = 2
const REMOVED = /\b(?:deleted|uninstalled|destroyed|removed|(?:Destroy|Destruction) complete|succe(?:ss|eded))/i
const RIGHT_AFTER_RECORDS = 10
const REMOVED_LATER: Clearance = {
  role: 'recovered',
  reason: 'removed later',
  explain: () => 'A later attempt succeeded.',
}

/** Finds removals that fail again and again on rejected credentials. */
export const teardown: Analyser = {
  causes: /^auth\.unauthorized$/,

  collector: () => new RejectionCollector(),

  review: (candidates) => {
    const rejected = candidates.filter((each) => rejectedIn(each).length > 0)
    if (rejected.length === 0) return [...candidates]
    const sides = [rejected.filter(hasPassed), rejected.filter((each) => !hasPassed(each))]
    const looping = new Set(sides.filter(isLoop).flat())
    const tests = candidates.filter((each) => each.kind === 'test' && matchedCause(each) !== 'auth.unauthorized')
    return candidates.map((each) => afterItsTests(looping.has(each) ? asLoop(each) : each, tests))
  },

  describe: (group, plain) => (rejectedIn(group[0]).length > 0 ? teardownText(group, plain) : undefined),
}

class RejectionCollector implements Collector {
  private readonly tracker = new TeardownTracker()
  private readonly beingDeleted = new Set<string>()

  onMatch({ rule }: Match, record: LogRecord, regions: readonly Region[]): Rejection | undefined {
    return rule.cause === 'auth.unauthorized' ? this.tracker.follow(record, regions) : undefined
  }

  onEvent(event: ClusterEvent, match: EventMatch | undefined): Rejection | undefined {
    const { object, reason, message, count, facts, listing } = event
    const isRefused = match?.rule.cause === 'auth.unauthorized'
    if (!isRefused && !facts?.isBeingDeleted) return undefined
    const name = `${object.kind}/${object.name}`
    if (facts?.isBeingDeleted && this.beingDeleted.size < MAX_OBJECTS) this.beingDeleted.add(name)
    if (!isRefused || !(this.beingDeleted.has(name) || speaksOfRemoval(`${reason}: ${message}`))) return undefined
    // A controller never gives up, whatever the count says.
    const removal = { resources: [{ name }], isRepeated: true }
    return rejectionOf(removal, { attempts: count, view: String(listing), willRetry: false }, object.name)
  }

  fold(known: Note, later: Note): void {
    if (isRejection(known) && isRejection(later)) foldRejection(known, later)
  }
}

function isLoop(rejected: readonly Candidate[]): boolean {
  return attemptsOf(rejected) >= MIN_ATTEMPTS || removalsIn(rejected).some(({ isRepeated }) => isRepeated)
}

/** pytest reports errors before failures, though a teardown runs after its test. This gives it its place in time. */
function afterItsTests(candidate: Candidate, tests: readonly Candidate[]): Candidate {
  if (rejectedIn(candidate).length === 0) return candidate
  const inStep = tests.filter(({ regions }) => regions[0] === candidate.regions[0])
  const start = inStep.reduce((latest, test) => Math.max(latest, test.start + 1), candidate.start)
  return { ...candidate, start, end: Math.max(start, candidate.end) }
}

function asLoop(candidate: Candidate): Candidate {
  // A loop is shown from its first attempt, however long ago that was.
  const [first = candidate.excerpts[0], ...rest] = candidate.excerpts.toSorted((a, b) => a.index - b.index)
  const clearedBy = wasRemovedLater(candidate) ? REMOVED_LATER : undefined
  return { ...candidate, cause: 'auth.teardown-loop', excerpts: [first, ...rest.slice(-1)], clearedBy }
}

function wasRemovedLater(candidate: Candidate): boolean {
  const { log, end, matches, regions } = candidate
  const lastRejection = Math.max(...matches.map(({ last }) => last.index))
  const names = removalsIn([candidate]).flatMap<string | undefined>(({ resources }) =>
    resources.length > 0 ? resources.map(({ name }) => name.replace(/^.*\//, '')) : [undefined],
  )
  return [...new Set(names)].every((name) => {
    return log.successes.some(({ index, text, regions: [step] }) => {
      if (index <= lastRejection || !REMOVED.test(text)) return false
      const isRightAfter = index - end <= RIGHT_AFTER_RECORDS && step === regions[0] && !/["']/.test(text)
      return name === undefined ? isRightAfter : mentions(text, name) || (isRightAfter && !/\d|-/.test(text))
    })
  })
}

function mentions(text: string, name: string): boolean {
  return text.split(/[\s"'/:,()]+/).some((word) => word.replace(/\.$/, '') === name)
}
