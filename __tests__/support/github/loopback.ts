import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'

export interface Loopback {
  readonly port: number
  close(): void
}

export async function serveOnLoopback(
  handle: (request: IncomingMessage, response: ServerResponse) => void,
): Promise<Loopback> {
  const server = createServer(handle)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    port: (server.address() as AddressInfo).port,
    close: () => server.close().closeAllConnections(),
  }
}

/** Promises the whole of `content`, sends half of it and hangs up. */
export function cutShort(response: ServerResponse, content: Buffer): void {
  response.setHeader('content-length', content.length)
  response.write(content.subarray(0, content.length / 2), () => response.destroy())
}
