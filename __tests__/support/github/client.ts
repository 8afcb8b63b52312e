import { GitHubClient } from '../../../src/github/client.js'
import type { StandIn } from './stand-in.js'
import { REPOSITORY, TOKEN } from './world.js'

/** Gives `use` a client of the stand-in, for tests of src/github that need no bundle. */
export function withClient<T>(github: StandIn, use: (client: GitHubClient) => Promise<T>): Promise<T> {
  const repository = { owner: REPOSITORY.owner, repo: REPOSITORY.name }
  return github.serve((apiUrl) => use(new GitHubClient({ token: TOKEN, apiUrl, repository })))
}
