import type { Location } from '../diagnosis/finding.js'
import { Locator } from '../diagnosis/locator.js'
import type { AnalysisRequest } from './request.js'

/** Gives a locator for the places that some logs print. */
export type LocatorFor = (printed: Iterable<Location>, hasFailed?: boolean) => Promise<Locator>

/** The repository's files are listed once, and only when a log names a file or a failure may need a command. */
export function locatorsOf({ listRepositoryFiles, mayBeOtherRepository, changedFiles }: AnalysisRequest): LocatorFor {
  let listing: Promise<Locator> | undefined
  const list = async (): Promise<Locator> => new Locator(await listRepositoryFiles?.(), changedFiles)
  return async (printed, hasFailed = false) => {
    let hasPlaces = false
    for (const place of printed) {
      hasPlaces = true
      const locator = await (listing ??= list())
      if (!mayBeOtherRepository || locator.knows(place)) return locator
    }
    return hasFailed && !hasPlaces ? (listing ??= list()) : new Locator()
  }
}
