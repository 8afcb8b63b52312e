import type { Connection } from '../../github/client.js'
import { UsageError } from '../arguments.js'

export interface HostedRepository {
  readonly host: string
  readonly repository: Connection['repository']
}

export interface RunAddress extends HostedRepository {
  readonly runId: number
  readonly attempt: number | undefined
  readonly jobId: number | undefined
  /** GitHub adds it to the links on a pull request's page. */
  readonly pullNumber: number | undefined
}

export interface PullAddress extends HostedRepository {
  readonly pullNumber: number
}

const PATH = /^\/([\w-]+)\/([\w.-]+)(\/.*)$/
const RUN = /^\/actions\/runs\/(\d{1,15})(?:\/attempts\/(\d{1,15}))?(?:\/job\/(\d{1,15}))?(?:\/|$)/
const PULL = /^\/pull\/(\d{1,15})(?:\/|$)/

/** Reads the address of a run, an attempt, a job or a pull request, as a browser shows it. */
export function parseAddress(address: string): RunAddress | PullAddress {
  const url = URL.canParse(address) ? new URL(address) : undefined
  const [, owner, repo, rest = ''] = PATH.exec(url?.pathname ?? '') ?? []
  if (url && owner && repo) {
    const hosted = { host: url.host, repository: { owner, repo } }
    const [, pull] = PULL.exec(rest) ?? []
    if (pull) return { ...hosted, pullNumber: Number(pull) }
    const [, run, attempt, job] = RUN.exec(rest) ?? []
    const pullNumber = numberIn(url.searchParams.get('pr'))
    if (run) return { ...hosted, runId: Number(run), attempt: numberIn(attempt), jobId: numberIn(job), pullNumber }
  }
  throw new UsageError(
    "a run's address looks like https://github.com/OWNER/REPO/actions/runs/ID,\n" +
      "and a pull request's like https://github.com/OWNER/REPO/pull/NUMBER",
  )
}

function numberIn(text: string | null | undefined): number | undefined {
  return /^\d{1,15}$/.test(text ?? '') ? Number(text) : undefined
}
