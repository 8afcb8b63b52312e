import type { Connection } from '../github/client.js'
import { UsageError } from './arguments.js'

export interface RunAddress {
  readonly connection: Connection
  readonly runId: number
  readonly attempt: number | undefined
}

const RUN_PATH = /^\/([\w-]+)\/([\w.-]+)\/actions\/runs\/(\d{1,15})(?:\/attempts\/(\d+))?(?:\/|$)/
const PUBLIC = { server: 'https://github.com', api: 'https://api.github.com' }

export function isWebAddress(argument: string): boolean {
  return /^https?:\/\//i.test(argument)
}

/** The address only says which repository and run. Where the token goes is up to the environment alone. */
export function parseRunAddress(address: string, env: NodeJS.ProcessEnv): RunAddress {
  const url = URL.canParse(address) ? new URL(address) : undefined
  const [, owner, repo, id, attempt] = RUN_PATH.exec(url?.pathname ?? '') ?? []
  if (!url || !owner || !repo) {
    throw new UsageError(`a run's address looks like ${PUBLIC.server}/OWNER/REPO/actions/runs/ID`)
  }

  const apiUrl = firstSet(env.GITHUB_API_URL)?.replace(/\/+$/, '') ?? PUBLIC.api
  // Another host's run would be mistaken for one with the same name and number here.
  const server = apiUrl === PUBLIC.api ? PUBLIC.server : firstSet(env.GITHUB_SERVER_URL)
  if (server !== undefined && url.host.replace(/^www\./, '') !== new URL(server).host) {
    throw new UsageError(`the run is on ${url.host}, not on ${server}; set GITHUB_API_URL to use another GitHub`)
  }

  const token = firstSet(env.GH_TOKEN, env.GITHUB_TOKEN)
  if (token === undefined)
    throw new UsageError("GitHub serves a run's logs only with a token: set GH_TOKEN or GITHUB_TOKEN")
  return {
    connection: { token, apiUrl, repository: { owner, repo } },
    runId: Number(id),
    attempt: attempt === undefined ? undefined : Number(attempt),
  }
}

function firstSet(...values: (string | undefined)[]): string | undefined {
  return values.map((value) => value?.trim()).find(Boolean)
}
