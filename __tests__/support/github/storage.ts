import type { IncomingMessage, ServerResponse } from 'node:http'
import { cutShort } from './loopback.js'
import { PROXY_PAGE } from './operations.js'

export type Mishap = 'cut halfway' | 'stalled halfway' | 'never answered' | 'answered by a proxy'

/** The host, apart from the API's, that logs and artifacts are downloaded from. */
export class Storage {
  /** The name of each artifact or log (`JOB.log`) whose download was started, in order. */
  readonly downloads: string[] = []
  private readonly signed = new Map<string, { name: string; content: Buffer }>()
  /** The most downloads that had been asked for, and not yet answered, at one time. */
  mostAtOnce = 0
  /** What goes wrong with every download. */
  outage: Mishap | undefined
  private underWay = 0
  private readonly mishaps = new Map<string, Mishap>()
  private signatures = 0

  constructor(private readonly violations: string[]) {}

  /** Makes the next download of that name go wrong. */
  failOnce(name: string, mishap: Mishap): void {
    this.mishaps.set(name, mishap)
  }

  /** Gives a path that works once, where GitHub's works for a minute. */
  sign(name: string, content: string | Uint8Array): string {
    const path = `/blob?sig=signature-${++this.signatures}`
    this.signed.set(path, { name, content: Buffer.from(content) })
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.underWay)
    return path
  }

  handle({ url = '', headers }: IncomingMessage, response: ServerResponse): void {
    const file = this.signed.get(url)
    this.signed.delete(url)
    if (!file || headers.authorization !== undefined) {
      this.violations.push(file ? 'storage was sent a token' : `storage was sent a stale URL: ${url}`)
      response.writeHead(403).end('<Error><Code>AuthenticationFailed</Code></Error>')
      return
    }
    this.downloads.push(file.name)
    this.underWay--
    const mishap = this.mishaps.get(file.name) ?? this.outage
    this.mishaps.delete(file.name)
    if (mishap === undefined) response.end(file.content)
    else if (mishap === 'cut halfway') cutShort(response, file.content)
    else if (mishap === 'answered by a proxy') response.writeHead(200, PROXY_PAGE.headers).end(PROXY_PAGE.body)
    else if (mishap === 'stalled halfway') response.write(file.content.subarray(0, file.content.length / 2))
  }
}
