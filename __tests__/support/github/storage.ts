import type { IncomingMessage, ServerResponse } from 'node:http'
import { cutShort } from './loopback.js'

/** The host, apart from the API's, that logs and artifacts are downloaded from. */
export class Storage {
  /** The name of each artifact or log (`JOB.log`) whose download was started, in order. */
  readonly downloads: string[] = []
  private readonly signed = new Map<string, { name: string; content: Buffer }>()
  private readonly toCut: string[] = []
  private signatures = 0

  constructor(private readonly violations: string[]) {}

  /** Breaks off the next download of that name halfway. */
  cutOnce(name: string): void {
    this.toCut.push(name)
  }

  /** Gives a path that works once, where GitHub's works for a minute. */
  sign(name: string, content: string | Uint8Array): string {
    const path = `/blob?sig=signature-${++this.signatures}`
    this.signed.set(path, { name, content: Buffer.from(content) })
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
    const cut = this.toCut.indexOf(file.name)
    if (cut === -1) {
      response.end(file.content)
    } else {
      this.toCut.splice(cut, 1)
      cutShort(response, file.content)
    }
  }
}
