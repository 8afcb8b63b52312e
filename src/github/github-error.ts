import { STATUS_CODES } from 'node:http'

export type Permission =
  | 'actions: read'
  | 'actions: write'
  | 'checks: read'
  | 'checks: write'
  | 'contents: read'
  | 'issues: write'
  | 'pull-requests: read'
  | 'pull-requests: write'

/** Logs and artifacts come from another host than the API's, which can fail on its own. */
export type Host = 'api' | 'storage'

type Details = Partial<
  Pick<GitHubError, 'status' | 'host' | 'transient' | 'retryAfterMs' | 'isMissing' | 'lacksPermission'>
>

/** A failed request. Its message can follow a colon in a sentence, and never holds a token or a signed URL. */
export class GitHubError extends Error {
  /** Absent when no reply came from GitHub. */
  readonly status: number | undefined
  readonly host: Host
  /** The same request may succeed later. */
  readonly transient: boolean
  /** How long GitHub asked to be left alone. */
  readonly retryAfterMs: number | undefined
  /** The file that was asked for has expired, or was never stored. */
  readonly isMissing: boolean
  readonly lacksPermission: boolean

  constructor(message: string, details: Details = {}) {
    super(message)
    this.status = details.status
    this.host = details.host ?? 'api'
    this.transient = details.transient ?? false
    this.retryAfterMs = details.retryAfterMs
    this.isMissing = details.isMissing ?? false
    this.lacksPermission = details.lacksPermission ?? false
  }
}

export interface Refusal {
  readonly status: number
  readonly headers: Readonly<Record<string, string | number | undefined>>
  readonly data: unknown
}

/** GitHub's advice for a rate limit that comes with no header. */
const UNSTATED_RATE_LIMIT_MS = 60_000

/** Says why the API refused a request that needs `permission`, and whether to try again. */
export function explainRefusal(refusal: Refusal, permission: Permission, now: number): GitHubError {
  const { status } = refusal
  const reason = reasonOf(refusal)
  if (status === 403 && reason.startsWith('Resource not accessible')) {
    return new GitHubError(`the token lacks the \`${permission}\` permission`, { status, lacksPermission: true })
  }
  // It would pass for GitHub's word that there is no such thing.
  if (status === 404 && isWebPage(refusal.headers)) return notFromGitHub('api')
  const retryAfterMs = requestedPause(refusal, reason, now)
  const transient = status >= 500 || retryAfterMs !== undefined
  return new GitHubError(`GitHub answered ${status} (${reason})`, { status, transient, retryAfterMs })
}

export function isWebPage(headers: { readonly 'content-type'?: string | number }): boolean {
  return String(headers['content-type']).startsWith('text/html')
}

export function notFromGitHub(host: Host): GitHubError {
  return new GitHubError("the reply was not GitHub's, but a page such as a proxy sends", { host, transient: true })
}

/** A gateway's error is a page of HTML, so only a JSON message is worth repeating. */
function reasonOf({ status, data }: Refusal): string {
  const message = typeof data === 'object' && data !== null && 'message' in data ? data.message : undefined
  return typeof message === 'string' ? message : (STATUS_CODES[status] ?? 'no reason given')
}

function requestedPause({ status, headers }: Refusal, reason: string, now: number): number | undefined {
  const retryAfter = Number(headers['retry-after'])
  if (retryAfter >= 0) return retryAfter * 1000
  if (status !== 403 && status !== 429) return undefined

  const reset = Number(headers['x-ratelimit-reset'])
  if (headers['x-ratelimit-remaining'] === '0' && reset > 0) return Math.max(0, reset * 1000 - now)
  return status === 429 || /rate limit/i.test(reason) ? UNSTATED_RATE_LIMIT_MS : undefined
}

/** For what is only nice to know. */
export async function unlessRefused<Result>(request: Promise<Result>): Promise<Result | undefined> {
  try {
    return await request
  } catch (error) {
    if (error instanceof GitHubError) return undefined
    throw error
  }
}

/** Undefined when GitHub says that there is no such thing. */
export async function unlessNotFound<Result>(request: Promise<Result>): Promise<Result | undefined> {
  try {
    return await request
  } catch (error) {
    if (error instanceof GitHubError && error.status === 404) return undefined
    throw error
  }
}
