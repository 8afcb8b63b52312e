import type { Location } from '../diagnosis/finding.js'
import { Locator } from '../diagnosis/locations.js'
import type { AnalysisRequest } from './request.js'

/** Gives a locator for the places that some logs print. */
export type LocatorFor = (printed: readonly Location[]) => Promise<Locator>

/** The repository's files are listed once, and only when a log names a file. */
export function locatorsOf({ listRepositoryFiles, mayBeOtherRepository }: AnalysisRequest): LocatorFor {
  let listing: Promise<Locator> | undefined
  const list = async (): Promise<Locator> => new Locator(await listRepositoryFiles?.())
  return async (printed) => {
    if (printed.length === 0) return new Locator()
    const locator = await (listing ??= list())
    return mayBeOtherRepository && !locator.locate(printed) ? new Locator() : locator
  }
}
