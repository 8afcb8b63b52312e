import picomatch from 'picomatch'

export type ArtifactFilter = (name: string) => boolean

const LIKELY_LOGS = ['*log*', '*event*', '*junit*', '*test-result*', '*gather*', '*diagnos*', '*faultmark*']
const MATCHING = { nocase: true, dot: true }

/** A glob that starts with `!` excludes. With no other kind, it excludes from the names that suggest logs. */
export function artifactFilter(globs: readonly string[]): ArtifactFilter {
  const wanted = globs.filter((glob) => !glob.startsWith('!'))
  const unwanted = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1))
  const isWanted = picomatch(wanted.length > 0 ? wanted : LIKELY_LOGS, MATCHING)
  const isUnwanted = picomatch(unwanted, MATCHING)
  return (name) => {
    // A name is not a path, so `*` must match all of it.
    const flat = name.replace(/[/\\\s]/g, ' ')
    return isWanted(flat) && !isUnwanted(flat)
  }
}
