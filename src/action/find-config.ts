import { existsSync } from 'node:fs'
import { join, posix, resolve } from 'node:path'
import { Readable } from 'node:stream'
import { DEFAULT_CONFIG, DEFAULT_CONFIG_PATH, type Config } from '../config/config.js'
import { loadConfig, loadConfigAt, unreadableConfig } from '../config/load.js'
import type { GitHubClient } from '../github/client.js'
import { GitHubError } from '../github/github-error.js'
import { fetchRepositoryFile } from '../github/repository-files.js'
import type { Step } from './step.js'

/** These run with a write token on behalf of a fork, whose commit an earlier step may have checked out. */
const PRIVILEGED_EVENTS = ['workflow_run', 'pull_request_target']

/** From the checkout, or through the API where there is none or it cannot be trusted. */
export async function findConfig(client: GitHubClient, { settings, environment }: Step): Promise<Config> {
  const { workspace, ownRun, workflowSha } = environment
  const path = settings.config
  if (PRIVILEGED_EVENTS.includes(ownRun.event)) return fetchConfig(client, path)

  const onDisk = resolve(workspace, path)
  if (existsSync(onDisk)) return loadConfigAt(onDisk, path)
  return isWholeCheckout(workspace) ? missing(path) : fetchConfig(client, path, workflowSha)
}

function isWholeCheckout(workspace: string): boolean {
  return existsSync(join(workspace, '.git')) && !existsSync(join(workspace, '.git/info/sparse-checkout'))
}

async function fetchConfig(client: GitHubClient, path: string, sha?: string): Promise<Config> {
  try {
    const content = await fetchRepositoryFile(client, posix.normalize(path), sha)
    return content ? await loadConfig({ name: path, open: () => Readable.from([content]) }) : missing(path)
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error
    // A workflow that never grants the permission has never had its patterns applied.
    return { ...unreadableConfig(path, error), hasUnknownSecrets: !error.lacksPermission }
  }
}

/** Only a file that was asked for by name has to exist. */
function missing(path: string): Config {
  return path === DEFAULT_CONFIG_PATH ? DEFAULT_CONFIG : unreadableConfig(path, 'it does not exist')
}
