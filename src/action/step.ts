import type { WorkflowRun } from '../github/runs.js'
import type { Environment } from './environment.js'
import type { Settings } from './settings.js'

/** One use of the action: how it was set up, where it runs and which run it is to explain. */
export interface Step {
  readonly settings: Settings
  readonly environment: Environment
  readonly run: WorkflowRun
}
