import { readFileSync } from 'node:fs'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parse } from 'yaml'
import type { Report } from '../../../src/report/report.js'
import { importOnce, OUTLIVES_TEST_FILES } from '../import-once.js'
import type { Runner } from './runner.js'
import { triggerOf } from './trigger.js'
import type { StandIn } from './stand-in.js'
import { minute, REPOSITORY, SERVER_URL, TOKEN, type Job } from './world.js'

export interface Placement {
  /** The step's `with:` block. Other inputs get the defaults in action.yml. */
  readonly inputs?: Record<string, string>
  /** Files in the workspace, by path. */
  readonly files?: Record<string, string | Uint8Array>
  /** The job that the step is in. By default a last job, `explain`, that is green so far. */
  readonly job?: { id?: number; key?: string; name?: string; status?: string; matrixSize?: number; startedAt?: string }
  /** Runs the step in another workflow, which `workflow_run` has started. */
  readonly listener?: boolean
  /** Environment variables to add or, with undefined, to remove. Some are read only at the start, so the run gets its own process. */
  readonly env?: Record<string, string | undefined>
}

export interface ActionResult {
  readonly exitCode: number
  /** What the action printed. */
  readonly log: string
  readonly outputs: Record<string, string>
  readonly summary: string
  /** The file that `markdown-path` names. */
  readonly markdown: string
  /** The JSON report. Reading it throws if the action wrote none, or one that breaks the schema. */
  readonly report: Report
}

const { withRunner } = await importOnce<typeof import('./runner.js')>('__tests__/support/github/runner.ts')
const { parseReport } = await importOnce<typeof import('../../../src/report/parse.js')>('src/report/parse.ts')

const ROOT = fileURLToPath(new URL('../../../', import.meta.url))
const MAX_SUMMARY_BYTES = 1024 * 1024

export const MANIFEST: {
  inputs: Record<string, { default?: string }>
  outputs: Record<string, unknown>
  runs: { main: string }
} = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'))

/**
 * Runs the bundled action as a runner would, on `github`'s current run. Throws if it broke any of GitHub's rules.
 *
 *     const github = new StandIn()
 *     github.addJob({ name: 'test', log })
 *     github.addArtifact({ name: 'logs', content: await zip({ 'pod.log': podLog }) })
 *     const { report, outputs } = await runAction(github)
 */
export function runAction(github: StandIn, placement: Placement = {}): Promise<ActionResult> {
  return withRunner(OUTLIVES_TEST_FILES && placement.env === undefined, (runner) => runOn(runner, github, placement))
}

async function runOn(runner: Runner, github: StandIn, placement: Placement): Promise<ActionResult> {
  const {
    id = github.nextId(),
    key = 'explain',
    name = key,
    startedAt = minute(placement.job ? 0 : 11),
  } = placement.job ?? {}
  const trigger = triggerOf(github, placement.listener ?? false)
  const ownJob = github.addJob({
    id,
    name,
    conclusion: null,
    startedAt,
    runId: Number(trigger.variables.GITHUB_RUN_ID),
  })

  const { folder } = runner
  const workspace = join(folder, 'workspace')
  try {
    await writeFiles(folder, { 'event.json': JSON.stringify(trigger.payload), outputs: '', summary: '' })
    await writeFiles(workspace, placement.files ?? {})
    const { exitCode, log } = await github.serve((apiUrl) =>
      runner.run(join(ROOT, MANIFEST.runs.main), workspace, {
        ...trigger.variables,
        ...inputVariables(placement, ownJob),
        GITHUB_API_URL: apiUrl,
        GITHUB_SERVER_URL: SERVER_URL,
        GITHUB_REPOSITORY: REPOSITORY.fullName,
        GITHUB_JOB: key,
        GITHUB_WORKSPACE: workspace,
        GITHUB_EVENT_PATH: join(folder, 'event.json'),
        GITHUB_OUTPUT: join(folder, 'outputs'),
        GITHUB_STEP_SUMMARY: join(folder, 'summary'),
        RUNNER_NAME: ownJob.runnerName,
        RUNNER_TEMP: folder,
        ...placement.env,
      }),
    )
    return await collect(folder, exitCode, log)
  } finally {
    github.jobs = github.jobs.filter((job) => job !== ownJob)
  }
}

function inputVariables({ inputs = {}, job = {} }: Placement, ownJob: Job): Record<string, string> {
  const contexts: Record<string, string> = {
    '${{ github.token }}': TOKEN,
    '${{ job.status }}': job.status ?? 'success',
    '${{ job.check_run_id }}': String(ownJob.id),
    '${{ strategy.job-total }}': String(job.matrixSize ?? 1),
  }
  const undeclared = Object.keys(inputs).filter((name) => !(name in MANIFEST.inputs))
  if (undeclared.length > 0) throw new Error(`action.yml does not declare ${undeclared.join(', ')}`)
  return Object.fromEntries(
    Object.entries(MANIFEST.inputs).map(([name, { default: fallback = '' }]) => [
      `INPUT_${name.toUpperCase()}`,
      inputs[name] ?? contexts[fallback] ?? fallback,
    ]),
  )
}

async function writeFiles(folder: string, files: Record<string, string | Uint8Array>): Promise<void> {
  await mkdir(folder, { recursive: true })
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), content)
  }
}

async function collect(folder: string, exitCode: number, log: string): Promise<ActionResult> {
  const written = (await readFile(join(folder, 'outputs'), 'utf8')).matchAll(/^(.+)<<(.+)\r?\n([^]*?)\r?\n\2$/gm)
  const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]))
  const summary = await readFile(join(folder, 'summary'), 'utf8')
  if (Buffer.byteLength(summary) > MAX_SUMMARY_BYTES) throw new Error('A job summary holds at most 1 MiB.')
  const json = outputs['report-path'] && (await readFile(outputs['report-path'], 'utf8'))
  return {
    markdown: outputs['markdown-path'] ? await readFile(outputs['markdown-path'], 'utf8') : '',
    exitCode,
    log,
    outputs,
    summary,
    get report() {
      if (!json) throw new Error(`The action wrote no report. It printed:\n${log}`)
      parseReport(json)
      return JSON.parse(json)
    },
  }
}
