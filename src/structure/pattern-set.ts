const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|[(|)]/g
const NAMED_GROUP = /\(\?<\w+>/g
const ENDS_ANCHORED = /(?<!\\)\$$/

interface Search {
  readonly pattern: RegExp
  readonly isFromEnd: boolean
}

/**
 * Says whether any of some patterns matches, faster than they do one by one or simply joined. One branch without an
 * anchor has the engine try all of them at every character, so the branches are sorted by their anchors.
 * The patterns may have no backreferences.
 */
export class PatternSet {
  private searches: readonly Search[] | undefined

  constructor(private readonly patterns: readonly RegExp[]) {}

  test(text: string): boolean {
    for (const { pattern, isFromEnd } of (this.searches ??= searchesFor(this.patterns))) {
      if (isFromEnd) pattern.lastIndex = text.length
      if (pattern.test(text)) return true
    }
    return false
  }
}

function searchesFor(patterns: readonly RegExp[]): Search[] {
  return [...new Set(patterns.map(({ flags }) => flags))].flatMap((flags) => {
    const branches = patterns.filter((pattern) => pattern.flags === flags).flatMap(branchesOf)
    const opening = branches.filter((branch) => branch.startsWith('^'))
    const closing = branches.filter((branch) => !branch.startsWith('^') && ENDS_ANCHORED.test(branch))
    const loose = branches.filter((branch) => !branch.startsWith('^') && !ENDS_ANCHORED.test(branch))
    const searches: Search[] = []
    if (opening.length > 0) searches.push({ pattern: new RegExp(opening.join('|'), flags), isFromEnd: false })
    // A lookbehind is matched backwards, so most lines are turned down at their last character.
    if (closing.length > 0)
      searches.push({ pattern: new RegExp(`(?<=${closing.join('|')})`, `${flags}y`), isFromEnd: true })
    // Alone, each can skip ahead to its own literal text.
    return [...searches, ...loose.map((branch) => ({ pattern: new RegExp(branch, flags), isFromEnd: false }))]
  })
}

/** The alternatives at the top level, without the names of their groups, which may repeat. */
function branchesOf(pattern: RegExp): string[] {
  const source = pattern.source.replace(NAMED_GROUP, '(?:')
  const branches: string[] = []
  let [start, depth] = [0, 0]
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    if (token === '(') depth++
    else if (token === ')') depth--
    else if (token === '|' && depth === 0) {
      branches.push(source.slice(start, index))
      start = index + 1
    }
  }
  return [...branches, source.slice(start)]
}
