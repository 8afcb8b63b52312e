import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { distinct } from '../basics/lists.js'
import { counted } from '../basics/prose.js'
import { warningsOf, type Config } from '../config/config.js'
import { Gaps } from './gaps.js'
import { byUrgency } from './health.js'
import { Kubectl } from './kubectl.js'
import { DEFAULT_LIMITS, type Limits } from './limits.js'
import { Lister, type ResourceKind } from './lister.js'
import { logsOf } from './logs.js'
import { NAME, type ListedObject } from './objects.js'
import { Scrubber } from './scrubber.js'

export interface CollectRequest {
  readonly folder: string
  /** None stands for all that the account may read. */
  readonly namespaces: readonly string[]
  /** kubectl's environment. */
  readonly env: NodeJS.ProcessEnv
  /** For its `redact` patterns. */
  readonly config: Config
  readonly limits?: Limits
}

export interface Collection {
  /** The paths written, within the folder. None when the cluster could not be read at all. */
  readonly files: readonly string[]
  /** What was not collected and why, redacted. */
  readonly warnings: readonly string[]
}

// Nothing else is ever asked for, and so no Secret or ConfigMap.
const FILES: Readonly<Record<string, readonly ResourceKind[]>> = {
  pods: [{ name: 'pods', worst: 'status.phase!=Running,status.phase!=Succeeded' }],
  events: [{ name: 'events', worst: 'type=Warning' }],
  nodes: [{ name: 'nodes', isClusterWide: true }],
  workloads: ['deployments', 'statefulsets', 'daemonsets', 'replicasets', 'jobs'].map((name) => ({ name })),
  claims: [{ name: 'persistentvolumeclaims' }, { name: 'resourceclaims' }],
  'storage-classes': [{ name: 'storageclasses', isClusterWide: true }],
  quotas: [{ name: 'resourcequotas' }, { name: 'limitranges' }],
}
const GAPS_FILE = 'not-collected.txt'
// As kubectl prints a list.
const INDENT = 4

/** Saves a cluster's state, redacted. It throws only when the folder cannot be written. */
export async function collectCluster(request: CollectRequest): Promise<Collection> {
  const { folder, env, config, limits = DEFAULT_LIMITS } = request
  const kubectl = new Kubectl(env, limits)
  const gaps = new Gaps()
  const namespaces = distinct(request.namespaces)
  const mistakes = namespaces.filter((name) => !NAME.test(name)).map((name) => `"${name}" is not a namespace's name.`)
  const valid = namespaces.filter((name) => NAME.test(name))
  if (valid.length === 0 && mistakes.length > 0) return { files: [], warnings: mistakes }

  const lists = await listsOf(new Lister(kubectl, valid, gaps))
  if (kubectl.hopeless) gaps.addEverything(kubectl.hopeless)
  const pods = lists.get('pods') ?? []
  const scrubber = new Scrubber(byUrgency([...pods, ...(lists.get('workloads') ?? [])]), env, config.findSecrets)
  const files: string[] = []
  const save = async (path: string, text: string): Promise<void> => {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), text)
    files.push(path)
  }

  for (const [name, objects] of lists) {
    const items = fitting(objects, scrubber, limits.fileBytes)
    const excess = objects.length - items.length
    if (excess > 0) gaps.add(`${counted(excess, 'item')} of ${name}.json`, { reason: 'large' })
    await save(`${name}.json`, `${JSON.stringify({ apiVersion: 'v1', items, kind: 'List' }, null, INDENT)}\n`)
  }
  if (config.hasUnknownSecrets) gaps.add('logs', { reason: 'unredactable' })
  const logs = config.hasUnknownSecrets ? [] : await logsOf(byUrgency(pods), { kubectl, scrubber, limits, gaps })
  for (const { path, text } of logs) await save(path, text)

  const said = (quotesKubectl: boolean): string[] =>
    [...mistakes, ...gaps.sentences({ quotesKubectl })].map((sentence) => scrubber.text(sentence))
  if (files.length > 0 && said(false).length > 0) await save(GAPS_FILE, `${said(false).join('\n')}\n`)
  return { files, warnings: [...warningsOf(config), ...said(true)] }
}

/** The objects of each file, but for the files of which nothing could be listed. */
async function listsOf(lister: Lister): Promise<Map<string, ListedObject[]>> {
  const entries = Object.entries(FILES).map(async ([name, resources]) => {
    const each = (await Promise.all(resources.map((resource) => lister.list(resource)))).filter((items) => !!items)
    return each.length > 0 ? [[name, each.flat()] as const] : []
  })
  return new Map((await Promise.all(entries)).flat())
}

/** The most urgent objects that fit in a file, scrubbed and in their first order. */
function fitting(objects: readonly ListedObject[], scrubber: Scrubber, maxBytes: number): unknown[] {
  const kept = new Map<ListedObject, unknown>()
  let room = maxBytes
  for (const object of byUrgency(objects)) {
    const scrubbed = scrubber.object(object)
    // Nested as in the file, for its indentation.
    room -= Buffer.byteLength(JSON.stringify([[scrubbed]], null, INDENT))
    if (room < 0) break
    kept.set(object, scrubbed)
  }
  return objects.flatMap((object) => kept.get(object) ?? [])
}
