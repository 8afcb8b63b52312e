import type { Gaps, Refusal } from './gaps.js'
import type { Kubectl } from './kubectl.js'
import { itemsOf, type ClusterObject } from './objects.js'

export interface Resource {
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
  async list(resource: Resource): Promise<ClusterObject[] | undefined> {
    if (resource.isClusterWide) return this.merged(resource.name, [await this.get(resource)])
    if (this.namespaces.length > 0) {
      const each = this.namespaces.map(async (namespace) =>
        this.merged(`${resource.name} in ${namespace}`, [await this.get(resource, `--namespace=${namespace}`)]),
      )
      const lists = (await Promise.all(each)).filter((items) => items !== undefined)
      return lists.length > 0 ? lists.flat() : undefined
    }

    const all = await this.get(resource, '--all-namespaces')
    if (Array.isArray(all) || all.trouble !== 'forbidden') return this.merged(resource.name, [all])
    // kubectl knows its context's namespace, and the refusal names a service account's.
    const home = SERVICE_ACCOUNT.exec(all.detail ?? '')?.[1]
    const scopes = home === undefined ? [[]] : [[], [`--namespace=${home}`]]
    const items = this.merged(resource.name, await Promise.all(scopes.map((scope) => this.get(resource, ...scope))))
    if (items) this.gaps.add('other namespaces', all)
    return items
  }

  private merged(subject: string, answers: readonly (ClusterObject[] | Refusal)[]): ClusterObject[] | undefined {
    const lists = answers.filter((answer) => Array.isArray(answer))
    const identityOf = ({ metadata }: ClusterObject): string => [metadata.namespace, metadata.name].join()
    if (lists.length > 0) return [...new Map(lists.flat().map((item) => [identityOf(item), item])).values()]

    const refusal = answers.at(-1) as Refusal
    if (refusal.trouble !== 'unsupported') this.gaps.add(subject, refusal)
    return undefined
  }

  private async get({ name, worst }: Resource, ...scope: string[]): Promise<ClusterObject[] | Refusal> {
    const ask = async (...flags: string[]): Promise<ClusterObject[] | Refusal> => {
      const answer = await this.kubectl.run('get', name, ...scope, '--output=json', ...flags)
      return typeof answer === 'string' ? (itemsOf(answer) ?? { trouble: 'other' }) : answer
    }
    const all = await ask()
    if (Array.isArray(all) || worst === undefined || !['large', 'slow'].includes(all.trouble)) return all
    const some = await ask(`--field-selector=${worst}`)
    if (Array.isArray(some)) this.gaps.add(`some ${name}`, all)
    return some
  }
}
