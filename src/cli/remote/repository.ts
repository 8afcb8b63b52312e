import type { Analysis } from '../../analysis/analyse.js'
import type { InputReader } from '../../analysis/input-reader.js'
import { GitHubClient, type Connection } from '../../github/client.js'
import { GitHubError } from '../../github/github-error.js'
import { artifactFilter } from '../../investigation/artifact-filter.js'
import { investigate } from '../../investigation/investigate.js'
import type { RunRequest } from '../../investigation/run-request.js'
import { localInputs } from '../../sources/local.js'

/** A repository on GitHub whose runs are to be explained. It is only read. */
export class RemoteRepository {
  private readonly client: GitHubClient

  constructor(
    private readonly connection: Connection,
    /** Files on this machine, which count for every failed job. */
    private readonly paths: readonly string[],
    private readonly reader: InputReader,
  ) {
    this.client = new GitHubClient(connection)
  }

  /** Fetches something without which there is no answer. `what` names it in the error. */
  async fetch<T>(what: string, request: (client: GitHubClient) => Promise<T>): Promise<T> {
    try {
      return await request(this.client)
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error
      const reason = error.status === 404 ? 'it does not exist, or the token may not see the repository' : error.message
      throw new Error(`${what} could not be read: ${reason}`, { cause: error })
    }
  }

  /** Explains a run as the action would with no inputs but `paths`. */
  async explain(subject: Pick<RunRequest, 'run' | 'part'>): Promise<Analysis> {
    const { client, connection, paths, reader } = this
    const defaults = { artifacts: artifactFilter([]), jobLogs: true, history: true }
    return investigate(client, { connection, ...subject, ...defaults, local: await localInputs(paths) }, reader)
  }
}
