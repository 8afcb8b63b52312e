import { distinctBy } from '../../basics/lists.js'
import { classifyText } from '../../structure/classify/classify.js'
import { Severity } from '../../structure/classify/line.js'
import type { Failure } from '../../structure/failure.js'
import type { Candidate, Group } from '../candidate.js'
import type { ListedFailure } from '../finding.js'
import type { Locator } from '../locator.js'
import { filesOn, locationsOn } from '../printed-locations.js'
import { locationOf } from './locations.js'
import { quoteOf } from './quote.js'

type Reported = Pick<Failure, 'name' | 'message' | 'locations' | 'excerpt'> & Partial<Pick<Failure, 'kind'>>

const OPENS_WITH_PLACE = /^\W{0,4}(?:[\w/]+:? )?\S+\.\w+(?:[:(]\d|: |,line=)/

/** Each failed test and diagnostic of a finding, with its own reason and place. */
export function failuresOf(group: Group, locator: Locator): ListedFailure[] {
  return group.flatMap((candidate) =>
    reportedIn(candidate).map(({ name, message, locations, excerpt, kind }) => ({
      name: name || undefined,
      message: kind === 'change' ? `${message} differs from what is committed` : message,
      location: locationOf(candidate, locations, locator),
      context: excerpt.context ?? excerpt.lines,
    })),
  )
}

function reportedIn(candidate: Candidate): readonly Reported[] {
  if (candidate.kind === 'test' || candidate.kind === 'diagnostic') return candidate.failures
  if (candidate.kind !== 'plain' && candidate.kind !== 'match') return []
  const found = distinctBy(unreadIn(candidate), ({ line }) => line)
  return found.length > 1 ? found : []
}

/** A tool that no reader knows still tends to give each finding a line that opens with its place or its result. */
function unreadIn({ excerpts }: Candidate): (Reported & { line: string })[] {
  return excerpts.flatMap((excerpt) =>
    excerpt.lines.flatMap((line) => {
      const { kind, severity } = classifyText(line)
      const locations = [...locationsOn(line), ...filesOn(line)]
      const isPlaced = kind === 'output' && locations.length > 0 && OPENS_WITH_PLACE.test(line)
      const isFinding = kind === 'result' || (isPlaced && severity !== Severity.Warning)
      return isFinding ? { line, name: '', message: quoteOf(line), locations, excerpt } : []
    }),
  )
}
