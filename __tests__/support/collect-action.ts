import { spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import type { IncomingMessage } from 'node:http'
import { join, resolve } from 'node:path'
import { buffer, text } from 'node:stream/consumers'
import { parse } from 'yaml'
import { unpack } from '../sources/unpack.js'
import { folderWith } from './command-line.js'
import { serveOnLoopback } from './github/loopback.js'

const MANIFEST = parse(readFileSync('collect/action.yml', 'utf8'))
const CLAIMS = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run:job' })).toString('base64url')
const RUNTIME_TOKEN = `e30.${CLAIMS}.unsigned`

/** Stands in for GitHub's artifact service, and for the storage that it hands out addresses of. */
export class ArtifactService {
  readonly artifacts = new Map<string, Buffer>()
  private blocks = new Map<string, Buffer>()
  private blob = Buffer.alloc(0)

  async answer(request: IncomingMessage): Promise<[status: number, body?: object]> {
    const url = new URL(request.url!, `http://${request.headers.host}`)
    const body = await buffer(request)
    if (url.searchParams.get('comp') === 'block') this.blocks.set(url.searchParams.get('blockid')!, body)
    if (url.searchParams.get('comp') === 'blocklist') {
      this.blob = Buffer.concat([...String(body).matchAll(/<Latest>(.+?)</g)].map(([, id]) => this.blocks.get(id)!))
    }
    if (request.method === 'PUT') return [201]

    if (request.headers.authorization !== `Bearer ${RUNTIME_TOKEN}`) return [401, { msg: 'unauthenticated' }]
    const { name, hash } = JSON.parse(String(body))
    if (this.artifacts.has(name)) return [409, { msg: 'an artifact with this name already exists on the workflow run' }]
    if (url.pathname.endsWith('/CreateArtifact')) {
      return [200, { ok: true, signed_upload_url: `${url.origin}/account/container/blob?sig=signed` }]
    }
    if (hash !== `sha256:${createHash('sha256').update(this.blob).digest('hex')}`) return [400, { msg: 'wrong hash' }]
    this.artifacts.set(name, this.blob)
    return [200, { ok: true, artifact_id: String(this.artifacts.size) }]
  }

  /** The last artifact, with its files by path. */
  async last() {
    const [name, content] = [...this.artifacts].at(-1)!
    const entries = Object.entries((await unpack(content)).files)
    return {
      name,
      content,
      files: Object.fromEntries(entries.map(([path, file]) => [path.replace(/^in\//, ''), file])),
    }
  }
}

/** Runs the bundled collecting action as a runner would. `env` is all that kubectl gets, its `PATH` included. */
export async function runCollectAction(
  service: ArtifactService,
  env: Record<string, string>,
  inputs: Record<string, string> = {},
  workspace: Record<string, string> = {},
) {
  const undeclared = Object.keys(inputs).filter((name) => !(name in MANIFEST.inputs))
  if (undeclared.length > 0) throw new Error(`collect/action.yml does not declare ${undeclared.join(', ')}`)
  const server = await serveOnLoopback(async (request, response) => {
    const [status, body] = await service.answer(request)
    response.writeHead(status).end(body && JSON.stringify(body))
  })
  const temporary = folderWith({ outputs: '' })
  const variables = Object.entries({ matrix: 'null', ...inputs }).map(([name, is]) => [
    `INPUT_${name.toUpperCase()}`,
    is,
  ])
  const child = spawn(process.execPath, [resolve('collect', MANIFEST.runs.main)], {
    cwd: folderWith(workspace),
    env: {
      ...Object.fromEntries(variables),
      ACTIONS_RESULTS_URL: `http://127.0.0.1:${server.port}`,
      ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
      GITHUB_JOB: 'e2e',
      GITHUB_OUTPUT: join(temporary, 'outputs'),
      RUNNER_TEMP: temporary,
      ...env,
    },
  })
  const [stdout, stderr, [exitCode]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  server.close()
  const warnings = Array.from(stdout.matchAll(/^::warning::(.*)/gm), ([, warning]) => warning)
  const path = /^path<<.*\n(.*)/.exec(readFileSync(join(temporary, 'outputs'), 'utf8'))?.[1]
  return { exitCode, log: stdout + stderr, warnings, path }
}
