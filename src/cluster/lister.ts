import type { Gap, Gaps } from './gaps.js'
import type { Kubectl } from './kubectl.js'
import { itemsOf, type ListedObject } from './objects.js'

export interface ResourceKind {
  readonly name: string
  readonly isClusterWide?: true
  /** Selects those most likely to matter, for when all are too many. */
  readonly worst?: string
}

const SERVICE_ACCOUNT = /system:serviceaccount:([a-z\d][a-z\d-]*):/

/** Lists objects in the namespaces that were named; or else in all, or in as many as the account may. */
export class Lister {
  constructor(
    private readonly kubectl: Kubectl,
    private readonly namespaces: readonly string[],
    private readonly gaps: Gaps,
  ) {}

  /** Undefined when it could be listed nowhere. */
  async list(resource: ResourceKind): Promise<ListedObject[] | undefined> {
    if (resource.isClusterWide) return this.merged(resource.name, [await this.get(resource)])
    if (this.namespaces.length > 0) {
      const each = this.namespaces.map(async (namespace) =>
        this.merged(`${resource.name} in ${namespace}`, [await this.get(resource, `--namespace=${namespace}`)]),
      )
      const lists = (await Promise.all(each)).filter((items) => items !== undefined)
      return lists.length > 0 ? lists.flat() : undefined
    }

    const all = await this.get(resource, '--all-namespaces')
    if (Array.isArray(all) || all.reason !== 'forbidden') return this.merged(resource.name, [all])
    // kubectl knows its context's namespace, and the refusal names a service account's.
    const home = SERVICE_ACCOUNT.exec(all.detail ?? '')?.[1]
    const scopes = home === undefined ? [[]] : [[], [`--namespace=${home}`]]
    const items = this.merged(resource.name, await Promise.all(scopes.map((scope) => this.get(resource, ...scope))))
    if (items) this.gaps.add('other namespaces', all)
    return items
  }

  private merged(subject: string, answers: readonly (ListedObject[] | Gap)[]): ListedObject[] | undefined {
    const lists = answers.filter((answer) => Array.isArray(answer))
    const identityOf = ({ metadata }: ListedObject): string => [metadata.namespace, metadata.name].join()
    if (lists.length > 0) return [...new Map(lists.flat().map((item) => [identityOf(item), item])).values()]

    const gap = answers.at(-1) as Gap
    if (gap.reason !== 'unsupported') this.gaps.add(subject, gap)
    return undefined
  }

  private async get({ name, worst }: ResourceKind, ...scope: string[]): Promise<ListedObject[] | Gap> {
    const ask = async (...flags: string[]): Promise<ListedObject[] | Gap> => {
      const answer = await this.kubectl.run('get', name, ...scope, '--output=json', ...flags)
      return typeof answer === 'string' ? (itemsOf(answer) ?? { reason: 'other' }) : answer
    }
    const all = await ask()
    if (Array.isArray(all) || worst === undefined || !['large', 'slow'].includes(all.reason)) return all
    const some = await ask(`--field-selector=${worst}`)
    if (Array.isArray(some)) this.gaps.add(`some ${name}`, all)
    return some
  }
}
