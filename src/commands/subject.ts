import type { CauseId } from '../rules/causes.js'
import type { Failure } from '../structure/failure.js'

/** What a command is wanted for. All its text is a stranger's, and only ever evidence or a quoted value. */
export interface Subject {
  readonly cause: CauseId
  readonly rule: string
  readonly failures: readonly PlacedFailure[]
  /** Where the tool ran, from the repository's root, if that is known. */
  readonly directory: string | undefined
  /** The lines of the excerpts, and of the step's script. */
  readonly lines: readonly string[]
  readonly script: readonly string[]
  /** The paths of the repository's files of that name. Undefined when its files are not known. */
  filesNamed(name: string): readonly string[] | undefined
}

/** One finding may cover failures from several folders. */
export interface PlacedFailure extends Failure {
  readonly directory: string | undefined
  /** The file of the repository that its tool meant by a path. */
  pathOf(printed: string): string | undefined
}

export function scriptHas({ script }: Subject, sign: RegExp): boolean {
  return script.some((line) => sign.test(line))
}
