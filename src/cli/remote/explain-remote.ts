import type { Analysis } from '../../analysis/analyse.js'
import type { InputReader } from '../../analysis/input-reader.js'
import { isWebAddress, UsageError, type ExplainCommand } from '../arguments.js'
import { checkoutAround } from '../checkout.js'
import { parseAddress, type HostedRepository } from './address.js'
import { explainBranch } from './branch.js'
import { checkedOutIn } from './checked-out.js'
import { explainPullRequest } from './pull-request.js'
import { RemoteRepository } from './repository.js'
import { explainRun } from './run.js'
import { Server } from './server.js'

/** Explains what the command's address names on GitHub or, if it has none, the current branch. */
export async function explainRemote({ paths, baselines }: ExplainCommand, reader: InputReader): Promise<Analysis> {
  const [url, ...others] = paths.filter(isWebAddress)
  if (others.length > 0) throw new UsageError('name one run at a time')
  if (baselines.length > 0) throw new UsageError("--baseline is for files; a run's baseline comes from earlier runs")
  const files = paths.filter((path) => path !== url)
  const server = new Server(process.env)
  const open = async (hosted: HostedRepository): Promise<RemoteRepository> =>
    new RemoteRepository(await server.connectTo(hosted), files, reader)

  if (url === undefined) {
    const checkout = checkoutAround(process.cwd())
    if (checkout === undefined) throw new UsageError('name a log to read, or pipe one in; this is no Git checkout')
    return explainBranch(await checkedOutIn(checkout, server), open)
  }
  const address = parseAddress(url)
  if ('runId' in address) return explainRun(await open(address), address)
  if (files.length > 0) throw new UsageError("files belong to one run, so name them with that run's address")
  return explainPullRequest(await open(address), address.pullNumber)
}
