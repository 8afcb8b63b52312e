import { hasPassed } from '../../structure/outline.js'
import type { Suspect } from './suspect.js'

const LEAST_ATTEMPTS = 2
const REMOVED = /\b(?:deleted|uninstalled|destroyed|removed|(?:Destroy|Destruction) complete|succe(?:ss|eded))/i

/** Renames as a loop the rejections during teardown that add up to several attempts, and acquits those that got through. */
export function withTeardownLoops(suspects: readonly Suspect[]): Suspect[] {
  const rejections = suspects.filter(({ sighting }) => sighting?.teardown)
  const looping = new Set(
    [rejections.filter(hasPassed), rejections.filter((each) => !hasPassed(each))]
      .filter((group) => attemptsOf(group) >= LEAST_ATTEMPTS)
      .flat(),
  )
  return suspects.map((suspect) => {
    if (!looping.has(suspect)) return suspect
    const acquittal = wasRemovedLater(suspect) ? ({ role: 'recovered', grounds: 'removed-later' } as const) : undefined
    return { ...suspect, cause: 'auth.teardown-loop', acquittal }
  })
}

/** A failure is one attempt, however often its error repeats the rejection. */
export function attemptsOf(suspects: readonly Suspect[]): number {
  return suspects.reduce((sum, { failure, sighting }) => sum + (failure ? 1 : (sighting?.teardown?.attempts ?? 0)), 0)
}

function wasRemovedLater({ log, end, sighting, scopes }: Suspect): boolean {
  const name = sighting?.teardown?.resource?.replace(/^.*\//, '')
  return [...log.outline.successes].some(({ index, text, scopes: where }) => {
    if (index <= (sighting?.last.index ?? end) || !REMOVED.test(text)) return false
    const isRightAfter = index - end <= 10 && where[0] === scopes[0] && !/["']/.test(text)
    return name === undefined ? isRightAfter : mentions(text, name) || (isRightAfter && !/\d|-/.test(text))
  })
}

function mentions(text: string, name: string): boolean {
  return text.split(/[\s"'/:,()]+/).some((word) => word.replace(/\.$/, '') === name)
}
