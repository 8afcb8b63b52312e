import { only } from '../../basics/lists.js'
import { commandsFor, type Command } from '../../commands/commands.js'
import type { PlacedFailure } from '../../commands/subject.js'
import type { CauseId } from '../../rules/causes.js'
import type { Candidate, Group } from '../candidate.js'
import { directoriesOf } from '../directory.js'
import type { Locator } from '../locator.js'

/** What to type to see a cause again, or to fix it. */
export function commandsOf(group: Group, cause: CauseId, rule: string, locator: Locator): Command[] {
  const [first] = group
  return commandsFor({
    cause,
    rule,
    failures: group.flatMap((candidate) => placedIn(candidate, locator)),
    directory: only(directoriesOf(first, locator)),
    lines: first.excerpts.flatMap(({ lines }) => lines),
    script: first.regions[0]?.script ?? [],
    filesNamed: (name) => locator.filesNamed(name),
  })
}

function placedIn(candidate: Candidate, locator: Locator): PlacedFailure[] {
  const directories = candidate.failures.length > 0 ? directoriesOf(candidate, locator) : []
  const pathOf = (path: string): string | undefined => locator.locate([{ path, line: 1 }], directories)?.path
  return candidate.failures.map((failure) => ({ ...failure, directory: only(directories), pathOf }))
}
