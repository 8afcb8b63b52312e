import { distinct } from '../basics/lists.js'
import { FIXERS } from './fixers.js'
import { asArgument, isInside } from './places.js'
import { sh } from './shell.js'
import { fixerOfStep } from './step-fixers.js'
import type { Subject } from './subject.js'
import type { Invocation, Templates } from './template.js'
import { GO_AND_RUST } from './tests/go-and-rust.js'
import { JAVASCRIPT, SNAPSHOTS } from './tests/javascript.js'
import { JVM_AND_DOTNET } from './tests/jvm-and-dotnet.js'
import { SCRIPTING } from './tests/scripting.js'

/** For a POSIX shell at the repository's root. */
export interface Command {
  readonly purpose: 'reproduce' | 'fix'
  readonly command: string
}

const RUNNERS: Templates = { ...JAVASCRIPT, ...SCRIPTING, ...GO_AND_RUST, ...JVM_AND_DOTNET }
const MAX = { failures: 200, charactersOfOne: 1000, characters: 4000 }

/** The command that runs a finding's failed tests, and the one that fixes what a tool can fix. */
export function commandsFor(subject: Subject): Command[] {
  const failures = subject.failures.filter(({ passedOnRetry }) => !passedOnRetry).slice(0, MAX.failures)
  const from = (templates: Templates): Invocation[] =>
    failures.flatMap((failure) => templates[failure.tool]?.(failure, subject) ?? [])
  const fixers = [...from(FIXERS), ...from(SNAPSHOTS)]
  const reproduce = lineOf(from(RUNNERS))
  const fix = lineOf(fixers.length > 0 ? fixers : [fixerOfStep(subject) ?? []].flat())
  return [
    ...(reproduce === undefined ? [] : [{ purpose: 'reproduce', command: reproduce } as const]),
    ...(fix === undefined ? [] : [{ purpose: 'fix', command: fix } as const]),
  ]
}

/** One line for as many of the invocations as fit. */
function lineOf(invocations: readonly Invocation[]): string | undefined {
  const shared = new Map<string, { readonly items: readonly string[]; readonly text: string }>()
  const joined = (): string => [...shared.values()].map(({ text }) => text).join('; ')
  let line: string | undefined
  for (const invocation of invocations) {
    const key = textOf(invocation, ['item'])
    const alone = textOf(invocation, [invocation.item])
    if (key === undefined || alone === undefined || alone.length > MAX.charactersOfOne) continue
    const items = distinct([...(shared.get(key)?.items ?? []), invocation.item])
    shared.set(key, { items, text: textOf(invocation, items) ?? alone })
    if (joined().length > MAX.characters) break
    line = joined()
  }
  return line
}

/** The subshell leaves whoever pastes it where they were. */
function textOf({ directory, command }: Invocation, items: readonly string[]): string | undefined {
  if (directory === undefined || !isInside(directory)) return undefined
  return (directory === '.' ? command(items) : sh`(cd ${asArgument(directory)} && ${command(items)})`)?.text
}
