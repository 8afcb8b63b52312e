// What Git knows of the current branch. Nothing here uses the network.
import { UsageError } from '../arguments.js'
import { outputOf } from '../output-of.js'
import type { HostedRepository } from './address.js'
import type { Server } from './server.js'

export interface CheckedOut {
  /** The branch's name on the remote that it is pushed to. */
  readonly branch: string
  readonly pushedTo: HostedRepository
  /** What that may be a fork of. A pull request's runs are there. */
  readonly parents: readonly HostedRepository[]
  /** Set when the branch follows a pull request, as after `gh pr checkout` of a fork's. */
  readonly pullNumber: number | undefined
  readonly headSha: string | undefined
}

type Git = (...args: string[]) => Promise<string | undefined>

const PARENT_REMOTES = ['upstream', 'origin']
const INSTEAD = 'name a log, or the address of a run or a pull request'
/** `scheme://user@host:port/owner/repo.git`, or ssh's short form, `user@host:owner/repo.git`. */
const REMOTE_URL =
  /^(?:(?<scheme>[a-z+]+):\/\/)?(?:[^/]*@)?(?<host>\w[\w.-]*)(?::\d+\/|:\/?|\/)(?<owner>[\w-]+)\/(?<repo>[\w.-]+?)(?:\.git)?\/?$/
const SSH_TIMEOUT_MS = 5000

export async function checkedOutIn(checkout: string, server: Server): Promise<CheckedOut> {
  const git: Git = async (...args) => (await outputOf('git', ['-C', checkout, ...args]))?.trim()
  const remotes = (await git('remote'))?.split('\n').filter(Boolean)
  if (!remotes) throw new UsageError(`Git is not installed, or cannot read this checkout; ${INSTEAD}`)
  const local = (await git('symbolic-ref', '--quiet', 'HEAD'))?.replace(/^refs\/heads\//, '')
  if (local === undefined) throw new UsageError(`HEAD is detached, so there is no current branch; ${INSTEAD}`)

  const followed = await git('config', `branch.${local}.remote`)
  const remote = [
    await git('config', `branch.${local}.pushRemote`),
    await git('config', 'remote.pushDefault'),
    followed,
    remotes.includes('origin') ? 'origin' : remotes[0],
  ].find((name) => name !== undefined && name !== '.')
  if (remote === undefined) throw new UsageError(`this checkout has no remote; ${INSTEAD}`)
  const pushedTo = await repositoryAt(remote, git, server)
  // Its address is not quoted, as it can hold a password.
  if (!pushedTo) throw new UsageError(`the remote of the branch ${local} is not a repository on GitHub; ${INSTEAD}`)

  // A branch that was started from `origin/main` still follows that, once pushed under its own name.
  const hasOwnName = (await git('show-ref', '--verify', `refs/remotes/${remote}/${local}`)) !== undefined
  const upstream = remote === followed && !hasOwnName ? await git('config', `branch.${local}.merge`) : undefined
  const [, pull] = /^refs\/pull\/(\d{1,15})\/head$/.exec(upstream ?? '') ?? []
  const others = PARENT_REMOTES.filter((name) => name !== remote && remotes.includes(name))
  const parents = await Promise.all(others.map((name) => repositoryAt(name, git, server)))
  return {
    branch: upstream?.replace(/^refs\/heads\//, '') ?? local,
    pushedTo,
    parents: parents.filter((parent): parent is HostedRepository => parent?.host === pushedTo.host),
    pullNumber: pull === undefined ? undefined : Number(pull),
    headSha: await git('rev-parse', '--verify', '--quiet', 'HEAD'),
  }
}

/** `remote` is a name or an address. */
async function repositoryAt(remote: string, git: Git, server: Server): Promise<HostedRepository | undefined> {
  const url = (await git('ls-remote', '--get-url', '--', remote)) ?? ''
  const { scheme = 'ssh', host, owner, repo } = REMOTE_URL.exec(url)?.groups ?? {}
  if (!host || !owner || !repo || !url.includes(':')) return undefined
  const mayBeAlias = scheme.includes('ssh') && !server.mayBe(host)
  return { host: mayBeAlias ? await hostBehind(host) : host, repository: { owner, repo } }
}

/** People with two accounts give GitHub a second name in ssh's settings, which `-G` prints. */
async function hostBehind(alias: string): Promise<string> {
  const settings = await outputOf('ssh', ['-G', alias], { timeout: SSH_TIMEOUT_MS })
  return /^hostname (\S+)/m.exec(settings ?? '')?.[1] ?? alias
}
