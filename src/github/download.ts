import { HttpClient } from '@actions/http-client'
import { codeOf } from '../basics/errors.js'
import type { GitHubClient, Octokit } from './client.js'
import { GitHubError, isWebPage, notFromGitHub } from './github-error.js'

/** Asks the API for a file, with `options` among the request's parameters. */
type FileRequest = (octokit: Octokit, options: typeof UNFOLLOWED) => Promise<{ headers: { location?: string } }>

/** Octokit would follow the redirect and hold the whole file in memory. */
const UNFOLLOWED = { request: { redirect: 'manual' } } as const
/** As long as GitHub gives its own requests. */
const STALL_TIMEOUT_MS = 10_000

/** Streams a log or an artifact from the storage that the API redirects to. A broken download carries on unseen. */
export async function* download(client: GitHubClient, name: string, request: FileRequest): AsyncGenerator<Uint8Array> {
  let delivered = 0
  for (let failures = 1; ; failures++) {
    let lastProgressAt = Date.now()
    try {
      client.retrier.throwIfAbandoned('storage')
      let received = 0
      // A signed URL lasts a minute, so every attempt asks for its own.
      for await (const chunk of readStorage(await signedUrlOf(client, request), name)) {
        received += chunk.length
        if (received > delivered) {
          yield chunk.subarray(chunk.length - (received - delivered))
          delivered = received
        }
        lastProgressAt = Date.now()
      }
      return
    } catch (error) {
      await client.retrier.pauseOrThrow(error, failures, lastProgressAt)
    }
  }
}

async function signedUrlOf(client: GitHubClient, request: FileRequest): Promise<string> {
  try {
    const { headers } = await client.callOnce('actions: read', (octokit) => request(octokit, UNFOLLOWED))
    if (headers.location === undefined) throw new GitHubError('GitHub did not say where it is stored')
    return headers.location
  } catch (error) {
    throw (error instanceof GitHubError ? missing(error.status) : undefined) ?? error
  }
}

function missing(status: number | undefined): GitHubError | undefined {
  if (status === 410) return new GitHubError('it has expired', { status, isMissing: true })
  if (status !== 404) return undefined
  // The log of a job that has just finished is missing for some seconds.
  return new GitHubError('GitHub does not have it (404)', { status, isMissing: true, transient: true })
}

async function* readStorage(signedUrl: string, name: string): AsyncGenerator<Uint8Array> {
  // This client never sees the token, and picks the proxy for the storage host rather than for the API's.
  const storage = new HttpClient('faultmark', [], { socketTimeout: STALL_TIMEOUT_MS })
  try {
    const { message: response } = await storage.get(signedUrl)
    const status = response.statusCode
    if (status !== 200) {
      const refusal = `GitHub's storage answered ${String(status)}`
      throw missing(status) ?? new GitHubError(refusal, { status, host: 'storage', transient: true })
    }
    // An artifact can be one bare file, which may be a page.
    if (isWebPage(response.headers) && !/\.html?$/i.test(name)) throw notFromGitHub('storage')
    response.once('timeout', () => response.destroy())
    yield* response as AsyncIterable<Uint8Array>
  } catch (error) {
    if (error instanceof GitHubError) throw error
    // Only the code is repeated: the message can quote the signed URL.
    const code = codeOf(error) || 'no reply'
    throw new GitHubError(`the download broke off (${code})`, { host: 'storage', transient: true })
  } finally {
    storage.dispose()
  }
}
