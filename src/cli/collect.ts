import { join } from 'node:path'
import { collectCluster } from '../cluster/collect.js'
import type { CollectCommand } from './arguments.js'
import { EXIT } from './exit.js'
import { findConfig } from './find-config.js'
import { print, printProblem } from './output.js'

/** Trouble with the cluster is only a warning, so that collecting never fails a job. */
export async function runCollect({ folder, namespaces, config: named }: CollectCommand): Promise<number> {
  const config = await findConfig(named)
  const { files, warnings } = await collectCluster({ folder, namespaces, env: process.env, config })
  for (const warning of warnings) printProblem(warning)
  await print(files.map((file) => `${join(folder, file)}\n`).join(''))
  return EXIT.done
}
