import { HttpClient } from '@actions/http-client'
import type { GitHubClient, Octokit } from './client.js'
import { GitHubError } from './github-error.js'

/** Asks the API for a file, with `options` among the request's parameters. */
type FileRequest = (octokit: Octokit, options: typeof UNFOLLOWED) => Promise<{ headers: { location?: string } }>

/** Octokit would follow the redirect and hold the whole file in memory. */
const UNFOLLOWED = { request: { redirect: 'manual' } } as const
/** As long as GitHub gives its own requests. */
const STALL_TIMEOUT_MS = 10_000

/** Streams a log or an artifact from the storage that the API redirects to. A broken download carries on unseen. */
export async function* download(client: GitHubClient, request: FileRequest): AsyncGenerator<Uint8Array> {
  let delivered = 0
  for (let failures = 1; ; failures++) {
    let lastProgressAt = Date.now()
    try {
      let received = 0
      // A signed URL lasts a minute, so every attempt asks for its own.
      for await (const chunk of readStorage(await signedUrlOf(client, request))) {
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
    const status = error instanceof GitHubError ? error.status : undefined
    if (status === 410) throw new GitHubError('it has expired', { status })
    // The log of a job that has just finished is missing for some seconds.
    if (status === 404) throw new GitHubError('GitHub does not have it (404)', { status, transient: true })
    throw error
  }
}

async function* readStorage(signedUrl: string): AsyncGenerator<Uint8Array> {
  // This client never sees the token, and picks the proxy for the storage host rather than for the API's.
  const storage = new HttpClient('faultmark', [], { socketTimeout: STALL_TIMEOUT_MS })
  try {
    const { message: response } = await storage.get(signedUrl)
    const status = response.statusCode
    if (status !== 200)
      throw new GitHubError(`GitHub's storage answered ${String(status)}`, { status, transient: true })
    response.once('timeout', () => response.destroy())
    yield* response as AsyncIterable<Uint8Array>
  } catch (error) {
    if (error instanceof GitHubError) throw error
    // Only the code is repeated: the message can quote the signed URL.
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'no reply'
    throw new GitHubError(`the download broke off (${code})`, { transient: true })
  } finally {
    storage.dispose()
  }
}
