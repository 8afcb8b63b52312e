import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect, type AddressInfo } from 'node:net'
import { pipeline } from 'node:stream'

/** The toolkit never sends loopback through a proxy, so the stand-in takes names that nothing else can resolve. */
export const PROXIED_HOSTS = { api: 'api.github.invalid', storage: 'storage.github.invalid' }

const CREDENTIALS = 'runner:open-sesame'

/** Runs a tunnelling proxy that wants a password, while `use` runs. Also gives the hosts that it was used for. */
export async function throughProxy<T>(use: (proxyUrl: string) => Promise<T>): Promise<{ result: T; hosts: string[] }> {
  const hosts = new Set<string>()
  const proxy = createServer((_, response) => response.writeHead(405).end())
  proxy.on('connect', ({ url = '', headers }, client) => {
    const [host, port] = url.split(':')
    if (headers['proxy-authorization'] !== `Basic ${btoa(CREDENTIALS)}`) return client.end(reply(407))
    if (!Object.values(PROXIED_HOSTS).includes(host)) return client.end(reply(502))
    hosts.add(host)
    client.write(reply(200))
    // Either end may hang up in mid-stream, and the other then sees just that.
    return pipeline(client, connect(Number(port), '127.0.0.1'), client, () => client.destroy())
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  try {
    const result = await use(`http://${CREDENTIALS}@127.0.0.1:${(proxy.address() as AddressInfo).port}`)
    return { result, hosts: [...hosts].sort() }
  } finally {
    proxy.close()
  }
}

function reply(status: number): string {
  return `HTTP/1.1 ${status} Proxy\r\n\r\n`
}
