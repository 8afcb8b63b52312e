import { getOctokit } from '@actions/github'
import type { RequestBudget } from './request-budget.js'
import { explainRefusal, GitHubError, notFromGitHub, type Permission, type Refusal } from './github-error.js'
import { Quota } from './quota.js'
import { RateLimits } from './rate-limits.js'
import { MAX_ATTEMPT_MS, Retrier } from './retrier.js'

export type Octokit = ReturnType<typeof getOctokit>

export interface Connection {
  readonly token: string
  readonly apiUrl: string
  readonly repository: { readonly owner: string; readonly repo: string }
}

/** The largest page that GitHub serves. */
export const FULL_PAGES = { per_page: 100 }

export interface Spending {
  /** Every request is paid from it, and none is spent on trying again. */
  readonly budget?: RequestBudget
  /** How many of the hour's requests to leave unspent. */
  readonly reserve?: number
}

/** The API of one repository. Whatever goes wrong with a request is thrown as a `GitHubError`. */
export class GitHubClient {
  readonly repository: Connection['repository']
  readonly retrier: Retrier
  private readonly rateLimits = new RateLimits()
  private readonly quota: Quota
  private readonly octokit: Octokit

  constructor({ token, apiUrl, repository }: Connection, { budget, reserve = 0 }: Spending = {}) {
    // fetch would refuse it with an error that quotes it.
    if (/[^ -~]/.test(token.trim())) throw new Error('The GitHub token holds a line break or another stray character.')
    this.retrier = budget ? Retrier.impatient() : new Retrier()
    this.repository = repository
    this.quota = new Quota(reserve)
    this.octokit = getOctokit(token, { baseUrl: apiUrl, userAgent: 'faultmark' })
    // A hook, because a `request` option would replace the toolkit's proxy-aware fetch.
    this.octokit.hook.before('request', (options) => {
      const timeoutMs = Math.min(MAX_ATTEMPT_MS, budget?.spend() ?? Infinity)
      options.request = { ...options.request, signal: AbortSignal.timeout(timeoutMs) }
    })
    // Octokit passes on whatever is not whole JSON, which its paging takes for an empty list.
    this.octokit.hook.after('request', ({ status, headers, data }) => {
      this.quota.note(headers, Date.now())
      const isJson = headers['content-type']?.includes('json') === true
      if (status < 300 && isJson && typeof data === 'string' && (status === 200 || data !== '')) {
        throw new GitHubError("GitHub's reply was cut short", { transient: true })
      }
      if (status === 200 && (!isJson || holdsNoAnswer(data))) throw notFromGitHub('api')
    })
  }

  /** How many more requests the rate limit allows this client. */
  get requestsLeft(): number {
    return this.quota.left(Date.now())
  }

  /** Runs `requests`, from the start again after a transient failure, so they must be safe to repeat. */
  call<T>(permission: Permission, requests: (octokit: Octokit) => Promise<T>): Promise<T> {
    return this.retrier.run(() => this.callOnce(permission, requests))
  }

  async callOnce<T>(permission: Permission, requests: (octokit: Octokit) => Promise<T>): Promise<T> {
    this.retrier.throwIfAbandoned('api')
    this.rateLimits.throwIfInForce(permission, Date.now())
    // The few look-ups in the repository place the annotations, which is what the reserve is for.
    if (permission !== 'contents: read') this.quota.spend(Date.now())
    try {
      return await requests(this.octokit)
    } catch (error) {
      if (!isRequestError(error)) throw error
      if (!error.response) throw new GitHubError(`GitHub did not answer (${error.message})`, { transient: true })
      const refusal = explainRefusal(error.response, permission, Date.now())
      if (refusal.retryAfterMs === undefined) this.quota.note(error.response.headers, Date.now())
      this.rateLimits.note(permission, refusal, Date.now())
      throw refusal
    }
  }
}

/** A proxy's stand-in for a reply: nothing, or only its excuse. */
function holdsNoAnswer(data: unknown): boolean {
  if (typeof data !== 'object' || data === null) return true
  return !Array.isArray(data) && Object.keys(data).every((field) => ['error', 'message', 'code'].includes(field))
}

function isRequestError(error: unknown): error is Error & { response?: Refusal } {
  return error instanceof Error && error.name === 'HttpError'
}
