import type { IncomingMessage, ServerResponse } from 'node:http'
import { text } from 'node:stream/consumers'
import { importOnce } from '../import-once.js'
import { endOfRateLimit, limitViolations } from './limits.js'
import { cutShort, serveOnLoopback } from './loopback.js'
import type { Fields } from './openapi.js'
import { NOT_FOUND, OPERATIONS, type OperationId, type Reply, type Written } from './operations.js'
import { Storage } from './storage.js'
import { REPOSITORY, TOKEN, World } from './world.js'

const { DescribedRequest } = await importOnce<typeof import('./openapi.js')>('__tests__/support/github/openapi.ts')

/** A refusal in place of the operation, a mishap to its reply, or something that happens just before it. */
export type Fault = Reply | 'reply-lost' | 'reply-cut' | (() => unknown)

/** As on an Enterprise Server, so that a URL built from the host alone is caught. */
const REST_ROOT = '/api/v3'
const GRAPHQL_PATH = '/api/graphql'

/** A stand-in for GitHub, which holds every request and reply to GitHub's OpenAPI description and limits. */
export class StandIn extends World {
  /** The operation of each REST request, in order. */
  readonly requests: OperationId[] = []
  private readonly violations: string[] = []
  readonly storage = new Storage(this.violations)
  private readonly faults = new Map<OperationId, Fault[]>()
  /** The names under which the two servers are given out. Any but loopback's needs a proxy that knows it. */
  hosts = { api: '127.0.0.1', storage: '127.0.0.1' }
  /** By request, since others may have been on their way when one was told to wait. */
  private readonly quietUntil = new Map<string, number>()
  private readonly endOfHour = Math.round(Date.now() / 1000) + 3600
  private origins = { api: '', storage: '' }

  /** Makes the next requests for an operation go wrong, one fault each. */
  inject(operation: OperationId, ...faults: Fault[]): void {
    this.faults.set(operation, faults)
  }

  count(operation: OperationId): number {
    return this.requests.filter((requested) => requested === operation).length
  }

  /** Listens on loopback while `use` runs, then throws if anything that was sent broke GitHub's rules. */
  async serve<T>(use: (apiUrl: string) => Promise<T>): Promise<T> {
    const storage = await serveOnLoopback((request, response) => this.storage.handle(request, response))
    const api = await serveOnLoopback((request, response) => {
      this.handle(request, response).catch((error: unknown) => send(response, this.refuse([String(error)])))
    })
    this.origins = {
      api: `http://${this.hosts.api}:${api.port}`,
      storage: `http://${this.hosts.storage}:${storage.port}`,
    }
    const result = await use(this.origins.api + REST_ROOT).finally(() =>
      [api, storage].forEach((server) => server.close()),
    )
    if (this.violations.length > 0) throw new Error(`GitHub's rules were broken:\n${this.violations.join('\n')}`)
    return result
  }

  private async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '', headers } = request
    const url = new URL(request.url ?? '', this.origins.api)
    const sent = await text(request)
    const body = sent === '' ? undefined : JSON.parse(sent)
    if (headers.authorization !== `token ${TOKEN}`) {
      return send(response, { status: 401, body: { message: 'Bad credentials' } })
    }
    if (url.pathname === GRAPHQL_PATH && body.query === 'query { viewer { login } }') {
      return send(response, { status: 200, body: { data: { viewer: { login: this.login } } } })
    }

    const path = url.pathname.startsWith(REST_ROOT) ? url.pathname.slice(REST_ROOT.length) : ''
    const described = DescribedRequest.match(method, path, url.searchParams)
    if (!described) throw new Error(`no such operation: ${method} ${url.pathname}`)
    const operation = described.operationId as OperationId
    this.requests.push(operation)
    const violations = [...described.requestViolations(body), ...limitViolations(body ?? {}, described.parameters)]
    if (Date.now() < (this.quietUntil.get(method + url.pathname) ?? 0))
      violations.push('asked again during a rate limit')
    if (violations.length > 0) return send(response, this.refuse(violations.map((each) => `${operation}: ${each}`)))

    const isSpent = this.requestsLeft === 0
    if (!isSpent) this.requestsLeft--
    response.setHeader('x-ratelimit-remaining', this.requestsLeft)
    response.setHeader('x-ratelimit-reset', this.endOfHour)
    if (isSpent) return send(response, { status: 403, body: { message: 'API rate limit exceeded for installation' } })

    const fault = this.faults.get(operation)?.shift()
    if (typeof fault === 'function') fault()
    if (typeof fault === 'object') {
      this.quietUntil.set(method + url.pathname, endOfRateLimit(fault, Date.now()))
      return send(response, fault)
    }
    const reply = this.answer(operation, url, described.parameters, body)
    const completed = described.completeReply(reply.status, reply.body)
    this.violations.push(...described.replyViolations(reply.status, completed).map((each) => `${operation}: ${each}`))
    if (fault === 'reply-lost') response.destroy()
    else send(response, { ...reply, body: completed }, fault === 'reply-cut')
  }

  private answer(operation: OperationId, url: URL, parameters: Record<string, string>, written: Written): Reply {
    if (`${parameters.owner}/${parameters.repo}`.toLowerCase() !== REPOSITORY.fullName) return NOT_FOUND
    const { needs, answer } = OPERATIONS[operation]
    const number = this.comments.find(({ id }) => id === Number(parameters.comment_id))?.pullNumber
    const isOnAnIssue = this.issues.some((issue) => issue.number === (number ?? Number(parameters.issue_number)))
    const [scope, level] = isOnAnIssue ? (['issues', needs[1]] as const) : needs
    if (this.permissions[scope] !== level && this.permissions[scope] !== 'write') {
      const headers = { 'x-accepted-github-permissions': `${scope.replace('-', '_')}=${level}` }
      return { status: 403, headers, body: { message: 'Resource not accessible by integration' } }
    }
    return answer({
      world: this,
      parameters,
      written,
      page: (items, key) => pageOf(url, items, key),
      redirect: (name, content) => ({
        status: 302,
        headers: { location: this.origins.storage + this.storage.sign(name, content) },
      }),
    })
  }

  private refuse(violations: string[]): Reply {
    this.violations.push(...violations)
    return { status: 422, body: { message: 'Validation Failed' } }
  }
}

function pageOf(url: URL, items: Fields[], key: string | undefined): Reply {
  const size = Number(url.searchParams.get('per_page') ?? 30)
  const number = Number(url.searchParams.get('page') ?? 1)
  const page = items.slice((number - 1) * size, number * size)
  const next = new URL(url)
  next.searchParams.set('page', String(number + 1))
  return {
    status: 200,
    headers: number * size < items.length ? { link: `<${next}>; rel="next"` } : {},
    body: key === undefined ? page : { total_count: items.length, [key]: page },
  }
}

function send(response: ServerResponse, { status, headers = {}, body }: Reply, cut = false): void {
  response.statusCode = status
  if (body !== undefined) response.setHeader('content-type', 'application/json; charset=utf-8')
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value)
  const content = Buffer.from(typeof body === 'string' ? body : (JSON.stringify(body) ?? ''))
  if (cut) cutShort(response, content)
  else response.end(content)
}
