import { GitHubError } from '../github/github-error.js'
import type { ReadProblem } from '../sources/input.js'

/** Collects what could not be read, so that the rest still is. */
export class ReadProblems {
  readonly all: ReadProblem[] = []

  /** Gives the result of `read`, or records `consequence` with GitHub's reason and gives undefined. */
  async tolerate<T>(consequence: string, read: () => Promise<T>, { leftUnread = true } = {}): Promise<T | undefined> {
    try {
      return await read()
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error
      this.all.push({ message: `${consequence}: ${error.message}.`, leftUnread })
      return undefined
    }
  }
}
