import { getInput, summary } from '@actions/core'
import { messageOf } from '../basics/errors.js'
import { InputReader } from '../analysis/input-reader.js'
import { workersForThisMachine } from '../analysis/threads/demand.js'
import { GitHubClient } from '../github/client.js'
import { GitHubError } from '../github/github-error.js'
import { fetchRun, type WorkflowRun } from '../github/runs.js'
import { investigate } from '../investigation/investigate.js'
import { CLEANER } from '../report/clean.js'
import { prose } from '../report/markdown/syntax.js'
import { causesOf } from '../report/report.js'
import { readEnvironment, type Environment } from './environment.js'
import { findConfig } from './find-config.js'
import { runRequestOf } from './run-request.js'
import { publish } from './publish/publish.js'
import { rerunIfSafe } from './rerun.js'
import { fail, warn } from './runner-log.js'
import { InvalidInput, parseSettings, type Settings } from './settings.js'
import { withheldIfUnsafe } from './withhold.js'

/** For the check and the places of its annotations, the comment or issue and a re-run, with room for long lists and retries. */
const REQUESTS_FOR_PUBLISHING = 40

/** Workers start from `entry`. */
export async function main(variables: NodeJS.ProcessEnv, entry: string): Promise<void> {
  try {
    const settings = parseSettings(getInput)
    await explainRun(settings, await readEnvironment(variables), entry)
  } catch (error) {
    await giveUp(messageOf(error), fail)
  }
}

/** The summary is where a reader looks for the verdict, so it says why there is none. */
async function giveUp(reason: string, complain: typeof fail): Promise<void> {
  complain(reason)
  await summary
    .addRaw(`**faultmark could not explain this run.** ${prose(CLEANER.line(reason))}\n`)
    .write()
    .catch(() => undefined)
}

async function explainRun(settings: Settings, environment: Environment, entry: string): Promise<void> {
  // Reading and publishing get a client each, so that reading can use up neither the comment's retries nor its requests.
  const connection = { ...environment, token: settings.token }
  const reader = new GitHubClient(connection, { reserve: REQUESTS_FOR_PUBLISHING })
  const writer = new GitHubClient(connection)

  const run = await analysedRun(reader, settings, environment)
  if (!run) return
  const step = { settings, environment, run }
  const config = await findConfig(reader, step)
  const workers = { entry, max: workersForThisMachine() }
  const found = await investigate(reader, await runRequestOf(step), new InputReader(config, { workers }))
  const investigation = await rerunIfSafe(writer, step, withheldIfUnsafe(found, config))
  const published = await publish(writer, step, investigation)

  const [verdict] = causesOf(investigation.report)
  if (settings.failOn === 'cause' && verdict) {
    fail(`\`fail-on\` is \`cause\`, and one was found: ${verdict.title}`)
  }
  if (settings.failOn === 'error' && !(investigation.complete && published)) {
    fail('`fail-on` is `error`, and something could not be read or published. The warnings above say what.')
  }
}

async function analysedRun(
  client: GitHubClient,
  { runId, failOn }: Settings,
  { triggeringRun, ownRun }: Environment,
): Promise<WorkflowRun | undefined> {
  if (runId === undefined) return triggeringRun ?? ownRun
  try {
    return [triggeringRun, ownRun].find((run) => run?.id === runId) ?? (await fetchRun(client, runId))
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error
    if (error.status === 404) throw new InvalidInput('run-id', String(runId), 'the id of a run in this repository')
    await giveUp(`Run ${runId} could not be read: ${error.message}.`, failOn === 'error' ? fail : warn)
    return undefined
  }
}
