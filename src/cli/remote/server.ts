// An address or a remote only says which repository is meant. Where a token goes is up to the environment alone.
import type { Connection } from '../../github/client.js'
import { UsageError } from '../arguments.js'
import { outputOf } from '../output-of.js'
import type { HostedRepository } from './address.js'

const PUBLIC = { server: 'https://github.com', api: 'https://api.github.com' }
/** Asked for one host's token, `gh` would answer with any of these, whichever host they are for. */
const TOKEN_VARIABLES = ['GH_TOKEN', 'GITHUB_TOKEN', 'GH_ENTERPRISE_TOKEN', 'GITHUB_ENTERPRISE_TOKEN']
const GH_TIMEOUT_MS = 5000

/** The GitHub that the environment names. */
export class Server {
  private readonly apiUrl: string
  /** Unknown when only its API is named. */
  private readonly url: URL | undefined

  constructor(private readonly env: NodeJS.ProcessEnv) {
    this.apiUrl = firstSet(env.GITHUB_API_URL)?.replace(/\/+$/, '') ?? PUBLIC.api
    const url = this.apiUrl === PUBLIC.api ? PUBLIC.server : firstSet(env.GITHUB_SERVER_URL)
    this.url = url === undefined ? undefined : urlIn('GITHUB_SERVER_URL', url)
  }

  /** A remote's host comes without a port, as Git's differs from the web's. */
  mayBe(host: string): boolean {
    return !this.url || [this.url.host, this.url.hostname].includes(host.toLowerCase().replace(/^(?:www|ssh)\./, ''))
  }

  async connectTo({ host, repository }: HostedRepository): Promise<Connection> {
    // Another host's repository would be mistaken for one with the same name here.
    if (this.url && !this.mayBe(host)) {
      throw new UsageError(
        `the repository is on ${host}, not on ${this.url.origin}; to use another GitHub, set GITHUB_API_URL, ` +
          'as in https://HOST/api/v3',
      )
    }
    const token = firstSet(this.env.GH_TOKEN, this.env.GITHUB_TOKEN) ?? (await this.storedToken())
    return { token, apiUrl: this.apiUrl, repository }
  }

  private async storedToken(): Promise<string> {
    const host = this.url?.host ?? urlIn('GITHUB_API_URL', this.apiUrl).host.replace(/^api\./, '')
    const env = Object.fromEntries(Object.entries(this.env).filter(([name]) => !TOKEN_VARIABLES.includes(name)))
    const token = firstSet(await outputOf('gh', ['auth', 'token', '--hostname', host], { env, timeout: GH_TIMEOUT_MS }))
    if (token !== undefined) return token
    throw new UsageError(
      "GitHub serves a run's logs only with a token: set GH_TOKEN or GITHUB_TOKEN, " +
        `or run gh auth login --hostname ${host}`,
    )
  }
}

function urlIn(variable: string, value: string): URL {
  if (!URL.canParse(value)) throw new UsageError(`${variable} is not a web address`)
  return new URL(value)
}

function firstSet(...values: (string | undefined)[]): string | undefined {
  return values.map((value) => value?.trim()).find(Boolean)
}
