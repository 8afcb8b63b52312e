import type { Versions } from '../../records/baseline.js'
import { addVersion } from '../../structure/versions/reader.js'
import { LOCAL, MAX_VERSIONS, thingOf, type Thing } from '../../structure/versions/version.js'
import type { ScannedLog } from '../job-log.js'

/** Something that has another version than when the job passed. */
export interface Moved extends Thing {
  readonly from: string
  readonly to: string
}

/** What has moved in a job's logs. Undefined if there are no versions to compare with. */
export function movedIn(logs: readonly Pick<ScannedLog, 'baseline' | 'versions'>[]): Moved[] | undefined {
  const before = logs.find(({ baseline }) => baseline?.versions.size)?.baseline?.versions
  if (!before) return undefined
  const now: Versions = new Map()
  for (const [key, versions] of logs.flatMap((log) => [...log.versions])) {
    for (const version of versions) addVersion(now, key, version)
  }
  return [...now].flatMap(([key, versions]) => {
    const [thing, change] = [thingOf(key), changeBetween(before.get(key) ?? new Set(), versions)]
    return thing && change ? { ...thing, ...change } : []
  })
}

/**
 * A log may give several versions of one thing, and the failing job may have stopped before it gave them all. So it has
 * moved only if as many versions came as went. The last are those that the job ended up with.
 */
function changeBetween(before: Set<string>, now: Set<string>): Pick<Moved, 'from' | 'to'> | undefined {
  if ([before, now].some((versions) => versions.has(LOCAL) || versions.size >= MAX_VERSIONS)) return undefined
  const went = [...before].filter((version) => !now.has(version))
  const came = [...now].filter((version) => !before.has(version))
  const [from, to] = [went.at(-1), came.at(-1)]
  return from && to && went.length === came.length ? { from, to } : undefined
}
