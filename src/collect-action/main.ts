import { existsSync } from 'node:fs'
import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import artifacts from '@actions/artifact'
import * as core from '@actions/core'
import { print, warn } from '../action/runner-log.js'
import { messageOf } from '../basics/errors.js'
import { collectCluster } from '../cluster/collect.js'
import { DEFAULT_CONFIG, DEFAULT_CONFIG_PATH } from '../config/config.js'
import { loadConfigAt } from '../config/load.js'
import { artifactName } from './artifact-name.js'

const UPLOAD_SECONDS = 90

/** Never fails the step: the job has a failure of its own to tell. */
export async function main(env: NodeJS.ProcessEnv): Promise<void> {
  try {
    const config = existsSync(DEFAULT_CONFIG_PATH) ? await loadConfigAt(DEFAULT_CONFIG_PATH) : DEFAULT_CONFIG
    const folder = await mkdtemp(join(env.RUNNER_TEMP ?? tmpdir(), 'faultmark-cluster-'))
    const namespaces = core.getInput('namespaces').match(/[^\s,]+/g) ?? []
    const { files, warnings } = await collectCluster({ folder, namespaces, env, config })
    for (const warning of warnings) warn(warning)
    if (files.length === 0) return

    core.setOutput('path', folder)
    print(`Saved ${files.join(', ')}.`)
    await upload(core.getInput('name') || artifactName(env.GITHUB_JOB ?? '', core.getInput('matrix')), files, folder)
  } catch (error) {
    warn(`The cluster's state was not saved: ${messageOf(error)}`)
  }
}

async function upload(name: string, files: readonly string[], folder: string): Promise<void> {
  const paths = files.map((file) => join(folder, file))
  const tooLate = setTimeout(UPLOAD_SECONDS * 1000).then(() => {
    throw new Error(`the upload took more than ${UPLOAD_SECONDS} seconds`)
  })
  try {
    await Promise.race([artifacts.uploadArtifact(name, paths, folder), tooLate])
  } catch (error) {
    warn(`The cluster's state is in ${folder}, but was not uploaded: ${messageOf(error)}`)
  }
}
