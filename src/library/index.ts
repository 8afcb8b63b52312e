// What `import … from 'faultmark'` gives. docs/library.md describes it.
import { analyse as analyseRequest } from '../analysis/analyse.js'
import { InputReader } from '../analysis/input-reader.js'
import { localRequest } from '../analysis/local.js'
import { isScanWorker, serveScans } from '../analysis/threads/serve.js'
import { DEFAULT_CONFIG } from '../config/config.js'
import { loadConfigAt } from '../config/load.js'
import type { Report } from '../report/report.js'

export type { CauseId, Evidence, Finding, History, Job, Report, Run } from '../report/report.js'

export interface AnalyseOptions {
  /** Logs of the same job when it passed. What they print too is not blamed. */
  readonly baseline?: readonly string[]
  /** The path of a config file. None is looked for. */
  readonly config?: string
  /** How many threads it may start, if the input is large. The default is 0. */
  readonly workers?: number
}

// Not awaited: a module with a top-level `await` cannot be loaded with `require`.
if (isScanWorker) void serveScans()

/** Analyses logs, folders and archives as the files of one job. What cannot be read is a warning in the report. */
export async function analyse(paths: readonly string[], options: AnalyseOptions = {}): Promise<Report> {
  if (!Array.isArray(paths)) throw new TypeError('analyse takes an array of paths')
  const { workers = 0 } = options
  if (!Number.isInteger(workers) || workers < 0) throw new TypeError('workers must be a whole number, 0 or more')
  const config = options.config === undefined ? DEFAULT_CONFIG : await loadConfigAt(options.config)
  const request = await localRequest(paths, options.baseline ?? [])
  const reader = new InputReader(config, { workers: { entry: import.meta.url, max: workers } })
  return (await analyseRequest(request, reader).finally(() => reader.close())).report
}
